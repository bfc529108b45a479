"""All that the rules can tell of a fighter or a board. Trials between equal portraits end alike, so one will do."""

from collections import Counter
from collections.abc import Hashable
from math import ceil, copysign, log
from operator import attrgetter
from typing import NamedTuple

from components.units import ticks
from components.world.effects import NamedEffects
from components.world.flag import Carried
from components.world.zone import Zone
from systems.prospects.imagined_board import ImaginedBoard
from systems.prospects.imagined_fighter import NO_END
from systems.prospects.knowledge import Knowledge
from systems.prospects.passing_time import chance_of_time_up
from systems.prospects.study import RuleStudy
from systems.rules.board import side_of
from systems.rules.points import ranking_points

EXACT_UP_TO = 12  # larger counts are told apart only roughly
STEPS_A_FOLD = 8
HEALTH_STEPS = 3
HEALTH_GRAIN = 15  # points
WEAR_STEPS = 4  # of a thing's health
CLOCK_GRAIN = ticks(5)


class Portrait(NamedTuple):
    stance: Hashable  # what may open a deed to them, or change their income
    claims: Hashable  # the boxes that their side owns, where those only change an income
    details: Hashable


class Signature(NamedTuple):
    extras: object  # of the other bots that were sent for
    rest: object


class Portraits:
    def __init__(self, study: RuleStudy) -> None:
        self._study = study
        self._states = [study.slots[name] for name in study.states]
        self._quantities = [study.slots[name] for name in study.quantities]
        self._in_stance = study.line_figures(number="player", played_by="bot", person="bot", checkpoints="checkpoint")
        self._in_details = study.line_figures(points="points", kills="kills", deaths="deaths")
        self._reads_claims = study.reads("claim")
        self._reads_ranks = study.reads("leading", "last", "side_points")
        self._reads_health = study.reads("health", "heal", "armour")
        self._reads_things = study.reads("things", "health_of")
        self._reads_time = study.reads("time")
        figures = ["player", "team", "role", "lives", *self._in_stance, *self._in_details]
        figures += ["counters"] if self._states or self._quantities else []
        figures += ["points"] if self._reads_ranks else []
        self._read_of_a_line = attrgetter(*figures)

    def of(self, board: ImaginedBoard, player: int) -> Portrait:
        portrait = board.notes.portraits.get(player)
        if portrait is None:
            portrait = Portrait(self._stance(board, player), self._claims(board, player), self._details(board, player))
            board.notes.portraits[player] = portrait
        return portrait

    def census(self, board: ImaginedBoard) -> Hashable:
        """Who is there, in any order, and the state of the match."""
        stances = Counter((*self.of(board, player)[:2], bool(line.lives)) for player, line in board.lines.items())
        round = board.round.number if self._study.reads("round") else 0
        boxes = tuple(board.zones)
        return frozenset((*stances.items(), self._things(board), self._wear(board), self._clock(board), round, boxes))

    def differ(self, before: ImaginedBoard, after: ImaginedBoard) -> bool:
        """In a way that may open a deed."""
        if self._things(before) != self._things(after) or self._clock(before) != self._clock(after):
            return True
        return any(self.of(before, player).stance != self.of(after, player).stance for player in before.lines)

    def turning_points(self, board: ImaginedBoard) -> Hashable:
        """Which are there, of the things that are put out only once something has been done."""
        return tuple(bool(board.stock.counts[omen.kind]) for omen in self._study.omens)

    def signature(self, known: Knowledge) -> Signature:
        """Quick to make, and equal to the last for as long as every portrait is."""
        told = known.told
        lines: list[object] = []
        extras: list[object] = []
        for player, line in known.players.items():
            (extras if line.extra and player != known.player else lines).append(self._read_of_a_line(line))
        zones = [(zone.place, zone.owner_team or zone.owner) for zone in told.of(Zone).values()]
        round = known.round.number, known.round.counters, self._reads_ranks and known.score
        effects = [
            (player, name)
            for player, row in told.of(NamedEffects).items()
            for name, _ in row.ends_at
            if name not in self._study.mode.roles
        ]
        me = known.me
        own = me and (
            me.weapon if self._study.weapons else bool(me.weapon),
            self._reads_health and me.health // HEALTH_GRAIN,
        )
        things = (self._reads_things or self._study.tended) and (self._things_known(known), list(known.heard_of))
        clock = self._reads_time and known.tick // CLOCK_GRAIN, chance_of_time_up(known.round, known.tick, self._study)
        return Signature(extras, (lines, zones, round, effects, told.of(Carried), own, things, clock))

    def _things(self, board: ImaginedBoard) -> Hashable:
        if not self._reads_things:
            return None
        stored = (item for item in board.stock.stored.items() if item[1] and item[0][1] in self._study.stores)
        return frozenset((*(+board.stock.counts).items(), *stored))

    def _things_known(self, known: Knowledge) -> object:
        study = self._study
        return [
            (thing.kind, study.stores and tuple(map(round, thing.place)), thing.kind in study.tended and thing.health)
            for thing in known.things
        ]

    def _wear(self, board: ImaginedBoard) -> Hashable:
        healths = ((kind, board.rules.thing_kind(kind).components.health) for kind in self._study.tended)
        return frozenset(
            (kind, ceil(WEAR_STEPS * board.stock.wear[kind] / full.points)) for kind, full in healths if full
        )

    def _clock(self, board: ImaginedBoard) -> float:
        return chance_of_time_up(board.round, board.now, self._study)

    def _stance(self, board: ImaginedBoard, player: int) -> Hashable:
        line = board.lines[player]
        fighter = board.fighters[player]
        stance: list[Hashable] = [line.team, line.role, line.extra, fighter.carried]
        for name, seconds in fighter.effects:
            stance.append((name, seconds == NO_END))
        for slot in self._states:
            stance.append(slot.value_for(line, board.round))
        for figure in self._in_stance:
            stance.append(getattr(line, figure))
        if fighter.weapon in self._study.weapons:
            stance.append(fighter.weapon)
        if self._study.claims_open_deeds:
            stance.append(self._claims(board, player))
        return tuple(stance)

    def _claims(self, board: ImaginedBoard, player: int) -> Hashable:
        if not self._reads_claims:
            return ()
        side = side_of(board.lines[player])
        return tuple((zone, box.place) for zone, boxes in board.zones.items() for box in boxes if box.owner == side)

    def _details(self, board: ImaginedBoard, player: int) -> Hashable:
        line = board.lines[player]
        fighter = board.fighters[player]
        details: list[Hashable] = [line.lives, bool(fighter.weapon)]
        for slot in self._quantities:
            details.append(_roughly(slot.value_for(line, board.round)))
        for figure in self._in_details:
            details.append(_roughly(getattr(line, figure)))
        if self._reads_ranks:
            own = ranking_points(board, player)
            ranks = [ranking_points(board, other) for other in board.lines]
            details += [own >= max(ranks), own <= min(ranks), _roughly(own)]
        if self._reads_health:
            details.append(round(HEALTH_STEPS * fighter.health / board.full_health(player)))
        return tuple(details)


def _roughly(count: float) -> float:
    if abs(count) <= EXACT_UP_TO:
        return round(count, 1)
    return copysign(EXACT_UP_TO + round(STEPS_A_FOLD * log(abs(count) / EXACT_UP_TO)) + 1, count)
