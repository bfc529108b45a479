"""When a fighter has nothing left to fight with."""

from collections.abc import Mapping

from components.config import Rules
from components.specs.weapon import WeaponSpec


def does_harm(weapon: WeaponSpec) -> bool:
    return bool(weapon.damage or (weapon.blast_damage and weapon.blast_radius))


def can_run_dry(rules: Rules) -> bool:
    starting = (rules.weapons[name] for name in rules.mode.weapons)
    return not any(does_harm(weapon) and not weapon.ammo for weapon in starting)


def awaited_weapons(ammo: Mapping[str, int], rules: Rules) -> list[str]:
    """The starting weapons that a fighter is waiting to have reloaded: none while it can still hurt someone."""
    if not rules.mode.dry_reload or 0 not in ammo.values():
        return []
    if any(does_harm(rules.weapons[name]) for name, shots in ammo.items() if shots):
        return []
    return [name for name in rules.mode.weapons if ammo.get(name) == 0]
