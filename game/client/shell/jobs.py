"""Slow work, kept off the frame."""

import time
from typing import TypeVar

from game.common.tasks import Task

T = TypeVar("T")

_LONGEST_WAIT = 0.12


class Job(Task[T]):
    """A task that shares the processor with the window's frames."""

    _gave_way_at = 0.0

    def give_way(self, share: float = 0.75) -> bool:
        """Called once a frame by a screen that can only wait: leaves the job that share of the time."""
        drawing = time.perf_counter() - self._gave_way_at
        done = self.wait(min(_LONGEST_WAIT, drawing * share / (1 - share)))
        self._gave_way_at = time.perf_counter()
        return done
