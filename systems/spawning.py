"""Bringing fighters into the arena, and taking them out."""

import esper

from components.autopilot import Autopilot
from components.events import Spawned
from components.tiles import NO_LANDING
from components.units import BODY_HALF, Point, ticks
from components.world.body import Body
from components.world.health import Health
from components.world.hook import Hook
from components.world.player import Controls, Player, Respawning
from systems.effects import protect
from systems.players import player_entities
from systems.roles import figures_for, starting_arsenal, wait_to_spawn, wear_role
from systems.rules.counters import restarted
from systems.spawn_choice import free_place_at, safest_spawn
from systems.tick import Tick
from systems.world import add, query, remove, strip

OUTLAST_A_LIFE = (Player, Controls, Autopilot)


def despawn(tick: Tick, entity: int, player: Player, penalty: float = 0.0) -> None:
    """`penalty` is seconds added to the wait for the next spawn."""
    player.fell = esper.component_for_entity(entity, Body).motion.position
    player.fell_at = tick.now
    strip(entity, keeping=OUTLAST_A_LIFE)
    if player.record.lives:
        wait_to_spawn(tick, entity, player, penalty)


def spawn(tick: Tick, entity: int, player: Player, controls: Controls, at: Point | None = None) -> None:
    """At a spawn, unless `at` is a place from which a fighter would land safely."""
    mode = figures_for(tick, player)
    begins = max(tick.now, tick.starts_at)
    if at is None or not _is_safe(tick, *at):
        spot = safest_spawn(tick, player)
        at = free_place_at(tick, spot)
        player.spawned = spot, begins
    x, y = at
    on_ground = int(y % 1 == BODY_HALF)
    motion = tick.arena.physics.at_rest(x, y, controls.command)._replace(on_ground=on_ground)
    remove(entity, Respawning)
    add(entity, Body(motion, motion), Health(mode.health), Hook(), starting_arsenal(tick, player))
    protect(tick, entity, until=begins + ticks(mode.spawn_protection))
    wear_role(tick, entity, player)
    if player.record.counters:
        player.record = player.record._replace(counters=restarted(mode, player.record.counters, ("life",)))
    controls.respawn_held = 0
    player.life += 1
    tick.emit(Spawned(player.number, x, y))


def set_down(tick: Tick, number: int, x: float, y: float) -> None:
    """Sets a living fighter down at rest; at a spawn if that place is inside a wall."""
    if parts := esper.try_components(player_entities().get(number, 0), Player, Controls, Body):
        player, controls, body = parts
        if not tick.arena.physics.fits(x, y):
            x, y = free_place_at(tick, safest_spawn(tick, player))
        body.motion = body.before = tick.arena.physics.at_rest(x, y, controls.command)


def _is_safe(tick: Tick, x: float, y: float) -> bool:
    layout = tick.arena.layout
    if not (0 <= x < layout.width and 0 <= y < layout.height and tick.arena.physics.fits(x, y)):
        return False
    return layout.terrain.landing_rows.item(int(y), int(x)) != NO_LANDING


class Spawning(esper.Processor):
    """Brings back each player whose wait is over."""

    def process(self, tick: Tick) -> None:
        for entity, (player, controls, _) in query(Player, Controls, Respawning):
            if tick.now >= player.record.respawn_at and tick.phase != "over":
                spawn(tick, entity, player, controls)
