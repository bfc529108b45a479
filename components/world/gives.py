"""What a thing gives to a fighter who touches it."""

from dataclasses import dataclass

from components.specs.applicability import given, only
from components.specs.base import quantity, setting
from components.specs.component import ComponentSpec


@dataclass(frozen=True, slots=True)
class Gives:
    health: int
    armour: int
    weapon: str | None
    effect: str | None
    seconds: float


class GivesSpec(ComponentSpec):
    """A fighter who touches it takes it, unless they would gain nothing."""

    key = "gives"
    ending = "used"
    health: int = quantity(0, 0, 1000, "points", "Health given, up to the mode's full health.")
    armour: int = quantity(0, 0, 1000, "points", "Armour given, up to the mode's most.")
    weapon: str | None = setting(None, "A weapon given, with full ammunition.", max_length=60)
    effect: str | None = setting(None, "An effect given, by its name in effects/.", max_length=60)
    seconds: float = quantity(10, 0, 600, "seconds", "How long the effect lasts. 0 is for the rest of that life.")

    applicability = (only("seconds", given("effect"), "a weapon, health and armour are kept for the whole life"),)

    def make(self, x: float, y: float) -> Gives:
        return Gives(self.health, self.armour, self.weapon, self.effect, self.seconds)
