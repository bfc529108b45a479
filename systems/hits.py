"""The blows of a shot that strikes, and of a blast."""

import math

from components.events import Blasted
from components.units import Point
from components.world.health import Blow
from components.world.projectile import Projectile
from components.world.thing import Thing
from systems.targets import Target, all_targets, is_of_its_side, motion_as_seen
from systems.tick import Tick
from systems.world import create

# In the steps of systems/workload.py.
BLOW_WORK = 18
BLAST_WORK = 10
THING_WORK = 1  # for each that a blast might reach


def strike(tick: Tick, shot: Projectile, victim: int) -> None:
    speed = math.hypot(shot.vx, shot.vy) or 1.0
    dx, dy = shot.vx / speed, shot.vy / speed
    _deal(tick, shot, victim, shot.spec.damage, shot.spec.knockback, (dx, dy))


def burst(tick: Tick, shot: Projectile) -> None:
    """Sets off the shot's blast, if it has one. Walls shelter those behind them."""
    if not shot.spec.blast_radius:
        return
    tick.emit(Blasted(shot.owner, shot.weapon, shot.x, shot.y))
    tick.work.spend(shot.owner, BLAST_WORK)
    for target in all_targets():
        # Fighters come first, and are few. Things may be so many that one blast is too much work.
        if target.player is None and not tick.work.grants(shot.owner, THING_WORK):
            return
        if not is_of_its_side(target.owner, shot):
            _blast(tick, shot, target)


def _blast(tick: Tick, shot: Projectile, target: Target) -> None:
    spec = shot.spec
    is_own = target.player == shot.owner
    place = target.place
    at = place if isinstance(place, Thing) else motion_as_seen(place, 0 if is_own else shot.lag)
    distance = math.hypot(at.x - shot.x, at.y - shot.y)
    if distance < spec.blast_radius and tick.arena.physics.clear_line(at.x, at.y, shot.x, shot.y):
        force = spec.blast_force(distance)
        way = ((at.x - shot.x) / distance, (at.y - shot.y) / distance) if distance else (0.0, 1.0)
        share = spec.self_damage if is_own else 1
        damage = spec.blast_damage * force * share
        _deal(tick, shot, target.entity, damage, spec.blast_push * force, way, afflicts=share > 0)


def _deal(
    tick: Tick, shot: Projectile, victim: int, damage: float, push: float, way: Point, afflicts: bool = True
) -> None:
    tick.work.spend(shot.owner, BLOW_WORK)
    create(Blow(victim, shot.owner, shot.weapon, shot.shot, damage, push, *way, afflicts, shot.bounces > 0))
