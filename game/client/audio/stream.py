"""The sum of every sound that is playing, turned down wherever it would clip."""

import threading

import numpy as np
from numpy.typing import NDArray

RATE = 48_000  # that of most devices
CEILING = 0.84  # -1.5 dBFS, which leaves room for a device that resamples
LOOKAHEAD = 96  # frames: 2 ms, in which the gain can fall all the way
RECOVERY = RATE // 2  # frames in which it can rise all the way

Frames = NDArray[np.float32]  # rows of left and right


class Stream:
    """One thread adds, and the device's takes. However many sounds overlap, it holds only the length of the longest."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._ahead: Frames = np.zeros((0, 2), np.float32)
        self._gain = 1.0

    def add(self, clip: Frames) -> None:
        """It starts as soon as there is time to turn down for it."""
        end = LOOKAHEAD + len(clip)
        with self._lock:
            self._ahead = _at_least(self._ahead, end)
            self._ahead[LOOKAHEAD:end] += clip

    def take(self, count: int) -> Frames:
        with self._lock:
            coming = _at_least(self._ahead[: count + LOOKAHEAD].copy(), count + LOOKAHEAD)
            self._ahead = self._ahead[count:]
        levels = np.abs(coming)
        if self._gain == 1 and levels.max() <= CEILING:
            return coming[:count]
        gains = _gains(np.maximum(*levels.T), self._gain)[:count]
        self._gain = float(gains[-1])
        return (coming[:count] * gains[:, np.newaxis]).astype(np.float32)


def _at_least(frames: Frames, length: int) -> Frames:
    if len(frames) >= length:
        return frames
    longer = np.zeros((length, 2), np.float32)
    longer[: len(frames)] = frames
    return longer


def _gains(levels: NDArray[np.float32], gain_before: float) -> NDArray[np.float64]:
    """The most for each frame that keeps under the ceiling, with no fall or rise steeper than is allowed."""
    most = CEILING / np.maximum(levels, CEILING)
    steps = np.arange(1, len(levels) + 1)
    falling = np.minimum.accumulate((most + steps / LOOKAHEAD)[::-1])[::-1] - steps / LOOKAHEAD
    rising = np.minimum(np.minimum.accumulate(falling - steps / RECOVERY), gain_before) + steps / RECOVERY
    return np.where(rising > 1 - 1e-6, 1, rising)
