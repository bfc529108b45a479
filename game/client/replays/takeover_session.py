"""A match that goes on from a moment of a replay, as a source of snapshots."""

import random
from typing import TYPE_CHECKING

from components.command import Command
from game.client.play.session import Session
from game.replay.held_over import HeldOver

if TYPE_CHECKING:  # it loads numba
    from game.coaching.takeover import Takeover


class TakeoverSession(Session):
    player: int

    def __init__(self, takeover: "Takeover") -> None:
        self._takeover = takeover
        self.rules = takeover.rules
        self.player = takeover.player
        self.tries = 0
        self._begin()

    @property
    def speed(self) -> float:  # type: ignore[override]
        return 0.0 if self.waiting else 1.0

    def retry(self) -> None:
        self._match.close()
        self._begin()

    def tick(self, command: Command) -> None:
        self.move_on(self._match.step({self.player: self.held_over.add_to(command, self.own_fighter)}))

    def close(self) -> None:
        self._match.close()

    def _begin(self) -> None:
        self.tries += 1
        self.waiting = True  # time stands still until the player is ready
        self._match = self._takeover.begin(random.getrandbits(31))
        self.show(self._match.snapshot)
        self.held_over = HeldOver(self._takeover.held)
