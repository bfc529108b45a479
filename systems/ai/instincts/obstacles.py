"""Things that stop shots. Fighters pass through them, so there is always a way round."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import dist, inf

from components.units import Point
from systems.ai.instincts.breaking import LONGEST_BREAK, seconds_to_fire, shots_to_break
from systems.ai.mind import Mind
from systems.ai.tactics.armoury import Gun
from systems.ai.tactics.ballistics import Leg

THING_RADIUS = 0.6  # tiles: a little more than a hitbox
MAY_GRAZE = 1.2  # tiles from a shot's expected path within which a thing may set it off
FLIMSY = 1.5  # seconds of shooting, within which it is quicker to break a thing than to go round it
SPARE_SHOTS = 1  # of scarce ammunition, that it spends on what is in the way


def things_in_the_way(mind: Mind, gun: Gun, path: Sequence[Point]) -> list[int]:
    """The numbers of those that would stop a shot before the end of its path."""
    legs = [Leg(start, end, begins=0.0, ends=0.0) for start, end in pairwise(path)]
    numbers = []
    for number, place in _standing(mind):
        for leg in legs:
            nearest, _ = leg.nearest(place)
            is_beyond = dist(leg.start, place) >= dist(leg.start, path[-1])
            if not is_beyond and dist(nearest, place) < THING_RADIUS + gun.spec.radius:
                numbers.append(number)
                break
    return numbers


def seconds_to_shoot_through(mind: Mind, gun: Gun, numbers: list[int]) -> float:
    """Infinite if that is not worth the time or the ammunition."""
    if not numbers:
        return 0.0
    shots = sum(shots_to_break(gun, mind.memory.things.points_to_clear(number)) for number in numbers)
    seconds = seconds_to_fire(mind, gun, shots)
    is_too_dear = seconds > LONGEST_BREAK or (gun.spec.ammo and shots > SPARE_SHOTS)
    return inf if is_too_dear else seconds


def cover_between(mind: Mind, muzzle: Point, enemy: Point) -> Point | None:
    """Where the last thing is that shelters an enemy, unless the weapon in hand makes short work of them all."""
    things = mind.memory.things
    if not things.points or mind.me.weapon not in mind.guns:
        return None
    gun = mind.guns[mind.me.weapon]
    numbers = things_in_the_way(mind, gun, (muzzle, enemy))
    if seconds_to_shoot_through(mind, gun, numbers) <= FLIMSY:
        return None
    return min((things.spots[number].position for number in numbers), key=lambda place: dist(place, enemy))


def bursts_on_things(mind: Mind, legs: list[Leg]) -> Iterator[tuple[Point, float]]:
    """Where and when a shot may go off against a thing."""
    for _, place in _standing(mind):
        for leg in legs:
            nearest, seconds = leg.nearest(place)
            margin = THING_RADIUS if nearest == leg.start else MAY_GRAZE
            if dist(nearest, place) < margin:
                yield nearest, seconds


def _standing(mind: Mind) -> Iterator[tuple[int, Point]]:
    """Each thing with health that it believes is there."""
    things = mind.memory.things
    for number in things.points:
        if things.back_at[number] <= mind.now:
            yield number, things.spots[number].position
