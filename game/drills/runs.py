"""Runs of a drill with no window."""

from collections.abc import Callable
from typing import NamedTuple

from components.command import Command
from components.config import MatchConfig, Seat
from game.drills.drill import PLAYER, Drill
from game.match import Match

Script = Callable[[int], Command]  # gives the command for each tick


class RunOutcome(NamedTuple):
    score: int
    rules_fired: frozenset[str]


def score_of_run(drill: Drill, seat: Seat, seed: int, script: Script | None = None) -> int:
    return outcome_of_run(drill, seat, seed, script).score


def outcome_of_run(drill: Drill, seat: Seat, seed: int, script: Script | None = None) -> RunOutcome:
    """Of the seat's bot, or else of the script."""
    with Match(MatchConfig(drill.rules.with_mode(countdown=0), (seat,)), seed) as match:
        snapshot = match.snapshot
        while snapshot.phase != "over":
            snapshot = match.step({PLAYER: script(snapshot.tick)} if script else {})
        return RunOutcome(snapshot.players[PLAYER].points, frozenset(+match.agenda().times_fired))
