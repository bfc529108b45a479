from dataclasses import dataclass

from components.seen import seen
from components.specs.base import quantity
from components.specs.component import ComponentSpec
from components.units import ticks


@seen("ticks_left")
@dataclass(slots=True)
class Fuse:
    ticks_left: int


class FuseSpec(ComponentSpec):
    """It is used up after a time."""

    key = "fuse"
    ending = "used"
    seconds: float = quantity(5, 0.1, 60, "seconds", "How long it burns.")

    def make(self, x: float, y: float) -> Fuse:
        return Fuse(ticks(self.seconds))
