"""What makes a weapon's figures unusable, or idle."""

from collections.abc import Iterator

from components.specs.weapon import WeaponSpec
from game.content.nodes import Route
from game.content.problems import quoted
from systems.layout import FLAGS


def weapon_faults(weapon: WeaponSpec) -> Iterator[tuple[Route, str, bool]]:
    if weapon.leaves in FLAGS:
        yield ("leaves",), "a flag cannot be left by a weapon; name something else", False
    if weapon.turn_rate and weapon.behaviour in ("beam", "swing"):
        text = f"a {quoted(weapon.behaviour)} has no flight in which to turn; remove this, or use `bullet`"
        yield ("turn_rate",), text, True
