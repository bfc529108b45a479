"""Slow work, kept off the frame."""

import threading
import time
from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")
Report = Callable[[float], None]

_LONGEST_WAIT = 0.12


class Job(Generic[T]):
    """Runs `work(report)` in a thread that does not delay quitting. The work must not touch esper or OpenGL."""

    def __init__(self, work: Callable[[Report], T]) -> None:
        self.progress = 0.0
        self._gave_way_at = 0.0
        self._error: Exception | None = None
        self._thread = threading.Thread(target=self._run, args=(work,), daemon=True)
        self._thread.start()

    @property
    def done(self) -> bool:
        return not self._thread.is_alive()

    def wait(self, seconds: float | None = None) -> bool:
        self._thread.join(seconds)
        return self.done

    def give_way(self) -> bool:
        """Called once a frame by a screen that can only wait: leaves the job three quarters of the time."""
        drawing = time.perf_counter() - self._gave_way_at
        done = self.wait(min(_LONGEST_WAIT, 3 * drawing))
        self._gave_way_at = time.perf_counter()
        return done

    def result(self) -> T:
        """Waits, then gives what the work gave, or raises what it raised."""
        self.wait()
        if self._error:
            raise self._error
        return self._result

    def _run(self, work: Callable[[Report], T]) -> None:
        try:
            self._result = work(self._report)
        except Exception as error:
            self._error = error

    def _report(self, share: float) -> None:
        self.progress = share
