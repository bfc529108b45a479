"""One attempt after another at a trial, for the match view."""

from components.command import Command
from components.config import Seat
from game.client.play.session import Session
from game.trials.run import RUNNER, TrialRun
from game.trials.trial import Trial


class TrialSession(Session):
    """Importing this loads numba, so screens import it only once `prepare` has run."""

    player = RUNNER

    def __init__(self, trial: Trial, seat: Seat) -> None:
        self._begin(trial, seat)

    def retry(self, trial: Trial, seat: Seat) -> None:
        self.close()
        self._begin(trial, seat)

    def tick(self, command: Command) -> None:
        """Before the start and after the end, the picture stands still."""
        self.run.step(command)
        self.move_on(self.run.snapshot)
        if self.run.state != "ready":
            self.ghost_tick += 1

    def close(self) -> None:
        self.run.close()

    def _begin(self, trial: Trial, seat: Seat) -> None:
        self.run = TrialRun(trial, seat)
        self.rules = trial.rules
        self.ghost_tick = 0  # it goes on after the finish, so that slower ghosts come in
        self.show(self.run.snapshot)
