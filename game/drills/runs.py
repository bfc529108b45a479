"""Runs of a drill with no window."""

from collections.abc import Callable

from components.command import Command
from components.config import MatchConfig, Seat
from game.drills.drill import PLAYER, Drill
from game.match import Match

Script = Callable[[int], Command]  # gives the command for each tick


def score_of_run(drill: Drill, seat: Seat, seed: int, script: Script | None = None) -> int:
    """Of the seat's bot, or else of the script."""
    with Match(MatchConfig(drill.rules.with_mode(countdown=0), (seat,)), seed) as match:
        snapshot = match.snapshot
        while snapshot.phase != "over":
            snapshot = match.step({PLAYER: script(snapshot.tick)} if script else {})
    return snapshot.players[PLAYER].points
