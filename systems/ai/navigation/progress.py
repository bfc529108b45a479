"""Notices when a bot is getting no nearer to its goal."""

import math

from components.units import Point, ticks
from systems.ai.navigation.sites import NOWHERE

REAL_GAIN = 0.15  # seconds of cost to go
GRACE = ticks(0.3)
PATIENCE = ticks(1.6)
IDLE_PATIENCE = ticks(0.2)
FULL_EFFORT_WEIGHT = 1.0
LEAST_EFFORT_WEIGHT = 0.3
WEIGHT_LOST_A_TICK = 0.014  # without progress
TICKS_AN_IDLE_TURN = 4  # how much longer it seems to have waited


class RouteProgress:
    """Starts afresh with each route."""

    def __init__(self, now: int) -> None:
        self._best = math.inf
        self._best_at = now
        self._idle_turns = 0
        self.node = NOWHERE  # where it last was while still getting somewhere
        self.setbacks: list[Point] = []  # where plans went badly wrong

    def note(self, now: int, cost: float, node: int, settled: bool, idle: bool) -> None:
        """`settled` means that it stands or hangs at `node`; `idle`, that it has found nothing worth doing."""
        self._idle_turns = self._idle_turns + 1 if idle else 0
        gained = cost < self._best - REAL_GAIN
        if gained:
            self._best = cost
            self._best_at = now
        if idle or (gained and (settled or self.node == NOWHERE)):
            self.node = node

    def has_stalled(self, now: int) -> bool:
        return now - self._best_at > PATIENCE or self._idle_turns > IDLE_PATIENCE

    def effort_weight(self, now: int) -> float:
        """The weight of effort against cost to go. The longer it gets nowhere, the more any way on will do."""
        waited = now - self._best_at - GRACE + TICKS_AN_IDLE_TURN * self._idle_turns
        return max(FULL_EFFORT_WEIGHT - WEIGHT_LOST_A_TICK * max(waited, 0), LEAST_EFFORT_WEIGHT)
