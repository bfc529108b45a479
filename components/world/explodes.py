"""Things that end in a blast."""

from dataclasses import dataclass

from components.specs.base import setting
from components.specs.component import ComponentSpec


@dataclass(frozen=True, slots=True)
class Explodes:
    weapon: str


@dataclass(frozen=True, slots=True)
class Detonation:
    """An entity of its own, from the thing's end until its blast. So a chain of them takes a tick for each link."""

    x: float
    y: float
    weapon: str
    by: int | None  # who broke it or left it, if anyone did
    shot: int  # of theirs, that a hit counts for; 0 for none


class ExplodesSpec(ComponentSpec):
    """When it is broken, set off or taken, it blasts. The kills go to whoever broke it, else to whoever left it."""

    key = "explodes"
    acts_at = ("used",)
    weapon: str = setting(
        "grenade", "The weapon whose blast it has, unless it was left by one with a blast.", max_length=60
    )

    def make(self, x: float, y: float) -> Explodes:
        return Explodes(self.weapon)
