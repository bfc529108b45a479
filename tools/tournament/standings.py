"""The sum of a tournament's matches."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np

from components.units import TICK_RATE
from game.intervals import wilson
from tools.reports.heat_map import Counts
from tools.tournament.bouts import SCOREBOARD, Outcome, Tally
from tools.tournament.ratings import ratings

MOVES = {
    "jumps": "jump",
    "air_jumps": "air_jump",
    "dashes": "dash",
    "hooks": "hook_throw",
    "hooked_fighters": "hook_fighter",
}


class Standings:
    def __init__(self, bots: Sequence[str]) -> None:
        self.bots = list(bots)
        self.matches: list[dict[str, Any]] = []
        self.presence: dict[tuple[str, str], Counts] = {}  # by map and bot
        self.deaths: dict[str, Counts] = {}  # by map
        self._tallies: dict[str, Tally] = defaultdict(Tally)

    def add(self, outcome: Outcome) -> None:
        bout = outcome.bout
        self.matches.append({"map": bout.map, "bots": bout.sides, "seed": bout.seed, "winner": outcome.winner})
        self.deaths[bout.map] = self.deaths.get(bout.map, 0) + outcome.deaths
        for bot, tally, presence in zip(bout.sides, outcome.tallies, outcome.presence, strict=True):
            self._tallies[bot].counts.update(tally.counts)
            self._tallies[bot].shots.update(tally.shots)
            self.presence[bout.map, bot] = self.presence.get((bout.map, bot), 0) + presence

    def record(self, bot: str, against: str | None = None, on: str | None = None) -> tuple[int, int, int]:
        """Wins, draws and losses."""
        winners = [
            match["winner"]
            for match in self.matches
            if bot in match["bots"] and against in (None, *match["bots"]) and on in (None, match["map"])
        ]
        wins, draws = winners.count(bot), winners.count(None)
        return wins, draws, len(winners) - wins - draws

    def lines(self) -> list[dict[str, Any]]:
        """Each bot's figures, best first. Rates are for a minute of one fighter's life."""
        records = [[(0, 0, 0) if a == b else self.record(a, b) for b in self.bots] for a in self.bots]
        lines: list[dict[str, Any]] = []
        for bot, rating in zip(self.bots, ratings(np.array(records) @ [1, 0.5, 0]), strict=True):
            counts, shots = self._tallies[bot].counts, self._tallies[bot].shots
            wins, draws, losses = self.record(bot)
            played, alive = wins + draws + losses, max(counts["alive"], 1)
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
                    "shots_by_weapon": dict(sorted(shots.items())),
                }
            )
        return sorted(lines, key=lambda line: -line["rating"]["value"])
