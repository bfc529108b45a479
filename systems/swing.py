"""A weapon that is swung: it hits, at once, all that is within its reach and arc."""

import math

from components.events import Struck
from components.specs.weapon import WeaponSpec
from components.world.projectile import Projectile
from systems.hits import strike
from systems.space import HITBOX_RADIUS
from systems.targets import Targets
from systems.tick import Tick

LIFT = 0.5  # added to the upward part of its push, so that the floor's grip does not swallow it
HEAD_GAP = 0.05  # tiles between its head and a wall
TARGET_WORK = 2  # in the steps of systems/workload.py


def is_swept(spec: WeaponSpec, aim: float, dx: float, dy: float) -> bool:
    """Whether a swing touches a fighter who is `dx`, `dy` from its user."""
    distance = math.hypot(dx, dy)
    if distance <= HITBOX_RADIUS:
        return True
    off_aim = abs(math.remainder(math.atan2(dy, dx) - aim, math.tau))
    half_width = math.radians(spec.arc) / 2 + math.asin(HITBOX_RADIUS / distance)
    return distance <= spec.reach + HITBOX_RADIUS and off_aim <= half_width


def swing(tick: Tick, targets: Targets, _entity: int, shot: Projectile) -> bool:
    physics = tick.arena.physics
    aim = math.atan2(shot.vy, shot.vx)
    for victim, (x, y) in targets.open_to(shot, shot.spec.reach + HITBOX_RADIUS):
        if not tick.work.grants(shot.owner, TARGET_WORK):
            break
        dx = x - shot.x
        dy = y - shot.y
        if is_swept(shot.spec, aim, dx, dy) and physics.clear_line(shot.x, shot.y, x, y):
            away = math.atan2(dy, dx) if dx or dy else aim
            shot.vx = math.cos(away)
            shot.vy = math.sin(away) + LIFT
            strike(tick, shot, victim)
    _land_head(tick, shot, aim)
    return False


def _land_head(tick: Tick, shot: Projectile, aim: float) -> None:
    """At full reach or on a wall, which is where any blast starts."""
    dx = math.cos(aim)
    dy = math.sin(aim)
    wall = tick.arena.physics.cast(shot.x, shot.y, dx, dy, shot.spec.reach)
    way = max(wall.distance - HEAD_GAP, 0.0) if wall else shot.spec.reach
    shot.x += dx * way
    shot.y += dy * way
    if wall:
        tick.emit(Struck(shot.weapon, shot.x, shot.y, float(wall.normal_x), float(wall.normal_y)))
