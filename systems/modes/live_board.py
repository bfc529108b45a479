"""The match itself, as the rules read and change it. `Board` describes each method."""

import math
from collections.abc import Collection, Iterator, Sequence
from typing import Any

import esper

from components.body import Motion
from components.config import Rules
from components.events import BY_RULE, MAX_EVENT_TEXT, Announced, Hurt
from components.layout import ThingSpot
from components.occurrence import NOBODY
from components.scoreboard import PlayerView, RoundView
from components.seen import PlayerNumber
from components.units import Point, Team, ticks
from components.world.agenda import MAX_RECRUITS, Agenda, Recruit
from components.world.arsenal import ENDLESS, Arsenal
from components.world.body import Body
from components.world.drops import Expires
from components.world.health import Health
from components.world.owner import Owner
from components.world.player import Controls
from components.world.standing import Standing
from components.world.thing import Thing
from components.world.zone import area_of
from systems import carrying, effects, health, pickups, roles, roster, spawning, things
from systems.modes import places, rounds, zones
from systems.players import part_of, player_entities, players
from systems.rules.board import ZoneBox
from systems.tick import Tick
from systems.world import add

MOST_ANNOUNCEMENTS = 20  # in a tick
RULES = "rules"  # as a claimant of work
MOST_THING_WORK = 20_000  # steps, in one firing of a rule


class TooMuchWorkError(Exception):
    """A rule is broken off. What its wording may cost is checked beforehand, but not how many things it will meet."""


class LiveBoard:
    def __init__(self, tick: Tick, standing: Standing, agenda: Agenda) -> None:
        self.tick = tick
        self.chance = tick.random
        self.agenda = agenda
        self._standing = standing
        self._work_before_rule = math.inf  # so that reading the board outside a rule has no limit
        self._boxes: dict[str, list[ZoneBox]] = {}  # by zone, until the next rule or a change to one

    def begin_rule(self) -> None:
        self._work_before_rule = self.tick.work.total
        self._boxes.clear()

    @property
    def rules(self) -> Rules:
        return self.tick.arena.rules

    @property
    def now(self) -> int:
        return self.tick.now

    @property
    def round(self) -> RoundView:
        return self._standing.round

    def players(self) -> Collection[int]:
        return players().keys()

    def line(self, player: int) -> PlayerView:
        return players()[player].record

    def team_score(self, team: Team) -> int:
        return self._standing.score[team]

    def motion(self, player: int) -> Motion | None:
        body = part_of(player, Body)
        return body.motion if body else None

    def position(self, player: int) -> Point:
        body = part_of(player, Body)
        return body.motion.position if body else players()[player].fell

    def health(self, player: int) -> int:
        vitals = part_of(player, Health)
        return vitals.points if vitals else 0

    def armour(self, player: int) -> int:
        vitals = part_of(player, Health)
        return vitals.armour if vitals else 0

    def weapon(self, player: int) -> str:
        arsenal = part_of(player, Arsenal)
        return arsenal.weapon if arsenal else ""

    def effects(self, player: int) -> Collection[str]:
        return effects.effect_names(player_entities()[player])

    def carried(self, player: int) -> str:
        kinds = (esper.component_for_entity(entity, Thing).kind for entity in carrying.carried_by(player))
        return next(kinds, "")

    def boxes(self, zone: str) -> Sequence[ZoneBox]:
        if zone not in self._boxes:
            self._boxes[zone] = [
                ZoneBox(box.place, area_of(box, thing.x, thing.y, self.now), box.owner_team or box.owner)
                for _, thing, box in zones.boxes_of(zone)
            ]
        return self._boxes[zone]

    def thing_count(self, kind: str, zone: str = "") -> int:
        if not zone:
            return len(self._things(kind, steps_each=0))
        areas = [box.area for box in self.boxes(zone)]
        return sum(any(area.holds(*place) for area in areas) for place in self._places(kind, 1 + len(areas) // 4))

    def thing_health(self, kind: str) -> int:
        return sum(vitals.points for vitals in self._healths(kind))

    def is_beside(self, player: int, kind: str, tiles: float) -> bool:
        here = self.position(player)
        return any(math.dist(here, place) <= tiles for place in self._places(kind, 1))

    def recruits_waiting(self) -> int:
        return len(self.agenda.recruits)

    def write_line(self, player: int, **figures: Any) -> None:
        owner = players()[player]
        owner.record = owner.record._replace(**figures)
        self._standing.has_changed = True

    def write_counters(self, team: Team, values: tuple[float, ...]) -> None:
        self._standing.round = self.round._replace(counters={**self.round.counters, team: values})

    def write_team_score(self, team: Team, points: int) -> None:
        self._standing.score = self._standing.score | {team: points}
        self._standing.has_changed = True

    def set_lives(self, player: int, lives: int) -> None:
        roles.set_lives(self.tick, player_entities()[player], players()[player], lives)

    def set_role(self, player: int, role: str) -> None:
        players()[player].given_role = role
        spec = self.rules.mode.roles.get(role)
        roster.cross_over(self.tick, player, spec.side if spec and spec.side else players()[player].team)

    def set_side(self, player: int, team: Team) -> None:
        roster.cross_over(self.tick, player, team)

    def heal(self, player: int, points: int) -> None:
        if vitals := part_of(player, Health):
            vitals.points = min(vitals.points + points, roles.figures_for(self.tick, players()[player]).health)

    def hurt(self, player: int, points: int, by: int, weapon: str) -> None:
        vitals = part_of(player, Health)
        if vitals and points:
            x, y = self.position(player)
            vitals.points -= points
            self.tick.emit(Hurt(player, player if by == NOBODY else by, BY_RULE, points, x, y, 0.0, 0.0))
            if vitals.points <= 0:
                self.kill(player, by, weapon)

    def kill(self, player: int, by: int, weapon: str) -> None:
        if part_of(player, Body):
            earner = health.pusher(self.tick, player) if by == NOBODY else by
            killer = player if earner is None else earner
            health.kill(self.tick, player_entities()[player], players()[player], killer, weapon or BY_RULE)
            carrying.drop_load_of(self.tick, player)  # `Carrying` has had its turn in this tick

    def revive(self, player: int, here: bool) -> None:
        if part_of(player, Body):
            return
        entity = player_entities()[player]
        owner = players()[player]
        owner.record = owner.record._replace(lives=owner.record.lives or 1)
        controls = esper.component_for_entity(entity, Controls)
        spawning.spawn(self.tick, entity, owner, controls, at=owner.fell if here else None)

    def give(self, player: int, item: str) -> None:
        gives = self.tick.arena.kinds[item].components.gives
        if gives and part_of(player, Body):
            pickups.give(self.tick, player_entities()[player], gives.make(0, 0))

    def arm(self, player: int, weapon: str) -> None:
        if arsenal := part_of(player, Arsenal):
            arsenal.weapon = weapon
            arsenal.ammo = {weapon: ENDLESS} if weapon else {}

    def give_effect(self, player: int, effect: str, seconds: float) -> None:
        effects.give_effect_for(self.tick, player_entities()[player], effect, seconds)

    def end_effect(self, player: int, effect: str) -> None:
        effects.end_effect(player_entities()[player], effect)

    def move(self, player: int, to: str, is_scattered: bool) -> None:
        if part_of(player, Body):
            place = places.any_place_in(self.tick, to) if is_scattered else None
            spawning.set_down(self.tick, player, *(place or places.place_for_fighter(self.tick, players()[player], to)))

    def push(self, player: int, right: float, up: float) -> None:
        if body := part_of(player, Body):
            body.push_x += right
            body.push_y += up

    def put_down(self, player: int, send_home: bool) -> None:
        let_go = carrying.forfeit_load_of if send_home else carrying.drop_load_of
        let_go(self.tick, player)

    def make(self, kind: str, at: str, seconds: float) -> None:
        self._make(ThingSpot(*places.place_for_thing(self.tick, at), kind), seconds)

    def leave(self, player: int, kind: str, seconds: float) -> None:
        x, y = self.position(player)
        if self.tick.arena.layout.terrain.kind_at(x, y).is_open and y > 0:
            add(self._make(ThingSpot(x, y, kind), seconds), Owner(PlayerNumber(player), self.line(player).team))

    def use_up(self, thing: int) -> None:
        entity = things.thing_numbered(thing)
        if entity is not None:
            things.use_up(self.tick, entity)

    def clear(self, kind: str) -> None:
        for entity in self._things(kind, steps_each=0):
            things.put_away(self.tick, entity)

    def mend(self, kind: str, points: int) -> None:
        whole = self.tick.arena.kinds[kind].components.health
        for vitals in self._healths(kind):
            if vitals.points < whole.points:
                vitals.points = min(vitals.points + points, whole.points)

    def write_extra_time(self, ticks: int) -> None:
        self._standing.round = self.round._replace(extra_time=ticks)

    def claim(self, player: int, zone: str, place: int) -> None:
        for _, _, box in zones.boxes_of(zone):
            if box.place == place:
                box.owner = PlayerNumber(player)
                box.owner_team = self.line(player).team
        self._boxes.clear()

    def move_zone(self, zone: str) -> None:
        for box in list(zones.boxes_of(zone)):
            zones.move_on(self.tick, *box)
        self._boxes.clear()

    def send_for(self, bot: str, role: str, count: int) -> None:
        recruits = self.agenda.recruits
        recruits += [Recruit(bot, role)] * min(count, MAX_RECRUITS - len(recruits))

    def announce(self, text: str, to: int | None) -> None:
        if sum(isinstance(event, Announced) for event in self.tick.events) < MOST_ANNOUNCEMENTS:
            printable = "".join(filter(str.isprintable, text))
            self.tick.emit(Announced(printable[:MAX_EVENT_TEXT], to))

    def end_round(self, winners: Sequence[int]) -> None:
        rounds.end_round(self.tick, tuple(winners))

    def end_match(self, winners: Sequence[int]) -> None:
        if self._standing.verdict is None:
            self._standing.verdict = tuple(winners)
            self._standing.has_changed = True

    def _make(self, spot: ThingSpot, seconds: float) -> int:
        self._check_work()
        entity = things.make_thing(self.tick, spot)
        if seconds:
            add(entity, Expires(self.now + ticks(seconds)))
        return entity

    def _things(self, kind: str, steps_each: int) -> list[int]:
        self._check_work()
        entities = things.things_of_kind(self.tick, kind)
        self.tick.work.spend(RULES, steps_each * len(entities))
        return entities

    def _places(self, kind: str, steps_each: int) -> list[Point]:
        return [esper.component_for_entity(entity, Thing).position for entity in self._things(kind, steps_each)]

    def _healths(self, kind: str) -> Iterator[Health]:
        return filter(None, (esper.try_component(entity, Health) for entity in self._things(kind, steps_each=1)))

    def _check_work(self) -> None:
        if self.tick.work.total > self._work_before_rule + MOST_THING_WORK:
            raise TooMuchWorkError
