"""Bringing fighters into the arena, and taking them out."""

import esper

from components.autopilot import Autopilot
from components.events import Spawned
from components.units import BODY_HALF, ticks
from components.world.arsenal import ENDLESS, Arsenal
from components.world.body import Body
from components.world.health import Health
from components.world.hook import Hook
from components.world.player import Controls, Player, Respawning
from systems.effects import protect
from systems.spawn_choice import free_place_at, safest_spawn
from systems.tick import Tick
from systems.world import add, query, remove, strip

OUTLAST_A_LIFE = (Player, Controls, Autopilot)


def despawn(tick: Tick, entity: int, player: Player, penalty: float = 0.0) -> None:
    """`penalty` is seconds added to the wait for the next spawn."""
    strip(entity, keeping=OUTLAST_A_LIFE)
    wait = tick.arena.objective.respawn_wait(player.record)
    if wait is not None:
        add(entity, Respawning())
        player.record = player.record._replace(respawn_at=tick.now + ticks(wait + penalty))


def spawn(tick: Tick, entity: int, player: Player, controls: Controls) -> None:
    rules = tick.arena.rules
    spot = safest_spawn(tick, player)
    x, y = free_place_at(tick, spot)
    on_ground = int(y % 1 == BODY_HALF)
    motion = tick.arena.physics.at_rest(x, y, controls.command)._replace(on_ground=on_ground)
    ammo = {name: rules.weapons[name].ammo or ENDLESS for name in rules.mode.weapons}
    remove(entity, Respawning)
    add(entity, Body(motion, motion), Health(rules.mode.health), Hook(), Arsenal(next(iter(ammo), ""), ammo))
    begins = max(tick.now, tick.starts_at)
    protect(tick, entity, until=begins + ticks(rules.mode.spawn_protection))
    controls.respawn_held = 0
    player.life += 1
    player.spawned = spot, begins
    tick.emit(Spawned(player.number, x, y))


class Spawning(esper.Processor):
    """Brings back each player whose wait is over."""

    def process(self, tick: Tick) -> None:
        for entity, (player, controls, _) in query(Player, Controls, Respawning):
            if tick.now >= player.record.respawn_at and tick.phase != "over":
                spawn(tick, entity, player, controls)
