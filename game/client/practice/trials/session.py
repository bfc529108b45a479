"""One attempt after another at a trial, for the match view."""

from components.command import Command
from components.config import Seat
from game.client.play.session import Session
from game.client.practice.trials.rivals import Finish, Rivals
from game.trials.run import RUNNER, TrialRun


class TrialSession(Session):
    player = RUNNER
    result: Finish | None
    ghost_tick: int  # it goes on after the finish, so that slower ghosts come in

    def __init__(self, rivals: Rivals, seat: Seat) -> None:
        self.rivals = rivals
        self._begin(seat)

    def retry(self, seat: Seat) -> None:
        self.run.close()
        self._begin(seat)

    def tick(self, command: Command) -> None:
        """Before the start, and once the fighter has coasted past the end, the picture stands still."""
        run = self.run
        run.step(command)
        self.move_on(run.snapshot)
        if run.state != "ready":
            self.ghost_tick += 1
        if run.state == "finished" and self.result is None:
            self.result = self.rivals.enter(run.ghost())

    def close(self) -> None:
        self.run.close()
        self.rivals.close()

    def _begin(self, seat: Seat) -> None:
        self.run = TrialRun(self.rivals.trial, seat)
        self.rules = self.rivals.trial.rules
        self.result = None
        self.ghost_tick = 0
        self.show(self.run.snapshot)
