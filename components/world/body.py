"""What falls, and can be pushed."""

from collections import deque
from dataclasses import dataclass, field

from components.body import Motion
from components.specs.base import quantity
from components.specs.component import ComponentSpec
from components.units import MAX_LAG


@dataclass(slots=True)
class Body:
    motion: Motion
    before: Motion  # a tick ago
    push_x: float = 0.0  # taken by the next movement step
    push_y: float = 0.0
    knockback: float = 1.0  # the share of a blow's push that moves it
    # How the latest ticks left it, for shooters who see it late.
    trail: deque[Motion] = field(default_factory=lambda: deque(maxlen=MAX_LAG + 2))


@dataclass(frozen=True, slots=True)
class Perished:
    """It met a deadly tile, or fell out of the map, in this tick."""


class BodySpec(ComponentSpec):
    """It falls and slides as a fighter does, and is lost on a deadly tile or off the map. Fighters pass through it."""

    key = "body"
    ending = "lost"
    knockback: float = quantity(1, 0, 5, "times", "How hard a hit pushes it, against a fighter.")

    def make(self, x: float, y: float) -> Body:
        return Body(Motion(x, y), Motion(x, y), knockback=self.knockback)
