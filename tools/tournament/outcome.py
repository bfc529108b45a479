"""What is kept of one match of a tournament."""

from collections import Counter
from dataclasses import dataclass, field

import numpy as np

from components.events import Did, Died, Event, Fired, Hurt
from components.layout import Layout
from components.snapshot import Snapshot
from systems.sight import is_by_an_enemy
from tools.reports.heat_map import count_places

SCOREBOARD = ("points", "kills", "deaths", "self_deaths", "captures", "shots", "hits")
SAMPLE_EVERY = 5  # ticks between the places noted for heat maps
SIDES = 2

TileCounts = dict[int, int]  # by a tile's place in the flattened map


@dataclass(slots=True)
class BotRecord:
    """What one side's bot did. `counts` holds the scoreboard's columns, each feat, `damage`, `alive` and `airborne`."""

    counts: dict[str, int] = field(default_factory=Counter)
    shots: dict[str, int] = field(default_factory=Counter)  # by weapon


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: int | None  # the side
    records: list[BotRecord]  # by side
    presence: list[TileCounts]  # by side
    deaths: TileCounts


class OutcomeBuilder:
    """Is shown every snapshot of a match whose seats alternate between the two sides.

    A side is a bot's seats, whichever team the rules put them on. The bots that rules bring in are of neither.
    """

    def __init__(self, layout: Layout, first: Snapshot) -> None:
        self._layout = layout
        self._seats = range(len(first.players))
        self._before = first
        self._records = [BotRecord() for _ in range(SIDES)]
        self._places: list[list[tuple[float, float]]] = [[] for _ in range(SIDES)]
        self._deaths: list[tuple[float, float]] = []

    def add(self, snapshot: Snapshot) -> None:
        for event in snapshot.events:
            self._count(event)
        if snapshot.tick % SAMPLE_EVERY == 0:
            self._sample(snapshot)
        self._before = snapshot

    def finish(self, last: Snapshot) -> Outcome:
        for player in self._seats:
            for column in SCOREBOARD:
                self._record_of(player).counts[column] += getattr(last.players[player], column)
        return Outcome(
            winner=self._winner(last),
            records=self._records,
            presence=[self._by_tile(places) for places in self._places],
            deaths=self._by_tile(self._deaths),
        )

    def _winner(self, last: Snapshot) -> int | None:
        """Where both sides won, or neither, it is the one with more points. Teams that are level draw."""
        winning = {_side(player) for player in last.winners if player in self._seats}
        if len(winning) == 1:
            return winning.pop()
        first, second = (record.counts["points"] for record in self._records)
        if first == second or (last.score and not last.winners):
            return None
        return int(second > first)

    def _count(self, event: Event) -> None:
        if isinstance(event, Did) and event.player in self._seats:
            self._record_of(event.player).counts[event.feat] += 1
        elif isinstance(event, Fired) and event.player in self._seats:
            self._record_of(event.player).shots[event.weapon] += 1
        elif isinstance(event, Hurt) and event.by in self._seats and is_by_an_enemy(event, self._before):
            self._record_of(event.by).counts["damage"] += event.damage
        elif isinstance(event, Died) and event.player in self._seats:
            self._deaths.append((event.x, event.y))

    def _sample(self, snapshot: Snapshot) -> None:
        for player, fighter in snapshot.fighters.items():
            if player not in self._seats:
                continue
            self._places[_side(player)].append(fighter.motion.position)
            counts = self._record_of(player).counts
            counts["alive"] += SAMPLE_EVERY
            if not fighter.motion.on_ground:
                counts["airborne"] += SAMPLE_EVERY

    def _record_of(self, player: int) -> BotRecord:
        return self._records[_side(player)]

    def _by_tile(self, places: list[tuple[float, float]]) -> TileCounts:
        counts = count_places(self._layout, places).ravel()
        return {int(tile): int(counts[tile]) for tile in np.flatnonzero(counts)}


def _side(player: int) -> int:
    return player % SIDES
