"""How each behaviour of weapon flies. A flight moves a shot through one tick, and says whether it goes on."""

import math
from collections.abc import Callable

import esper

from components.events import Beamed, Struck
from components.specs.weapon import Behaviour, WeaponSpec
from components.units import TICK, Point
from components.world.flag import Dropped
from components.world.projectile import Projectile
from systems.hits import burst, strike
from systems.homing import steered
from systems.laying import lay
from systems.movement.collision import FALL_DEPTH
from systems.shot_legs import NONE_NEAR
from systems.space import HITBOX_RADIUS, RigidBody, strides_for
from systems.swing import swing
from systems.targets import ShotHit, Targets, TickPart
from systems.tick import Tick
from systems.world import add, create, destroy, kept_until_change, query

WHOLE_TICK = TickPart(0.0, 1.0)
TICK_END = TickPart(1.0, 1.0)
AUDIBLE_BOUNCE = 2.0
MAX_IN_FLIGHT = 400  # more than all 16 fighters can fire in one tick

# In the steps of systems/workload.py. Plain flight is bounded by the count of shots alone.
BOUNCE_WORK = 1
HOMING_WORK = 10
BEAM_WORK = 2
NEW_BALL_WORK = 55
CROWD = 600  # strides of all the balls in a tick, for which each takes a step more: pymunk looks at them in pairs


def _stop_at(tick: Tick, hit: ShotHit, shot: Projectile, x: float, y: float) -> None:
    """On its way to (x, y)."""
    shot.x += (x - shot.x) * hit.share
    shot.y += (y - shot.y) * hit.share
    strike(tick, shot, hit.victim)


def _trace(
    tick: Tick, targets: Targets, shot: Projectile, speed: float, distance: float, path: list[Point] | None = None
) -> bool:
    """Sends the shot straight on, reflecting it off walls while it has bounces left.

    One with a `path` to note its turns in is a beam, which takes no time.
    """
    paths = targets.paths(shot.lag)
    reach = HITBOX_RADIUS + shot.spec.radius
    while speed:
        x, y, length, near, wall, normal_x, normal_y = tick.arena.shot_legs.next_leg(
            paths, shot.x, shot.y, shot.vx / speed, shot.vy / speed, distance, reach, shot.owner
        )
        if near != NONE_NEAR and (hit := targets.first_in_the_way(shot, x, y, TICK_END if path else WHOLE_TICK)):
            _stop_at(tick, hit, shot, x, y)
            return False
        shot.x = x
        shot.y = y
        if not wall:
            break
        tick.emit(Struck(shot.weapon, x, y, float(normal_x), float(normal_y)))
        if shot.bounces >= shot.spec.bounces:
            return False
        tick.work.spend(shot.owner, BOUNCE_WORK)
        shot.bounces += 1
        if path:
            path.append((x, y))
        if normal_x:
            shot.vx = -shot.vx
        else:
            shot.vy = -shot.vy
        distance -= length
    return True


def fly_bullet(tick: Tick, targets: Targets, _entity: int, shot: Projectile) -> bool:
    shot.vy -= shot.spec.gravity * TICK
    speed = math.hypot(shot.vx, shot.vy)
    return _trace(tick, targets, shot, speed, speed * TICK)


def fly_beam(tick: Tick, targets: Targets, _entity: int, shot: Projectile) -> bool:
    tick.work.spend(shot.owner, BEAM_WORK)
    path = [(shot.x, shot.y)]
    _trace(tick, targets, shot, math.hypot(shot.vx, shot.vy), shot.spec.range, path)
    tick.emit(Beamed(shot.owner, shot.weapon, (*path, (shot.x, shot.y))))
    return False


def fly_grenade(tick: Tick, targets: Targets, entity: int, shot: Projectile) -> bool:
    ball = esper.component_for_entity(entity, RigidBody)
    bursts = ball.knock > 0 and ball.knock >= shot.spec.burst_speed
    x, y = ball.knocked_at if bursts else ball.body.position
    if not tick.arena.physics.clear_line(shot.x, shot.y, x, y):
        # It sank into a wall, and a blast must not start in there.
        x, y = shot.x, shot.y
        ball.body.position = x, y
    if hit := targets.first_in_the_way(shot, x, y, WHOLE_TICK):
        _stop_at(tick, hit, shot, x, y)
        return False
    shot.x = x
    shot.y = y
    if bursts:
        return False
    if ball.knock > AUDIBLE_BOUNCE:
        shot.bounces += 1
        change = math.hypot(ball.vx - shot.vx, ball.vy - shot.vy) or 1.0
        tick.emit(Struck(shot.weapon, x, y, (ball.vx - shot.vx) / change, (ball.vy - shot.vy) / change))
    shot.vx, shot.vy = ball.vx, ball.vy
    return True


FLIGHTS: dict[Behaviour, Callable[[Tick, Targets, int, Projectile], bool]] = {
    "bullet": fly_bullet,
    "beam": fly_beam,
    "grenade": fly_grenade,
    "swing": swing,
}


def _home(tick: Tick, targets: Targets, entity: int, shot: Projectile) -> None:
    tick.work.spend(shot.owner, HOMING_WORK)
    at = shot.x, shot.y
    shot.vx, shot.vy = steered(tick.arena.physics, shot.spec, at, (shot.vx, shot.vy), targets.enemies_of(shot))
    if ball := esper.try_component(entity, RigidBody):
        ball.body.velocity = shot.vx, shot.vy
        ball.vx, ball.vy = ball.body.velocity


def _end(tick: Tick, entity: int, shot: Projectile) -> None:
    destroy(entity)
    if shot.spec.leaves:
        lay(tick, shot)
    elif shot.spec.blast_radius:
        burst(tick, shot)


def launch(shot: Projectile) -> int:
    entity = create(shot)
    spec = shot.spec
    if spec.behaviour == "grenade":
        add(entity, RigidBody((shot.x, shot.y), (shot.vx, shot.vy), spec.radius, spec.elasticity, spec.gravity))
    return entity


def may_launch(tick: Tick, owner: int, spec: WeaponSpec) -> bool:
    return spec.behaviour != "grenade" or tick.work.grants(("launches", owner), NEW_BALL_WORK)


class RigidBodies(esper.Processor):
    """Lets pymunk move the grenades and dropped flags."""

    def process(self, tick: Tick) -> None:
        if balls := _rigid_bodies():
            strides = strides_for(balls)
            work = round(strides * (1 + strides * len(balls) / CROWD))
            tick.work.spend("loads", work * len(query(RigidBody, Dropped)))
            for entity, (shot, _) in query(Projectile, RigidBody):
                if not tick.work.grants(("grenades", shot.owner), work):
                    destroy(entity)
            balls = _rigid_bodies()
        tick.space.fly(balls)


@kept_until_change(RigidBody)
def _rigid_bodies() -> list[RigidBody]:
    return [ball for _, ball in query(RigidBody)]


class Projectiles(esper.Processor):
    """Flies every shot, and bursts those that have come to their end. In a modded hail, the oldest vanish."""

    def process(self, tick: Tick) -> None:
        shots = query(Projectile)
        if not shots:
            return
        if len(shots) > MAX_IN_FLIGHT:
            for entity, _ in shots[:-MAX_IN_FLIGHT]:
                destroy(entity)
            shots = shots[-MAX_IN_FLIGHT:]
        targets = Targets(tick)
        work = tick.work
        next_tick = tick.now + 1
        for entity, shot in shots:
            if work.saved <= 0 and not work.allows(shot.owner):
                destroy(entity)
                continue
            spec = shot.spec
            going = FLIGHTS[spec.behaviour](tick, targets, entity, shot)
            if not going or next_tick >= shot.ends_at or shot.y < FALL_DEPTH:
                _end(tick, entity, shot)
            elif spec.turn_rate:
                _home(tick, targets, entity, shot)
