"""What makes a weapon's figures unusable."""

from collections.abc import Iterator

from components.specs.weapon import WeaponSpec
from game.content.nodes import Route
from systems.layout import FLAGS


def weapon_faults(weapon: WeaponSpec) -> Iterator[tuple[Route, str, bool]]:
    if weapon.leaves in FLAGS:
        yield ("leaves",), "a flag cannot be left by a weapon; name something else", False
