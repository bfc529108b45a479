"""Things that are set off by an enemy who comes near."""

from dataclasses import dataclass
from typing import Literal

from components.seen import seen
from components.specs.base import quantity
from components.specs.component import ComponentSpec
from components.units import ticks


@seen("state", on_fighters=False)
@dataclass(slots=True)
class Proximity:
    radius: float
    ticks_left: int  # of arming, or of the fuse
    fuse: int  # ticks
    state: Literal["arming", "armed", "tripped"] = "arming"


class ProximitySpec(ComponentSpec):
    """It is used up when an enemy of whoever left it comes near. Anyone sets off one that the map placed."""

    key = "proximity"
    ending = "used"
    excludes = ("flag",)
    radius: float = quantity(1.7, 0.5, 10, "tiles", "How near a fighter's middle must come, with no wall between.")
    arms_after: float = quantity(1, 0, 60, "seconds", "Time for which it is harmless at first.")
    fuse: float = quantity(0.1, 0, 10, "seconds", "Time from being set off to being used up.")

    def make(self, x: float, y: float) -> Proximity:
        return Proximity(self.radius, ticks(self.arms_after), ticks(self.fuse))
