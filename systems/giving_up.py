"""The respawn key: a way out for the trapped, which never takes a kill from an enemy."""

import math

import esper

from components.command import RESPAWN_HOLD
from components.events import GAVE_UP
from components.player import Fighter
from components.projectile import Projectile
from components.units import VIEW_WIDTH, ticks
from systems.flags import forfeit_flag_of
from systems.health import kill, pusher
from systems.spawning import shun_last_spawn
from systems.tick import Tick, in_id_order

FIRED_LATELY = ticks(3)
THREAT_RANGE = VIEW_WIDTH / 2


class GivingUp(esper.Processor):
    """Kills a fighter who has held the respawn key. Their flag goes home, and they wait longer than the killed do."""

    def process(self, tick: Tick) -> None:
        if tick.phase in ("countdown", "over"):
            return
        leaving = []
        for fighter in tick.fighters.values():
            health = fighter.health
            health.respawn_held = health.respawn_held + 1 if fighter.controls.command.respawn else 0
            if health.respawn_held >= RESPAWN_HOLD:
                leaving.append((fighter, _earner(tick, fighter)))
        for fighter, earner in leaving:
            forfeit_flag_of(tick, fighter.player.number)
            shun_last_spawn(tick, fighter.player)
            kill(tick, fighter, earner, GAVE_UP, penalty=tick.arena.rules.mode.give_up_penalty)


def _earner(tick: Tick, fighter: Fighter) -> int:
    """The enemy with the best claim to the kill, or the fighter itself if there is none."""
    claims = (pusher(tick, fighter), _wounder(tick, fighter), _attacker(tick, fighter))
    return next((enemy for enemy in claims if enemy is not None), fighter.player.number)


def _wounder(tick: Tick, fighter: Fighter) -> int | None:
    is_wounded = fighter.health.points < tick.arena.rules.mode.health
    return fighter.health.wounded_by if is_wounded else None


def _attacker(tick: Tick, fighter: Fighter) -> int | None:
    """The enemy behind the nearest threat: a shot in the air, or a gun in sight that has just been fired."""
    here = fighter.body.motion
    threats = [(shot.x, shot.y, shot.owner) for _, shot in in_id_order(Projectile)]
    for number, other in tick.fighters.items():
        there = other.body.motion
        is_firing = tick.now - other.arsenal.fired_at <= FIRED_LATELY
        if is_firing and tick.arena.physics.clear_line(here.x, here.y, there.x, there.y):
            threats.append((there.x, there.y, number))
    hostile = [
        (math.hypot(x - here.x, y - here.y), number)
        for x, y, number in threats
        if tick.are_enemies(number, fighter.player.number)
    ]
    distance, nearest = min(hostile, default=(math.inf, None))
    return nearest if distance <= THREAT_RANGE else None
