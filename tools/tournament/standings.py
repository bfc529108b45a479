"""The sum of a tournament's matches."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import NamedTuple

import numpy as np

from components.units import TICK_RATE
from game.common.intervals import Estimate, wilson
from tools.tournament.bouts import Bout
from tools.tournament.outcome import SCOREBOARD, Outcome
from tools.tournament.ratings import ratings

# The feat that each kind of move is counted by.
MOVES = {
    "jumps": "jump",
    "air_jumps": "air_jump",
    "dashes": "dash",
    "hooks": "hook_throw",
    "hooked_fighters": "hook_fighter",
}
TICKS_A_MINUTE = 60 * TICK_RATE


class BoutResult(NamedTuple):
    map: str
    bots: tuple[str, str]
    seed: int
    winner: str | None
    points: tuple[int, ...]  # of each bot's fighters together


class WinRecord(NamedTuple):
    wins: int
    draws: int
    losses: int

    @property
    def points(self) -> float:
        return self.wins + self.draws / 2


@dataclass(frozen=True)
class BotStanding:
    bot: str
    rating: Estimate
    win_rate: Estimate
    record: WinRecord
    totals: dict[str, int]  # the scoreboard's columns, and `damage`
    accuracy: float
    air_share: float
    per_minute: dict[str, float]  # moves in a minute of one fighter's life
    shots_by_weapon: dict[str, int]


class Standings:
    """The same in whatever order the matches are added."""

    def __init__(self, bouts: Sequence[Bout]) -> None:
        self.bouts = bouts
        self.presence: dict[tuple[str, str], Counter[int]] = defaultdict(Counter)  # by map and bot, then by tile
        self.deaths: dict[str, Counter[int]] = {bout.map: Counter() for bout in bouts}  # by map, then by tile
        self._matches: dict[int, BoutResult] = {}
        self._counts: dict[str, Counter[str]] = defaultdict(Counter)
        self._shots: dict[str, Counter[str]] = defaultdict(Counter)

    @property
    def matches(self) -> list[BoutResult]:
        return [self._matches[number] for number in sorted(self._matches)]

    @property
    def unplayed(self) -> dict[int, Bout]:
        return {number: bout for number, bout in enumerate(self.bouts) if number not in self._matches}

    def add(self, number: int, outcome: Outcome) -> None:
        """Of `bouts[number]`, unless it is there already."""
        if number in self._matches:
            return
        bout = self.bouts[number]
        winner = None if outcome.winner is None else bout.sides[outcome.winner]
        points = tuple(record.counts["points"] for record in outcome.records)
        self._matches[number] = BoutResult(bout.map, bout.sides, bout.seed, winner, points)
        self.deaths[bout.map].update(outcome.deaths)
        for bot, record, presence in zip(bout.sides, outcome.records, outcome.presence, strict=True):
            self._counts[bot].update(record.counts)
            self._shots[bot].update(record.shots)
            self.presence[bout.map, bot].update(presence)

    def record(self, bot: str, against: str | None = None, on: str | None = None) -> WinRecord:
        """In all its matches, or only those against one bot or on one map."""
        matches = [match for match in self._matches.values() if bot in match.bots]
        if against is not None:
            matches = [match for match in matches if against in match.bots]
        if on is not None:
            matches = [match for match in matches if match.map == on]
        winners = Counter(match.winner for match in matches)
        wins = winners[bot]
        draws = winners[None]
        return WinRecord(wins, draws, losses=len(matches) - wins - draws)

    def ranking(self) -> list[BotStanding]:
        """The bots that have played, best first."""
        entered = dict.fromkeys(bot for bout in self.bouts for bot in bout.sides)
        bots = [bot for bot in entered if bot in self._counts]
        if not bots:
            return []
        points = np.zeros((len(bots), len(bots)))
        for (row, bot), (column, other) in permutations(enumerate(bots), 2):
            points[row, column] = self.record(bot, against=other).points
        standings = [self._standing(bot, rating) for bot, rating in zip(bots, ratings(points), strict=True)]
        return sorted(standings, key=lambda standing: standing.rating.value, reverse=True)

    def _standing(self, bot: str, rating: Estimate) -> BotStanding:
        counts = self._counts[bot]
        record = self.record(bot)
        played = sum(record)
        alive = max(counts["alive"], 1)
        return BotStanding(
            bot=bot,
            rating=rating,
            win_rate=wilson(record.wins / played, played),
            record=record,
            totals={column: counts[column] for column in (*SCOREBOARD, "damage")},
            accuracy=counts["hits"] / max(counts["shots"], 1),
            air_share=counts["airborne"] / alive,
            per_minute={move: counts[feat] * TICKS_A_MINUTE / alive for move, feat in MOVES.items()},
            shots_by_weapon=dict(sorted(self._shots[bot].items())),
        )
