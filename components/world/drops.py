"""Things that leave another behind."""

from dataclasses import dataclass

from components.specs.base import quantity, setting
from components.specs.component import ComponentSpec
from components.units import ticks


@dataclass(frozen=True, slots=True)
class Drops:
    kind: str
    lasts: int  # ticks


@dataclass(frozen=True, slots=True)
class Expires:
    at: int


class DropsSpec(ComponentSpec):
    """When it is broken or taken, another thing appears in its place."""

    key = "drops"
    acts_at = ("used",)
    thing: str = setting(..., "What appears: a pickup, a weapon or a thing, by name.", max_length=60)
    lasts: float = quantity(15, 0.1, 600, "seconds", "Time until that vanishes, if it is left.")

    def make(self, x: float, y: float) -> Drops:
        return Drops(self.thing, ticks(self.lasts))
