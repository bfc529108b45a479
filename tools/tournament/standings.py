"""The sum of a tournament's matches."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np

from components.units import TICK_RATE
from game.common.intervals import wilson
from tools.tournament.bouts import SCOREBOARD, Bout, Outcome
from tools.tournament.ratings import ratings

MOVES = {
    "jumps": "jump",
    "air_jumps": "air_jump",
    "dashes": "dash",
    "hooks": "hook_throw",
    "hooked_fighters": "hook_fighter",
}


class Standings:
    """The same in whatever order the matches are added."""

    def __init__(self, bouts: Sequence[Bout]) -> None:
        self.bouts = bouts
        self.presence: dict[tuple[str, str], Counter[int]] = defaultdict(Counter)  # by map and bot, then by tile
        self.deaths: dict[str, Counter[int]] = {bout.map: Counter() for bout in bouts}
        self._matches: dict[int, dict[str, Any]] = {}
        self._counts: dict[str, Counter[str]] = defaultdict(Counter)
        self._shots: dict[str, Counter[str]] = defaultdict(Counter)

    @property
    def bots(self) -> list[str]:
        """Those that have played."""
        return [bot for bot in dict.fromkeys(bot for bout in self.bouts for bot in bout.sides) if bot in self._counts]

    @property
    def matches(self) -> list[dict[str, Any]]:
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
        self._matches[number] = {"map": bout.map, "bots": bout.sides, "seed": bout.seed, "winner": winner}
        self.deaths[bout.map].update(outcome.deaths)
        for bot, tally, presence in zip(bout.sides, outcome.tallies, outcome.presence, strict=True):
            self._counts[bot].update(tally.counts)
            self._shots[bot].update(tally.shots)
            self.presence[bout.map, bot].update(presence)

    def record(self, bot: str, against: str | None = None, on: str | None = None) -> tuple[int, int, int]:
        """Wins, draws and losses."""
        winners = [
            match["winner"]
            for match in self._matches.values()
            if bot in match["bots"] and against in (None, *match["bots"]) and on in (None, match["map"])
        ]
        wins = winners.count(bot)
        draws = winners.count(None)
        return wins, draws, len(winners) - wins - draws

    def lines(self) -> list[dict[str, Any]]:
        """Each bot's figures, best first. Rates are for a minute of one fighter's life."""
        bots = self.bots
        if not bots:
            return []
        records = [[(0, 0, 0) if a == b else self.record(a, b) for b in bots] for a in bots]
        lines: list[dict[str, Any]] = []
        for bot, rating in zip(bots, ratings(np.array(records) @ [1, 0.5, 0]), strict=True):
            counts = self._counts[bot]
            wins, draws, losses = self.record(bot)
            played = wins + draws + losses
            alive = max(counts["alive"], 1)
            lines.append(
                {
                    "bot": bot,
                    "rating": rating._asdict(),
                    "win_rate": wilson(wins / played, played)._asdict(),
                    "wins": wins,
                    "draws": draws,
                    "losses": losses,
                    **{column: counts[column] for column in (*SCOREBOARD, "damage")},
                    "accuracy": counts["hits"] / max(counts["shots"], 1),
                    "air_share": counts["airborne"] / alive,
                    "per_minute": {move: counts[feat] * 60 * TICK_RATE / alive for move, feat in MOVES.items()},
                    "shots_by_weapon": dict(sorted(self._shots[bot].items())),
                }
            )
        return sorted(lines, key=lambda line: -line["rating"]["value"])
