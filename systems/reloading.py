"""Rearms a fighter who has nothing left to fight with."""

import esper

from components.units import ticks
from components.world.arsenal import Arsenal
from components.world.body import Body
from components.world.player import Player
from systems.ammunition import awaited_weapons
from systems.tick import Tick
from systems.weapons import take_in_hand
from systems.world import query


class DryReload(esper.Processor):
    """Loads the starting weapons afresh for a fighter who has been dry for a while."""

    def process(self, tick: Tick) -> None:
        for _, (player, body, arsenal) in query(Player, Body, Arsenal):
            rules = tick.arena.rules_for(player.record.role)
            awaited = awaited_weapons(arsenal.ammo, rules)
            arsenal.dry_for = arsenal.dry_for + 1 if awaited else 0
            if arsenal.dry_for > ticks(rules.mode.dry_reload):
                arsenal.ammo = arsenal.ammo | {name: rules.weapons[name].ammo for name in awaited}
                arsenal.dry_for = 0
                if not arsenal.ammo[arsenal.weapon]:
                    take_in_hand(tick, player, body, arsenal, awaited[0])
