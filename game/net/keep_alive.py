"""Keeps connections open while the thread that tends them is held up, whatever by."""

import threading
import time
from collections.abc import Callable

HELD_UP_AFTER = 0.5  # seconds
LOOK_EVERY = 0.25


class KeepAlive:
    """Calls a server's or a client's `keep_alive` by the real clock, from a thread of its own."""

    def __init__(self, keep_alive: Callable[[float], None]) -> None:
        self._closed = threading.Event()
        self._keep_alive = keep_alive

    def start(self) -> None:
        threading.Thread(target=self._run, name="keep alive", daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    def _run(self) -> None:
        while not self._closed.wait(LOOK_EVERY):
            self._keep_alive(time.perf_counter())
