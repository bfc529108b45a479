"""A tremor of the view that dies away quickly. It moves the picture only, never the aim."""

import math

from components.units import Point

MOST = 0.4  # tiles
FADE_RATE = 11.0


class Shake:
    def __init__(self) -> None:
        self._strength = 0.0
        self._since = 0.0

    def _strength_at(self, now: float) -> float:
        return self._strength * math.exp(-FADE_RATE * (now - self._since))

    def add(self, now: float, tiles: float) -> None:
        self._strength = min(math.hypot(self._strength_at(now), tiles), MOST)
        self._since = now

    def offset(self, now: float, share: float) -> Point:
        reach = self._strength_at(now) * share
        return reach * math.sin(now * 71), reach * math.cos(now * 53)
