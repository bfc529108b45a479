"""Rearms a fighter who has nothing left to fight with."""

from collections.abc import Mapping

import esper

from components.config import Rules
from components.units import ticks
from systems.tick import Tick
from systems.weapons import take_in_hand


def awaited_weapons(ammo: Mapping[str, int], rules: Rules) -> list[str]:
    """The starting weapons that a fighter is waiting to have reloaded: none while it can still hurt someone."""
    if not rules.mode.dry_reload or 0 not in ammo.values():
        return []
    loaded = (rules.weapons[name] for name, shots in ammo.items() if shots)
    if any(weapon.damage or (weapon.blast_damage and weapon.blast_radius) for weapon in loaded):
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
