"""Slow work in a thread of its own, which says how far it has got and can be called off."""

import threading
from collections.abc import Callable
from typing import Generic, Protocol, TypeVar

T = TypeVar("T")


class Report(Protocol):
    def __call__(self, share: float, doing: str = "", /) -> None:
        """How much of the present step is done, from 0 to 1, and what that step is. It may raise `Cancelled`."""


def ignore_progress(share: float, doing: str = "", /) -> None:
    """The report of work that no one is watching."""


class Cancelled(Exception):
    """Unwinds work whose result is no longer wanted."""


class Task(Generic[T]):
    """Runs `work(report)` in a thread that does not delay quitting. The work must not touch esper or OpenGL."""

    def __init__(self, work: Callable[[Report], T]) -> None:
        self.progress = 0.0
        self.doing = ""
        self._called_off = False
        self._error: Exception | None = None
        self._thread = threading.Thread(target=self._run, args=(work,), daemon=True)
        self._thread.start()

    @property
    def done(self) -> bool:
        return not self._thread.is_alive()

    def wait(self, seconds: float | None = None) -> bool:
        self._thread.join(seconds)
        return self.done

    def call_off(self) -> None:
        """The work ends at its next report."""
        self._called_off = True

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

    def _report(self, share: float, doing: str = "", /) -> None:
        if self._called_off:
            raise Cancelled
        self.progress = share
        self.doing = doing
