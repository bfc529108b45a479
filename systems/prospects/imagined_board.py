"""A match as a player pictures it, on which rules can be tried. `Board` describes each method.

It holds only what everyone is told. All who have a life left are on the field, far from each other and from any zone.
"""

from collections import Counter, deque
from collections.abc import Collection, Hashable, Sequence
from copy import copy
from dataclasses import dataclass, field
from functools import cache
from random import Random
from typing import Any, NamedTuple

from components.body import Motion
from components.config import Rules
from components.occurrence import NOBODY, Occurrence
from components.scoreboard import ENDLESS_LIVES, PlayerView
from components.units import TICK, Point, Team
from components.world.effects import Effect, EffectBook, effects_of
from components.world.flag import Carried
from components.world.thing import Thing
from components.world.zone import Zone, area_of
from systems.prospects.knowledge import Knowledge, KnownThing
from systems.prospects.study import ThingKinds
from systems.rules.board import Moment, ZoneBox, side_of
from systems.rules.counters import restarted

FAR_APART = 10_000.0  # tiles
USUAL_HEALTH = 0.8  # the share of full health that others are taken to have
NO_END = 0.0  # as an effect's seconds


class ImaginedFighter(NamedTuple):
    motion: Motion | None
    health: int
    armour: int = 0
    weapon: str = ""
    effects: tuple[tuple[str, float], ...] = ()  # each with its seconds left
    carried: str = ""
    beside: str = ""  # a kind of thing
    respawns: int = 0  # this and the rest count what has befallen them on this board
    gifts: int = 0
    moves: int = 0


class LeftThing(NamedTuple):
    kind: str
    owner: int


@dataclass(slots=True)
class BoardNotes:
    """What has been worked out about a board that has stopped changing."""

    held: dict[str, list[int]] | None = None  # for each rule with no event, those for whom its conditions hold
    portraits: dict[int, Any] = field(default_factory=dict)
    passings: dict[Hashable, tuple[float, "ImaginedBoard"]] = field(default_factory=dict)
    answers: dict[Hashable, Any] | None = None  # shared by all boards that the rules cannot tell apart


class Hopeful(Random):
    """Whatever may happen does, and a number by chance is the middle one, so that a trial need be made only once."""

    def random(self) -> float:
        return 0.0

    def randint(self, a: int, b: int) -> int:
        return (a + b) // 2

    def sample(self, population: Any, k: int, *, counts: Any = None) -> list[Any]:
        return list(population)[:k]


class ImaginedBoard:
    chance: Random = Hopeful(0)

    def __init__(self, rules: Rules, kinds: ThingKinds, effect_book: EffectBook, known: Knowledge) -> None:
        self._effect_book = effect_book
        self.rules = rules
        self.kinds = kinds
        self.now = known.tick
        self.round = known.round._replace(resumes_at=0)
        self.lines = dict(known.players)
        self.scores = dict(known.score)
        self.zones = _boxes_in(known)
        self.thing_counts = Counter(thing.kind for thing in known.things)
        self.fighters = {player: self._pictured(player, known) for player in self.lines}
        places = known.told.of(Thing)
        for number, carried in known.told.of(Carried).items():
            if carried.by in self.fighters and number in places:
                self.change(carried.by, carried=places[number].kind)
                self.thing_counts[places[number].kind] += 1
        self.thing_counts |= Counter({*kinds.made, *known.heard_of})
        self.stored = Counter((thing.kind, self.box_at(thing.place)[0]) for thing in known.things)  # by kind and zone
        self.wear = self._wear_of(known.things)  # the health that each kind has lost
        self.round_winners: Sequence[int] = ()
        self.match_winners: Sequence[int] | None = None
        self.left: tuple[LeftThing, ...] = ()
        self.waiting: deque[Occurrence] = deque()
        self.touched = "", ""  # the kind of the thing in hand, and its zone
        self.notes = BoardNotes()
        self.origin = self  # as it was before any deed

    @property
    def is_over(self) -> bool:
        return self.round.has_ended or self.match_winners is not None

    def fork(self) -> "ImaginedBoard":
        fork = copy(self)
        fork.lines = dict(self.lines)
        fork.fighters = dict(self.fighters)
        fork.left = ()
        fork.waiting = deque()
        fork.notes = BoardNotes()
        return fork

    def change(self, player: int, **figures: Any) -> None:
        self.fighters[player] = self.fighters[player]._replace(**figures)

    def put_at(self, player: int, place: Point) -> None:
        if self.motion(player):
            self.change(player, motion=Motion(*place, on_ground=1))

    def part(self, *players: int) -> None:
        """Puts them back, far from everything."""
        for player in players:
            if self.fighters[player].beside:
                self.change(player, beside="")
            if self.motion(player) not in (None, _apart(player)):
                self.change(player, motion=_apart(player))

    def effect_on(self, player: int) -> Effect:
        return self._effect_book.at(self.now, dict.fromkeys(self.effects(player)))

    def can_act(self, player: int) -> bool:
        return self.motion(player) is not None and not self.effect_on(player).helpless

    def is_in_order(self, zone: str) -> bool:
        spec = self.rules.mode.zones.get(zone)
        return bool(spec and spec.in_order)

    def box_at(self, point: Point) -> tuple[str, int]:
        """The zone and place of a box that holds it; "" for none."""
        for zone, boxes in self.zones.items():
            for box in boxes:
                if box.area.holds(*point) and not self.is_in_order(zone):
                    return zone, box.place
        return "", 0

    def zone_of(self, player: int) -> str:
        return self.box_at(self.position(player))[0]

    def full_health(self, player: int) -> int:
        return self._figure(self.lines[player].role, "health")

    def are_enemies(self, one: int, other: int) -> bool:
        return side_of(self.lines[one]) != side_of(self.lines[other])

    def respawn(self, player: int) -> None:
        line = self.lines[player]
        self.write_line(player, counters=restarted(self.rules.mode, line.counters, ("life",)))
        self.change(player, motion=_apart(player), health=self.full_health(player), weapon=self._first_weapon(line))
        self.waiting.append(Occurrence("spawn", player))

    def players(self) -> Collection[int]:
        return self.lines.keys()

    def line(self, player: int) -> PlayerView:
        return self.lines[player]

    def team_score(self, team: Team) -> int:
        return self.scores.get(team, 0)

    def motion(self, player: int) -> Motion | None:
        return self.fighters[player].motion

    def position(self, player: int) -> Point:
        return (self.motion(player) or _apart(player)).position

    def health(self, player: int) -> int:
        return self.fighters[player].health

    def armour(self, player: int) -> int:
        return self.fighters[player].armour

    def weapon(self, player: int) -> str:
        return self.fighters[player].weapon

    def effects(self, player: int) -> Collection[str]:
        names = [name for name, _ in self.fighters[player].effects]
        role = self.lines[player].role
        return [*names, role] if role and self.motion(player) else names

    def carried(self, player: int) -> str:
        return self.fighters[player].carried

    def boxes(self, zone: str) -> Sequence[ZoneBox]:
        return self.zones.get(zone, ())

    def thing_count(self, kind: str, zone: str = "") -> int:
        if not zone:
            return self.thing_counts[kind]
        carriers = [player for player in self.lines if self.carried(player) == kind]
        return self.stored[kind, zone] + sum(self.zone_of(player) == zone for player in carriers)

    def thing_health(self, kind: str) -> int:
        health = self.rules.thing_kind(kind).components.health
        return max(self.thing_counts[kind] * health.points - self.wear[kind], 0) if health else 0

    def is_beside(self, player: int, kind: str, tiles: float) -> bool:
        return kind in (self.carried(player), self.fighters[player].beside)

    def recruits_waiting(self) -> int:
        return 0

    def write_line(self, player: int, **figures: Any) -> None:
        self.lines[player] = self.lines[player]._replace(**figures)

    def write_counters(self, team: Team, values: tuple[float, ...]) -> None:
        self.round = self.round._replace(counters={**self.round.counters, team: values})

    def write_team_score(self, team: Team, points: int) -> None:
        self.scores = self.scores | {team: points}

    def set_lives(self, player: int, lives: int) -> None:
        self.write_line(player, lives=lives)

    def set_role(self, player: int, role: str) -> None:
        spec = self.rules.mode.roles.get(role)
        team = spec.side if spec and spec.side else self.lines[player].team
        self._take_up(player, team, role or self.rules.mode.role_of_side(team))

    def set_side(self, player: int, team: Team) -> None:
        role = self.lines[player].role
        spec = self.rules.mode.roles.get(role)
        self._take_up(player, team, role if spec and spec.side in (None, team) else self.rules.mode.role_of_side(team))

    def heal(self, player: int, points: int) -> None:
        if self.motion(player):
            self.change(player, health=min(self.health(player) + points, self.full_health(player)))

    def hurt(self, player: int, points: int, by: int, weapon: str) -> None:
        if points >= self.health(player):
            self.kill(player, by, weapon)
        else:
            self.change(player, health=self.health(player) - points)

    def kill(self, player: int, by: int, weapon: str) -> None:
        fighter = self.fighters[player]
        if fighter.motion is None:
            return
        self.change(player, motion=None, health=0, armour=0, effects=(), carried="", respawns=fighter.respawns + 1)
        line = self.lines[player]
        self.write_line(player, deaths=line.deaths + 1, lives=max(line.lives - 1, 0) if line.lives > 0 else line.lives)
        if by == NOBODY:
            self.waiting += [Occurrence("death", player, victim=player), Occurrence("suicide", player)]
        else:
            self.write_line(by, kills=self.lines[by].kills + 1)
            self.post_blow("kill", "death", by, player, weapon)

    def post_blow(self, to_attacker: str, to_victim: str, by: int, victim: int, weapon: str, damage: int = 0) -> None:
        blow = Occurrence(to_attacker, by, victim, attacker=by, victim=victim, weapon=weapon, amount=damage)
        self.waiting += [blow, blow._replace(event=to_victim, fighter=victim, other=by)]

    def revive(self, player: int, here: bool) -> None:
        if self.motion(player) is None:
            self.set_lives(player, self.lines[player].lives or 1)
            self.respawn(player)

    def give(self, player: int, item: str) -> None:
        gives = self.rules.thing_kind(item).components.gives
        if not (gives and self.motion(player)):
            return
        self.heal(player, gives.health)
        self.change(player, armour=min(self.armour(player) + gives.armour, self.rules.mode.max_armour))
        if gives.effect:
            self.give_effect(player, gives.effect, gives.seconds)
        if gives.weapon and gives.weapon != self.weapon(player):
            self.change(player, gifts=self.fighters[player].gifts + 1)

    def arm(self, player: int, weapon: str) -> None:
        self.change(player, weapon=weapon)

    def give_effect(self, player: int, effect: str, seconds: float) -> None:
        if self.motion(player):
            self.end_effect(player, effect)
            self.change(player, effects=(*self.fighters[player].effects, (effect, seconds)))

    def end_effect(self, player: int, effect: str) -> None:
        self.change(player, effects=tuple(each for each in self.fighters[player].effects if each[0] != effect))

    def move(self, player: int, to: str) -> None:
        self.part(player)
        self.change(player, moves=self.fighters[player].moves + 1)

    def put_down(self, player: int, send_home: bool) -> None:
        if self.carried(player) and not send_home:
            self.store(self.carried(player), self.zone_of(player), 1)
        self.change(player, carried="")

    def make(self, kind: str, at: str, seconds: float) -> None:
        self.count_things(kind, 1)
        self.store(kind, at, 1)

    def leave(self, player: int, kind: str, seconds: float) -> None:
        self.count_things(kind, 1)
        self.store(kind, self.zone_of(player), 1)
        self.left += (LeftThing(kind, player),)

    def use_up(self, thing: int) -> None:
        self.take_away(*self.touched)

    def clear(self, kind: str) -> None:
        self.count_things(kind, -self.thing_counts[kind])
        self.stored = Counter({key: count for key, count in self.stored.items() if key[0] != kind})
        for player in self.lines:
            if self.carried(player) == kind:
                self.change(player, carried="")

    def mend(self, kind: str, points: int) -> None:
        self.wear = self.wear - Counter({kind: points})

    def write_extra_time(self, ticks: int) -> None:
        self.round = self.round._replace(extra_time=ticks)

    def count_things(self, kind: str, more: int) -> None:
        self.thing_counts = self.thing_counts.copy()
        self.thing_counts[kind] = max(self.thing_counts[kind] + more, 0)

    def store(self, kind: str, zone: str, more: int) -> None:
        self.stored = self.stored.copy()
        self.stored[kind, zone] = max(self.stored[kind, zone] + more, 0)

    def take_away(self, kind: str, zone: str) -> None:
        self.count_things(kind, -1)
        self.store(kind, zone, -1)
        if self.wear[kind]:
            self.mend(kind, self.wear[kind])

    def claim(self, player: int, zone: str, place: int) -> None:
        side = side_of(self.lines[player])
        boxes = tuple(box._replace(owner=side) if box.place == place else box for box in self.zones[zone])
        self.zones = self.zones | {zone: boxes}

    def move_zone(self, zone: str) -> None:
        """No one is told where to."""

    def send_for(self, bot: str, role: str, count: int) -> None:
        """They are weighed once they have come."""

    def announce(self, text: str, to: int | None) -> None:
        """No one hears."""

    def end_round(self, winners: Sequence[int]) -> None:
        self.round = self.round._replace(resumes_at=self.now + 1, winners=tuple(winners))
        self.round_winners = winners
        self.waiting.append(Occurrence("round_end"))

    def end_match(self, winners: Sequence[int]) -> None:
        if self.match_winners is None:
            self.match_winners = winners

    def _pictured(self, player: int, known: Knowledge) -> ImaginedFighter:
        line = self.lines[player]
        if line.lives == 0:
            return ImaginedFighter(None, 0)
        effects = tuple(
            (name, NO_END if end is None else max(end - known.tick, 1) * TICK)
            for name, end in effects_of(known.told, player).items()
            if name != line.role
        )
        if known.me and player == known.player:
            return ImaginedFighter(_apart(player), known.me.health, known.me.armour, known.me.weapon, effects)
        health = max(round(USUAL_HEALTH * self.full_health(player)), 1)
        return ImaginedFighter(_apart(player), health, 0, self._first_weapon(line), effects)

    def _wear_of(self, things: Sequence[KnownThing]) -> Counter[str]:
        wear: Counter[str] = Counter()
        for thing in things:
            if thing.health is not None and (whole := self.rules.thing_kind(thing.kind).components.health):
                wear[thing.kind] += whole.points - thing.health
        return +wear

    def _figure(self, role: str, key: str) -> Any:
        mode = self.rules.mode
        figure = getattr(mode.roles.get(role), key, None)
        return getattr(mode, key) if figure is None else figure

    def _first_weapon(self, line: PlayerView) -> str:
        return next(iter(self._figure(line.role, "weapons")), "")

    def _take_up(self, player: int, team: Team, role: str) -> None:
        old = self.lines[player]
        self.write_line(player, team=team, role=role)
        if team != old.team:
            self.put_down(player, send_home=False)
        if self._figure(role, "lives") != self._figure(old.role, "lives"):
            self.set_lives(player, self._figure(role, "lives") or ENDLESS_LIVES)
        if self.motion(player) and self._figure(role, "health") != self._figure(old.role, "health"):
            self.change(player, health=self.full_health(player))
        if self._figure(role, "weapons") != self._figure(old.role, "weapons"):
            self.arm(player, self._first_weapon(self.lines[player]))


def probing(board: ImaginedBoard, player: int) -> Moment:
    """In which to read or write a counter of theirs."""
    return Moment(board, player, NOBODY, Occurrence("probe", player))


@cache
def _apart(player: int) -> Motion:
    return Motion(-FAR_APART * (player + 1), 0.0, on_ground=1)


def _boxes_in(known: Knowledge) -> dict[str, tuple[ZoneBox, ...]]:
    zones: dict[str, tuple[ZoneBox, ...]] = {}
    places = known.told.of(Thing)
    for number, zone in known.told.of(Zone).items():
        area = area_of(zone, places[number].x, places[number].y, known.tick)
        zones[zone.name] = (*zones.get(zone.name, ()), ZoneBox(zone.place, area, zone.owner_team or zone.owner))
    return zones
