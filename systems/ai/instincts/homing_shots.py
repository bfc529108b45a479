"""Whether a shot that turns after the bot, or is slow enough to watch, will catch it."""

from math import dist, inf

from components.snapshot import ProjectileView
from components.units import BODY_HALF, TICK, Point, ticks
from systems.ai.mind import Mind
from systems.ai.tactics.armoury import Gun
from systems.ai.tactics.ballistics import Leg
from systems.homing import steered

LOOK_AHEAD = ticks(0.6)
MOST_WATCHED = 2  # shots, the nearest first
STRIDE = 3  # ticks of flight in one step of the sum
GRAZE = 0.35  # tiles of miss that it does not trust


def seconds_until_caught(mind: Mind) -> float:
    """If it keeps to its plan. Infinite if every such shot in view will miss, or meet a wall first."""
    shots = [shot for shot in mind.seen.projectiles if _is_worth_watching(mind, shot)]
    if not shots:
        return inf
    shots.sort(key=lambda shot: mind.distance((shot.x, shot.y)))
    return min(_caught_in(mind, shot, mind.guns[shot.weapon]) for shot in shots[:MOST_WATCHED])


def _is_worth_watching(mind: Mind, shot: ProjectileView) -> bool:
    gun = mind.guns.get(shot.weapon)
    if gun is None:
        return False
    return gun.homes or (gun.is_slow and (mind.x - shot.x) * shot.vx + (mind.y - shot.y) * shot.vy > 0)


def _caught_in(mind: Mind, shot: ProjectileView, gun: Gun) -> float:
    """It flies the shot on from where it was seen, a reaction time ago."""
    at = shot.x, shot.y
    vx = shot.vx
    vy = shot.vy
    seconds = STRIDE * TICK
    for ahead in range(mind.seen.tick - mind.now + STRIDE, LOOK_AHEAD, STRIDE):
        me = mind.nav.place_in(ahead * TICK) if ahead > 0 else None
        me = me or _carried_on(mind, min(ahead, 0))
        vy -= gun.gravity * seconds
        x, y = at
        onward = x + vx * seconds, y + vy * seconds
        if not mind.physics.clear_line(*at, *onward):
            return ahead * TICK if dist(at, me) < gun.blast / 2 else inf
        if ahead > 0 and _nearest_gap(at, onward, me) < BODY_HALF + gun.spec.radius + GRAZE:
            return ahead * TICK
        at = onward
        if gun.homes:
            vx, vy = steered(mind.physics, gun.spec, at, (vx, vy), [me], seconds)
    return inf


def _nearest_gap(start: Point, end: Point, place: Point) -> float:
    nearest, _ = Leg(start, end, 0.0, 0.0).nearest(place)
    return dist(nearest, place)


def _carried_on(mind: Mind, ahead: int) -> tuple[float, float]:
    motion = mind.me.motion
    return mind.x + motion.vx * ahead * TICK, mind.y + motion.vy * ahead * TICK
