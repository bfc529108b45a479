"""Things that fighters carry."""

from dataclasses import dataclass
from typing import Literal

from components.seen import Audience, seen
from components.specs.base import quantity, setting
from components.specs.component import ComponentSpec
from components.units import Team, ticks


@seen(by=Audience.EVERYONE, on_fighters=False)
@dataclass(frozen=True, slots=True)
class Portable:
    returns_after: int  # ticks
    side: Team  # which alone may carry it; "" for anyone


class PortableSpec(ComponentSpec):
    """Whoever touches it with free hands carries it until they die. Everyone knows where it is."""

    key = "portable"
    excludes = ("body", "health", "gives", "flag")
    returns_after: float = quantity(20, 1, 600, "seconds", "Time that it lies dropped before it goes home.")
    side: Literal["red", "blue"] | None = setting(None, "The only side that can pick it up.")

    def make(self, x: float, y: float) -> Portable:
        return Portable(ticks(self.returns_after), self.side or "")
