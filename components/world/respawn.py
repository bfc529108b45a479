"""Things that come back."""

from dataclasses import dataclass

from components.seen import seen
from components.specs.base import quantity
from components.specs.component import ComponentSpec
from components.units import ticks


@dataclass(frozen=True, slots=True)
class Respawn:
    wait: int  # ticks


@seen(on_fighters=False)
@dataclass(frozen=True, slots=True)
class Gone:
    """Until it is back, the entity has only this and its Thing, so no other system meets it."""

    returns_at: float  # infinite for one that does not respawn


class RespawnSpec(ComponentSpec):
    """Once taken, broken or lost, it comes back where the map put it. One that was dropped in play does not."""

    key = "respawn"
    acts_at = ("used", "lost")
    after: float = quantity(15, 0.1, 600, "seconds", "Time until it comes back.")

    def make(self, x: float, y: float) -> Respawn:
        return Respawn(ticks(self.after))
