"""The order in which weapons are listed and cycled through."""

from collections.abc import Iterable

from components.config import Rules


def in_slot_order(names: Iterable[str], rules: Rules) -> list[str]:
    """By slot, then by name. Weapons that the rules do not know are left out."""
    known = rules.weapons.keys() & names
    return sorted(known, key=lambda name: (rules.weapons[name].slot, name))
