"""A match of bots with no window, as fast as it can go."""

import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from components.config import MatchConfig
from components.scoreboard import PlayerView
from components.snapshot import Snapshot
from game.headless.stillness import Stillness
from game.match import Match
from game.replay.recorder import Recorder

ENDLESS_MODE_SECONDS = 120
LONGEST_SECONDS = 86400
_PLAYER_FIGURES = (
    "player",
    "name",
    "bot",
    "team",
    "points",
    "kills",
    "deaths",
    "self_deaths",
    "captures",
    "shots",
    "hits",
)


def headless(config: MatchConfig) -> MatchConfig:
    """With no countdown and no sudden death, and with a clock even where the mode has none."""
    mode = config.rules.mode
    all_rounds = mode.round_limit * (mode.round_time + mode.round_break + 1) if mode.round_time else 0
    seconds = mode.time_limit or min(all_rounds, LONGEST_SECONDS) or ENDLESS_MODE_SECONDS
    return replace(config, rules=config.rules.with_mode(countdown=0, sudden_death=False, time_limit=seconds))


def simulate(
    config: MatchConfig,
    seed: int,
    watchers: Iterable[Callable[[Snapshot], None]] = (),
    recorder: Recorder | None = None,
) -> dict[str, Any]:
    """Plays a `headless` match to its end, and returns what `godash sim --json` prints."""
    with Match(config, seed) as match:
        stillness = Stillness(partial(_is_waiting, match))
        watchers = (stillness.watch, *watchers)
        snapshot = match.snapshot
        seconds_stepping = 0.0
        while snapshot.phase != "over":
            began = time.perf_counter()
            snapshot = match.step()
            seconds_stepping += time.perf_counter() - began
            for watch in watchers:
                watch(snapshot)
            if recorder:
                recorder.add(snapshot, match.unseen())
        rules_fired = {rule.name: match.agenda().times_fired[rule.name] for rule in match.arena.objective.book.rules}
    seated = [line for line in snapshot.players.values() if not line.extra]
    return {
        "seed": seed,
        "ticks": snapshot.tick,
        "wall_seconds": round(seconds_stepping, 4),
        "score": snapshot.score,
        "winners": [line.player for line in seated if line.player in snapshot.winners],
        "rounds": snapshot.round.finished,
        "rules_fired": rules_fired,
        "players": [_player_result(line, stillness) for line in seated],
    }


def _is_waiting(match: Match, player: int) -> bool:
    bot = match.bot(player)
    return bot is not None and bot.waiting


def _player_result(line: PlayerView, stillness: Stillness) -> dict[str, Any]:
    result = {figure: getattr(line, figure) for figure in _PLAYER_FIGURES}
    result["stuck_seconds"] = stillness.seconds(line.player, waiting=False)
    result["longest_stuck_seconds"] = stillness.longest_spell(line.player)
    result["waiting_seconds"] = stillness.seconds(line.player, waiting=True)
    return result
