"""Whether a shot that turns after the bot will catch it."""

from math import dist, inf

from components.snapshot import ProjectileView
from components.units import BODY_HALF, TICK, ticks
from systems.ai.mind import Mind
from systems.ai.tactics.armoury import Gun
from systems.homing import steered

LOOK_AHEAD = ticks(0.6)
MOST_WATCHED = 2  # shots, the nearest first
GRAZE = 0.35  # tiles of miss that it does not trust


def seconds_until_caught(mind: Mind) -> float:
    """If it keeps to its plan. Infinite if every such shot in view will miss, or meet a wall first."""
    homing = [shot for shot in mind.seen.projectiles if shot.weapon in mind.guns and mind.guns[shot.weapon].homes]
    homing.sort(key=lambda shot: mind.distance((shot.x, shot.y)))
    return min((_caught_in(mind, shot, mind.guns[shot.weapon]) for shot in homing[:MOST_WATCHED]), default=inf)


def _caught_in(mind: Mind, shot: ProjectileView, gun: Gun) -> float:
    """It flies the shot on from where it was seen, a reaction time ago."""
    at = shot.x, shot.y
    vx = shot.vx
    vy = shot.vy
    for ahead in range(mind.seen.tick - mind.now + 1, LOOK_AHEAD):
        me = mind.nav.place_in(ahead * TICK) if ahead > 0 else None
        me = me or _carried_on(mind, min(ahead, 0))
        vy -= gun.gravity * TICK
        x, y = at
        onward = x + vx * TICK, y + vy * TICK
        if not mind.physics.clear_line(*at, *onward):
            return ahead * TICK if dist(at, me) < gun.blast / 2 else inf
        at = onward
        if ahead > 0 and dist(at, me) < BODY_HALF + gun.spec.radius + GRAZE:
            return ahead * TICK
        vx, vy = steered(mind.physics, gun.spec, at, (vx, vy), [me])
    return inf


def _carried_on(mind: Mind, ahead: int) -> tuple[float, float]:
    motion = mind.me.motion
    return mind.x + motion.vx * ahead * TICK, mind.y + motion.vy * ahead * TICK
