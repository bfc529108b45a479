"""What it takes to break a thing with the weapons that a bot holds."""

from math import ceil, inf
from typing import NamedTuple

from components.units import ticks
from systems.ai.mind import Mind
from systems.ai.tactics.armoury import Gun

LONGEST_BREAK = 8.0  # seconds of shooting that it will give to one thing
A_BITE = 30  # points, by which it picks a weapon for a thing that the rules want broken, however sturdy
FINISHING = 1.5  # seconds of shooting left, for which it stays under fire
STILL_SHOOTING = ticks(3)  # after an enemy's last shot
SOON_ENOUGH = 4.0  # seconds within which an endless weapon will do, whatever else it holds
FULL_LOAD = 8.0  # seconds of travel that all of a weapon's ammunition is worth
OUT_OF_THE_BLAST = 1.3  # times the radius within which a weapon hurts its user
WELL_CLEAR = 3.5  # times the radius of a thing's own blast, from which it is worth a shot

# Tiles within which it fires at a thing, if the weapon is any good there.
SCARCE_RANGE = 4
ENDLESS_RANGE = 11


class BreakingCost(NamedTuple):
    weapon: str
    seconds: float  # of shooting
    ammo_worth: float  # the seconds of travel that the shots are worth


def enemy_needs_the_gun(mind: Mind) -> bool:
    return mind.target is not None and mind.has_line(mind.target.seen.motion.position)


def enemy_comes_first(mind: Mind, number: int) -> bool:
    """Before a thing that the rules want broken: one who is shooting or swinging, unless the thing is nearly done."""
    target = mind.target
    if not (target and enemy_needs_the_gun(mind)):
        return False
    is_a_danger = mind.now < target.fired_at + STILL_SHOOTING
    return is_a_danger and seconds_to_wear_down(mind, mind.memory.things.points[number]) > FINISHING


def shots_to_break(gun: Gun, points: float) -> float:
    """Infinite for a weapon that does no harm."""
    return ceil(points / gun.good_hit) if gun.does_harm and points < inf else inf


def seconds_to_fire(mind: Mind, gun: Gun, shots: float) -> float:
    """With its own hands. The last shot's reload keeps nobody waiting."""
    reload = gun.spec.reload
    return shots * (reload + mind.spec.hands.click_time) - reload


def seconds_to_wear_down(mind: Mind, points: int) -> float:
    """With the weapon that it would begin with."""
    effort = least_effort(mind, min(points, A_BITE))
    if effort is None:
        return inf
    gun = mind.guns[effort.weapon]
    return seconds_to_fire(mind, gun, shots_to_break(gun, points))


def least_effort(mind: Mind, *things: int, from_beyond: float = 0) -> BreakingCost | None:
    """For things with so many points, one after another. An endless weapon, if one will do; None if none will."""
    efforts = []
    for name, shots_held in mind.me.ammo.items():
        gun = mind.guns[name]
        shots = sum(shots_to_break(gun, points) for points in things)
        seconds = seconds_to_fire(mind, gun, shots)
        if seconds > LONGEST_BREAK or gun.reach <= from_beyond:
            continue
        if not gun.spec.ammo:
            efforts.append(BreakingCost(name, seconds, 0.0))
        elif shots <= shots_held:
            efforts.append(BreakingCost(name, seconds, FULL_LOAD * shots / gun.spec.ammo))
    endless = [effort for effort in efforts if not effort.ammo_worth and effort.seconds <= SOON_ENOUGH]
    return min(endless or efforts, key=lambda effort: effort.seconds + effort.ammo_worth, default=None)


def safe_distance(gun: Gun) -> float:
    """The nearest from which it fires at a thing."""
    return OUT_OF_THE_BLAST * gun.danger_radius


def keep_off(mind: Mind, number: int) -> float:
    """The nearest from which it dares to break a thing, with any weapon."""
    things = mind.memory.things
    blast = things.blasts.get(things.spots[number].kind)
    return blast.blast_radius if blast else 0.0


def breaking_range(gun: Gun, nearest: float = 0) -> float:
    """The furthest from which it fires at a thing that it must keep so far from."""
    usual = gun.usable_range(SCARCE_RANGE if gun.spec.ammo else ENDLESS_RANGE)
    return min(max(usual, 2 * safe_distance(gun), WELL_CLEAR * nearest), gun.reach)
