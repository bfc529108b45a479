"""The respawn key: a way out for the trapped, which never takes a kill from an enemy."""

import math

import esper

from components.body import Motion
from components.command import RESPAWN_HOLD
from components.events import GAVE_UP
from components.units import VIEW_WIDTH, ticks
from components.world.arsenal import Arsenal
from components.world.body import Body
from components.world.health import Health
from components.world.player import Controls, Player
from components.world.projectile import Projectile
from systems.carrying import forfeit_load_of
from systems.health import kill, pusher
from systems.players import are_enemies, part_of, players
from systems.roles import figures_for
from systems.spawn_choice import shun_last_spawn
from systems.tick import Tick
from systems.world import query

FIRED_LATELY = ticks(3)
THREAT_RANGE = VIEW_WIDTH / 2


class GivingUp(esper.Processor):
    """Kills a fighter who has held the respawn key. Their flag goes home, and they wait longer than the killed do."""

    def process(self, tick: Tick) -> None:
        if not tick.in_play:
            return
        leaving = []
        for entity, (player, controls, body) in query(Player, Controls, Body):
            if not controls.command.respawn:
                controls.respawn_held = 0
                continue
            controls.respawn_held += 1
            if controls.respawn_held >= RESPAWN_HOLD:
                leaving.append((entity, player, _earner(tick, player.number, body.motion)))
        for entity, player, earner in leaving:
            forfeit_load_of(tick, player.number)
            shun_last_spawn(tick, player)
            kill(tick, entity, player, earner, GAVE_UP, penalty=tick.arena.rules.mode.give_up_penalty)


def _earner(tick: Tick, player: int, here: Motion) -> int:
    """The enemy with the best claim to the kill, or the player themselves if there is none."""
    claims = (pusher(tick, player), _wounder(tick, player), _attacker(tick, player, here))
    return next((enemy for enemy in claims if enemy is not None), player)


def _wounder(tick: Tick, player: int) -> int | None:
    health = part_of(player, Health)
    full_health = figures_for(tick, players()[player]).health
    return health.wounded_by if health and health.points < full_health else None


def _attacker(tick: Tick, player: int, here: Motion) -> int | None:
    """The enemy behind the nearest threat: a shot in the air, or a gun in sight that has just been fired."""
    threats = [(shot.x, shot.y, shot.owner) for _, shot in query(Projectile)]
    for _, (other, body, arsenal) in query(Player, Body, Arsenal):
        there = body.motion
        is_firing = tick.now - arsenal.fired_at <= FIRED_LATELY
        if is_firing and tick.arena.physics.clear_line(here.x, here.y, there.x, there.y):
            threats.append((there.x, there.y, other.number))
    hostile = [(math.hypot(x - here.x, y - here.y), owner) for x, y, owner in threats if are_enemies(owner, player)]
    distance, nearest = min(hostile, default=(math.inf, None))
    return nearest if distance <= THREAT_RANGE else None
