"""Where someone near the line of fire may be when a shot goes by."""

from functools import cached_property
from math import hypot
from typing import TYPE_CHECKING

from components.snapshot import FighterView
from components.units import TICK, TICK_RATE, Point, ticks
from systems.ai.tactics.ballistics import Leg

if TYPE_CHECKING:  # it loads numba
    from systems.ai.tactics.imagination import Imagination

STRAYING = 3.0  # tiles a second by which anyone may leave their expected course
STRAYING_AT_SPEED = 0.25  # and this share of their speed
LONGEST_DOUBT = 0.7  # seconds, past which a guess gets no worse
TICKS_FORESEEN = ticks(LONGEST_DOUBT)


class Bystander:
    """Good for one turn. Times are seconds from now."""

    def __init__(self, imagination: "Imagination", seen: FighterView, age: int, health: int) -> None:
        """`age` is the ticks since they were seen, and `health` is theirs as far as the bot knows."""
        self.health = health
        self._imagination = imagination
        self._seen = seen
        self._age = age
        self._straying = STRAYING + STRAYING_AT_SPEED * hypot(seen.motion.vx, seen.motion.vy)

    def place(self, seconds: float) -> Point:
        """If they press nothing new."""
        xs, ys = self._course
        tick = min(round(seconds * TICK_RATE), TICKS_FORESEEN)
        return xs[tick], ys[tick]

    def doubt(self, seconds: float) -> float:
        """Tiles by which they may have left that course."""
        return self._straying * min(self._age * TICK + seconds, LONGEST_DOUBT)

    def passed_by(self, leg: Leg) -> tuple[Point, float]:
        """Where and when the shot comes nearest to them."""
        _, seconds = leg.nearest(self.place(leg.begins))
        return leg.nearest(self.place(seconds))

    def is_clear_of(self, leg: Leg, margin: float) -> bool:
        """A quick test that spares most of the exact ones."""
        left, right, low, high = self._bounds
        x, y = leg.start
        end_x, end_y = leg.end
        if (x < left - margin and end_x < left - margin) or (x > right + margin and end_x > right + margin):
            return True
        return (y < low - margin and end_y < low - margin) or (y > high + margin and end_y > high + margin)

    @cached_property
    def _course(self) -> list[list[float]]:
        """Their x in each tick from now on, and their y."""
        since_seen = self._imagination.course(self._seen, self._age + TICKS_FORESEEN)
        return since_seen[self._age :].T.tolist()

    @cached_property
    def _bounds(self) -> tuple[float, float, float, float]:
        xs, ys = self._course
        return min(xs), max(xs), min(ys), max(ys)
