"""Rearms a fighter who has nothing left to fight with."""

from collections.abc import Mapping

import esper

from components.config import Rules
from components.specs.weapon import WeaponSpec
from components.units import ticks
from systems.tick import Tick
from systems.weapons import take_in_hand


def _hurts(weapon: WeaponSpec) -> bool:
    return bool(weapon.damage or (weapon.blast_damage and weapon.blast_radius))


def can_run_dry(rules: Rules) -> bool:
    starting = (rules.weapons[name] for name in rules.mode.weapons)
    return not any(_hurts(weapon) and not weapon.ammo for weapon in starting)


def awaited_weapons(ammo: Mapping[str, int], rules: Rules) -> list[str]:
    """The starting weapons that a fighter is waiting to have reloaded: none while it can still hurt someone."""
    if not rules.mode.dry_reload or 0 not in ammo.values():
        return []
    if any(_hurts(rules.weapons[name]) for name, shots in ammo.items() if shots):
        return []
    return [name for name in rules.mode.weapons if ammo.get(name) == 0]


class DryReload(esper.Processor):
    """Loads the starting weapons afresh for a fighter who has been dry for a while."""

    def process(self, tick: Tick) -> None:
        rules = tick.arena.rules
        for fighter in tick.fighters.values():
            arsenal = fighter.arsenal
            awaited = awaited_weapons(arsenal.ammo, rules)
            arsenal.dry_for = arsenal.dry_for + 1 if awaited else 0
            if arsenal.dry_for > ticks(rules.mode.dry_reload):
                arsenal.ammo = arsenal.ammo | {name: rules.weapons[name].ammo for name in awaited}
                arsenal.dry_for = 0
                if not arsenal.ammo[arsenal.weapon]:
                    take_in_hand(tick, fighter, awaited[0])
