"""Whom the camera shows while the fighter that it is meant for is out."""

from components.snapshot import Snapshot
from game.client.ui.widgets import step_through
from systems.sight import is_out, watchable_by

_AFTER_GOING_OUT = 2.5  # seconds in which to see how it happened
_AFTER_A_DEATH = 1.0


class StandIn:
    def __init__(self) -> None:
        self.player: int | None = None
        self._waited = 0.0

    def update(self, snapshot: Snapshot, meant: int | None, dt: float) -> None:
        if meant is None or not is_out(snapshot, meant):
            self.player = None
            self._waited = 0.0
        elif self.player in watchable_by(snapshot, meant):
            self._waited = 0.0
        else:
            self._waited += dt
            if self._waited >= (_AFTER_GOING_OUT if self.player is None else _AFTER_A_DEATH):
                self.step(snapshot, meant, 1)

    def step(self, snapshot: Snapshot, meant: int, step: int) -> None:
        if living := watchable_by(snapshot, meant):
            self.player = step_through(living, self.player, step)
