"""The blows of a shot that strikes, and of a blast."""

import math

from components.events import Blasted
from components.units import Point
from components.world.health import Blow
from components.world.projectile import Projectile
from components.world.thing import Thing
from systems.targets import all_targets, is_of_its_side, motion_as_seen
from systems.tick import Tick
from systems.world import create


def strike(shot: Projectile, victim: int) -> None:
    speed = math.hypot(shot.vx, shot.vy) or 1.0
    dx, dy = shot.vx / speed, shot.vy / speed
    _deal(shot, victim, shot.spec.damage, shot.spec.knockback, (dx, dy))


def burst(tick: Tick, shot: Projectile) -> None:
    """Sets off the shot's blast, if it has one. Walls shelter those behind them."""
    spec = shot.spec
    if not spec.blast_radius:
        return
    tick.emit(Blasted(shot.owner, shot.weapon, shot.x, shot.y))
    for _, entity, player, place, owner in all_targets():
        if is_of_its_side(owner, shot):
            continue
        is_own = player == shot.owner
        at = place if isinstance(place, Thing) else motion_as_seen(place, 0 if is_own else shot.lag)
        distance = math.hypot(at.x - shot.x, at.y - shot.y)
        if distance < spec.blast_radius and tick.arena.physics.clear_line(at.x, at.y, shot.x, shot.y):
            force = spec.blast_force(distance)
            dx, dy = ((at.x - shot.x) / distance, (at.y - shot.y) / distance) if distance else (0.0, 1.0)
            share = spec.self_damage if is_own else 1
            damage = spec.blast_damage * force * share
            push = spec.blast_push * force
            _deal(shot, entity, damage, push, (dx, dy), afflicts=share > 0)


def _deal(shot: Projectile, victim: int, damage: float, push: float, way: Point, afflicts: bool = True) -> None:
    create(Blow(victim, shot.owner, shot.weapon, shot.shot, damage, push, *way, afflicts, shot.bounces > 0))
