"""What makes a weapon's figures unusable."""

from collections.abc import Iterator

from components.specs.weapon import WeaponSpec
from systems.layout import FLAGS
from systems.phrases.flaws import Flaw


def weapon_faults(weapon: WeaponSpec) -> Iterator[Flaw]:
    if weapon.leaves in FLAGS:
        yield Flaw(("leaves",), "a flag cannot be left by a weapon; name something else")
