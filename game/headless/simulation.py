"""A match of bots with no window, as fast as it can go."""

import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from components.config import MatchConfig
from components.snapshot import Snapshot
from game.headless.stillness import Stillness
from game.match import Match

ENDLESS_MODE_SECONDS = 120


def headless(config: MatchConfig) -> MatchConfig:
    """With no countdown and no sudden death, and with a clock even where the mode has none."""
    seconds = config.rules.mode.time_limit or ENDLESS_MODE_SECONDS
    return replace(config, rules=config.rules.with_mode(countdown=0, sudden_death=False, time_limit=seconds))


def simulate(config: MatchConfig, seed: int, watchers: Iterable[Callable[[Snapshot], None]] = ()) -> dict[str, Any]:
    """Plays a `headless` match to its end, and returns what `godash sim --json` prints."""
    with Match(config, seed) as match:
        stillness = Stillness(lambda player: bool((bot := match.bot(player)) and bot.waiting))
        watchers = (stillness.watch, *watchers)
        snapshot = match.snapshot
        stepping = 0.0
        while snapshot.phase != "over":
            began = time.perf_counter()
            snapshot = match.step()
            stepping += time.perf_counter() - began
            for watch in watchers:
                watch(snapshot)
    figures = ("player", "name", "bot", "team", "kills", "deaths", "self_deaths", "captures", "shots", "hits")
    players = [
        {figure: getattr(record, figure) for figure in figures}
        | {
            "stuck_seconds": stillness.seconds(player, False),
            "longest_stuck_seconds": stillness.longest_spell(player),
            "waiting_seconds": stillness.seconds(player, True),
        }
        for player, record in snapshot.players.items()
    ]
    return {
        "seed": seed,
        "ticks": snapshot.tick,
        "wall_seconds": round(stepping, 4),
        "score": snapshot.score,
        "winners": snapshot.winners,
        "players": players,
    }
