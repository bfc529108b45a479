"""A match as a player pictures it, on which rules can be tried. `Board` describes each method.

It holds only what everyone is told. All who have a life left are on the field, far from each other and from any zone.
"""

from collections import Counter, deque
from collections.abc import Hashable, Sequence
from copy import copy
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from components.config import Rules
from components.occurrence import NOBODY, Occurrence
from components.scoreboard import ENDLESS_LIVES
from components.units import Point, Team
from components.world.effects import EffectBook
from components.world.flag import Carried
from components.world.thing import Thing
from components.world.zone import Zone, area_of
from systems.prospects.imagined_fighter import figure_of, first_weapon
from systems.prospects.imagined_roster import ImaginedRoster
from systems.prospects.knowledge import Knowledge
from systems.prospects.stock import Stock, wear_of
from systems.prospects.study import ThingKinds
from systems.rules.board import Moment, ZoneBox, side_of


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


class ImaginedBoard(ImaginedRoster):
    chance: Random = Hopeful(0)

    def __init__(self, rules: Rules, kinds: ThingKinds, effect_book: EffectBook, known: Knowledge) -> None:
        super().__init__(rules, effect_book, known)
        self.kinds = kinds
        self.round = known.round._replace(resumes_at=0)
        self.scores = dict(known.score)
        self.zones = _boxes_in(known)
        places = known.told.of(Thing)
        for number, carried in known.told.of(Carried).items():
            if carried.by in self.fighters and number in places:
                self.change(carried.by, carried=places[number].kind)
        self.stock = self._stock_of(known)
        self.round_winners: Sequence[int] = ()
        self.match_winners: Sequence[int] | None = None
        self.left: tuple[LeftThing, ...] = ()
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

    def team_score(self, team: Team) -> int:
        return self.scores.get(team, 0)

    def boxes(self, zone: str) -> Sequence[ZoneBox]:
        return self.zones.get(zone, ())

    def thing_count(self, kind: str, zone: str = "") -> int:
        if not zone:
            return self.stock.counts[kind]
        carriers = [player for player in self.lines if self.carried(player) == kind]
        return self.stock.stored[kind, zone] + sum(self.zone_of(player) == zone for player in carriers)

    def thing_health(self, kind: str) -> int:
        health = self.rules.thing_kind(kind).components.health
        return max(self.stock.counts[kind] * health.points - self.stock.wear[kind], 0) if health else 0

    def recruits_waiting(self) -> int:
        return 0

    def write_counters(self, team: Team, values: tuple[float, ...]) -> None:
        self.round = self.round._replace(counters={**self.round.counters, team: values})

    def write_team_score(self, team: Team, points: int) -> None:
        self.scores = self.scores | {team: points}

    def set_role(self, player: int, role: str) -> None:
        spec = self.rules.mode.roles.get(role)
        team = spec.side if spec and spec.side else self.lines[player].team
        self._take_up(player, team, role or self.rules.mode.role_of_side(team))

    def set_side(self, player: int, team: Team) -> None:
        role = self.lines[player].role
        spec = self.rules.mode.roles.get(role)
        self._take_up(player, team, role if spec and spec.side in (None, team) else self.rules.mode.role_of_side(team))

    def put_down(self, player: int, send_home: bool) -> None:
        if self.carried(player) and not send_home:
            self.stock = self.stock.with_one_put_down(self.carried(player), self.zone_of(player))
        self.change(player, carried="")

    def make(self, kind: str, at: str, seconds: float) -> None:
        self.stock = self.stock.with_one_more(kind, at)

    def leave(self, player: int, kind: str, seconds: float) -> None:
        self.stock = self.stock.with_one_more(kind, self.zone_of(player))
        self.left += (LeftThing(kind, player),)

    def use_up(self, thing: int) -> None:
        self.take_away(*self.touched)

    def take_away(self, kind: str, zone: str) -> None:
        self.stock = self.stock.with_one_less(kind, zone)

    def clear(self, kind: str) -> None:
        self.stock = self.stock.without(kind)
        for player in self.lines:
            if self.carried(player) == kind:
                self.change(player, carried="")

    def mend(self, kind: str, points: int) -> None:
        self.stock = self.stock.mended(kind, points)

    def write_extra_time(self, ticks: int) -> None:
        self.round = self.round._replace(extra_time=ticks)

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

    def _stock_of(self, known: Knowledge) -> Stock:
        counts = Counter(thing.kind for thing in known.things)
        counts.update(fighter.carried for fighter in self.fighters.values() if fighter.carried)
        counts |= Counter({*self.kinds.made, *known.heard_of})
        stored = Counter((thing.kind, self.box_at(thing.place)[0]) for thing in known.things)
        return Stock(counts, stored, wear_of(self.rules, known.things))

    def _take_up(self, player: int, team: Team, role: str) -> None:
        mode = self.rules.mode
        old = self.lines[player]
        self.write_line(player, team=team, role=role)
        if team != old.team:
            self.put_down(player, send_home=False)
        if figure_of(mode, role, "lives") != figure_of(mode, old.role, "lives"):
            self.set_lives(player, figure_of(mode, role, "lives") or ENDLESS_LIVES)
        if self.motion(player) and figure_of(mode, role, "health") != figure_of(mode, old.role, "health"):
            self.change(player, health=self.full_health(player))
        if figure_of(mode, role, "weapons") != figure_of(mode, old.role, "weapons"):
            self.arm(player, first_weapon(mode, role))


def probing(board: ImaginedBoard, player: int) -> Moment:
    """In which to read or write a counter of theirs."""
    return Moment(board, player, NOBODY, Occurrence("probe", player))


def _boxes_in(known: Knowledge) -> dict[str, tuple[ZoneBox, ...]]:
    zones: dict[str, tuple[ZoneBox, ...]] = {}
    places = known.told.of(Thing)
    for number, zone in known.told.of(Zone).items():
        area = area_of(zone, places[number].x, places[number].y, known.tick)
        zones[zone.name] = (*zones.get(zone.name, ()), ZoneBox(zone.place, area, zone.owner_team or zone.owner))
    return zones
