"""What a shot touches, and what a blast reaches."""

import math

from components.events import Blasted
from components.health import Blow
from components.player import Fighter
from components.projectile import Projectile
from components.units import Point
from systems.space import HITBOX_RADIUS
from systems.tick import Tick


def path_as_seen(tick: Tick, fighter: Fighter, lag: int) -> tuple[Point, Point]:
    """Where the fighter began and ended this tick, for a shooter who sees it `lag` ticks late."""
    if 0 < lag < len(tick.past):
        number = fighter.player.number
        before = tick.past[-lag - 1].get(number)
        after = tick.past[-lag].get(number)
        if before and after and before.life == fighter.player.life:
            return before.motion.position, after.motion.position
    return fighter.body.before[:2], fighter.body.motion.position


def first_in_the_way(
    tick: Tick, shot: Projectile, x: float, y: float, during: tuple[float, float]
) -> tuple[float, Fighter] | None:
    """The share of the way to (x, y) at which the shot first touches a fighter, and who that is.

    `during` is the part of the tick that the way takes. Both shot and fighters are swept, so neither can slip
    through the other. Shots pass their owner, and team-mates too unless friendly fire is on.
    """
    if shot.lag not in tick.sweeps:
        sweeps = tick.sweeps[shot.lag] = []
        for fighter in tick.fighters.values():
            (x0, y0), (x1, y1) = path_as_seen(tick, fighter, shot.lag)
            sweeps.append((x0, y0, x1 - x0, y1 - y0, fighter))
    mode = tick.arena.rules.mode
    reach = HITBOX_RADIUS + shot.spec.radius
    begins, ends = during
    first: tuple[float, Fighter] | None = None
    for from_x, from_y, moved_x, moved_y, fighter in tick.sweeps[shot.lag]:
        start_x = shot.x - from_x - moved_x * begins
        end_x = x - from_x - moved_x * ends
        if (start_x > reach and end_x > reach) or (start_x < -reach and end_x < -reach):
            continue
        start_y = shot.y - from_y - moved_y * begins
        end_y = y - from_y - moved_y * ends
        if (start_y > reach and end_y > reach) or (start_y < -reach and end_y < -reach):
            continue
        number = fighter.player.number
        if number == shot.owner or not (mode.friendly_fire or tick.are_enemies(shot.owner, number)):
            continue
        share = tick.space.sweep((start_x, start_y), (end_x, end_y), shot.spec.radius)
        if share is not None and (first is None or share < first[0]):
            first = share, fighter
    return first


def strike(tick: Tick, shot: Projectile, victim: Fighter) -> None:
    speed = math.hypot(shot.vx, shot.vy) or 1.0
    blow = Blow(
        shot.owner, shot.weapon, shot.shot, shot.spec.damage, shot.spec.knockback, shot.vx / speed, shot.vy / speed
    )
    tick.blows.append((victim, blow))


def burst(tick: Tick, shot: Projectile) -> None:
    """Sets off the shot's blast, if it has one. Walls shelter those behind them."""
    spec = shot.spec
    if not spec.blast_radius:
        return
    tick.emit(Blasted(shot.owner, shot.weapon, shot.x, shot.y))
    for number, fighter in tick.fighters.items():
        x, y = path_as_seen(tick, fighter, 0 if number == shot.owner else shot.lag)[1]
        distance = math.hypot(x - shot.x, y - shot.y)
        if distance < spec.blast_radius and tick.arena.physics.clear_line(x, y, shot.x, shot.y):
            force = spec.blast_force(distance)
            dx, dy = ((x - shot.x) / distance, (y - shot.y) / distance) if distance else (0.0, 1.0)
            damage = spec.blast_damage * force * (spec.self_damage if number == shot.owner else 1)
            blow = Blow(shot.owner, shot.weapon, shot.shot, damage, spec.blast_push * force, dx, dy)
            tick.blows.append((fighter, blow))
