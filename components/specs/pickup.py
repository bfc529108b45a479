"""Things that lie on a map and come back on a timer."""

from components.specs.applicability import given, only
from components.specs.base import Named, quantity, setting


class PickupSpec(Named):
    """Something to pick up. A fighter who would gain nothing leaves it lying."""

    health: int = quantity(0, 0, 1000, "points", "Health given, up to the mode's full health.")
    armour: int = quantity(0, 0, 1000, "points", "Armour given, up to the mode's most.")
    weapon: str | None = setting(None, "A weapon given, with full ammunition.", max_length=60)
    effect: str | None = setting(None, "An effect given, by its name in effects/.", max_length=60)
    seconds: float = quantity(10, 0, 600, "seconds", "How long the effect lasts. 0 is for the rest of that life.")
    respawn: float = quantity(15, 0.1, 600, "seconds", "Time until it comes back.")
    sprite: str | None = setting(None, "Its picture, by its name in sprites/; else its weapon's.", max_length=60)

    applicability = (only("seconds", given("effect"), "the wait for it to come back is `respawn`"),)
