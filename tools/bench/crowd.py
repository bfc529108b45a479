"""Scripted players of a real server, each drawing frames by the clock."""

import time
from collections.abc import Callable, Sequence
from typing import Protocol

from tools.bench.guest import FRAME

LONGEST_FRAME = 0.25  # seconds


class Scripted(Protocol):
    def frame(self, now: float, seconds: float, /) -> None: ...


class Crowd:
    """Their frames are spread evenly in time, as those of people at separate computers are."""

    def __init__(self, players: Sequence[Scripted]) -> None:
        self._players = players
        self._due = time.perf_counter()
        self._last_frames = dict.fromkeys(players, self._due)

    def play(self, seconds: float, until: Callable[[], bool] = lambda: False) -> bool:
        """True if it was `until` that ended it."""
        end = time.perf_counter() + seconds
        while time.perf_counter() < end:
            if until():
                return True
            self._due = max(self._due, time.perf_counter() - FRAME)
            for player in self._players:
                self._frame(player)
        return False

    def _frame(self, player: Scripted) -> None:
        self._due += FRAME / len(self._players)
        time.sleep(max(self._due - time.perf_counter(), 0))
        now = time.perf_counter()
        player.frame(now, min(now - self._last_frames[player], LONGEST_FRAME))
        self._last_frames[player] = now
