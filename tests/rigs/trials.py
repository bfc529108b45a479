"""A small course, and runs along it."""

from components.command import Command
from components.config import Seat
from game.trials.run import TrialRun
from game.trials.trial import lay_out

TRACK = """\
name: Track
theme: meadow
legend: {"~": water, L: lantern}
zones: {checkpoint: [1, 2]}
tiles: |
  ..............................
  ..............................
  ..............................
  .S..+.......1...........2.....
  ##############################
"""


def rules_of(content, folder, text=TRACK, mode="race"):
    path = folder / "track.yaml"
    path.write_bytes(text.encode())
    return content.reloaded().rules(path, mode)


def trial_of(content, folder, text=TRACK, mode="race"):
    return lay_out(rules_of(content, folder, text, mode))


def run_right(trial, rest=0):
    """It sets off, stands for `rest` ticks, and runs on to the finish."""
    with TrialRun(trial, Seat("You")) as run:
        for command in (Command(move=1), *[Command()] * rest):
            run.step(command)
        while not run.is_over:
            run.step(Command(move=1))
    return run.ghost()
