"""Breaking a thing, and finding what it drops."""

from collections.abc import Generator
from math import dist

from components.layout import ThingSpot
from components.units import Point, ticks
from components.world.thing import MADE_THINGS
from systems.ai.instincts.breaking import (
    breaking_range,
    enemy_needs_the_gun,
    least_effort,
    safe_distance,
    seconds_to_fire,
)
from systems.ai.instincts.obstacles import cover_between
from systems.ai.instincts.pickups import patience, place_to_take, while_there
from systems.ai.mind import TOUCHING, Mind
from systems.ai.tactics.armoury import Gun

# Seconds for which it leaves a thing alone.
AFTER_AN_ENEMY_CAME = 2
AFTER_SHOOTING_IN_VAIN = 30

DROP_SEEN_IN = ticks(1)  # at the latest, after it has seen a thing break
SCATTER = 12  # tiles from where it expected a drop, within which it takes one for that
CHOICES = 8
POINT_BLANK = 2.0  # tiles from a thing at which it stops to shoot


def break_open(mind: Mind, number: int, way: list[str], seconds: float) -> Generator[None, None, Point | None]:
    """Gives the place where the loot should be found, or None if it has given up. `way` is from `way_to_loot`."""
    things = mind.memory.things
    until = mind.now + patience(seconds)
    points_before = things.points[number]
    place = None
    for spot in while_there(mind, number):
        if enemy_needs_the_gun(mind):
            mind.rest(number, AFTER_AN_ENEMY_CAME)
            return None
        points = things.points[number]
        effort = least_effort(mind, points)
        place = place_to_take(mind, spot, way)
        if effort and points < points_before:
            two_shots = seconds_to_fire(mind, mind.guns[effort.weapon], shots=2)
            until = max(until, mind.now + patience(two_shots))
        points_before = points
        is_hopeless = mind.now > until
        if is_hopeless or not (effort and place and get_within_shot(mind, mind.guns[effort.weapon], spot, place)):
            mind.rest(number, AFTER_SHOOTING_IN_VAIN)
            return None
        mind.intent.to_break = number
        mind.diary.errand = f"breaking {spot.kind}"
        yield
    return place


def get_within_shot(mind: Mind, gun: Gun, spot: ThingSpot, loot_at: Point) -> bool:
    """This turn's move: toward the loot, to a place that its own blast will not reach, or none. False if it cannot."""
    thing = spot.position
    can_stop = mind.me.motion.on_ground or gun.danger_radius  # there is room to land in a blast's wider range
    if can_stop and _is_a_place_to_shoot_from(mind, gun, mind.position, thing):
        mind.intent.waiting = True
        return True
    if not gun.danger_radius:
        return mind.go(loot_at)
    if mind.nav.goal and _is_a_place_to_shoot_from(mind, gun, mind.nav.goal, thing):
        return mind.go(mind.nav.goal)
    nearest = safe_distance(gun) + TOUCHING
    around = mind.survey.spots_near(thing, nearest, breaking_range(gun) - TOUCHING, mind.chance, CHOICES)
    places = [place for place in around if _is_a_place_to_shoot_from(mind, gun, place, thing)]
    return mind.go(min(places, key=mind.distance, default=loot_at))


def _is_a_place_to_shoot_from(mind: Mind, gun: Gun, place: Point, thing: Point) -> bool:
    furthest = breaking_range(gun) if gun.danger_radius else POINT_BLANK
    if not safe_distance(gun) <= dist(place, thing) < furthest:
        return False
    return mind.physics.clear_line(*place, *thing) and cover_between(mind, place, thing) is None


def find_drop(mind: Mind, place: Point, kind: str) -> Generator[None, None, int | None]:
    """Heads for where a thing broke until it sees what that dropped, and gives its number."""
    spots = mind.memory.things.spots
    until = mind.now + DROP_SEEN_IN
    while mind.now <= until:
        dropped = [number for number, spot in spots.items() if number in MADE_THINGS and spot.kind == kind]
        near = [number for number in dropped if dist(spots[number].position, place) < SCATTER]
        if near:
            return min(near, key=lambda number: dist(spots[number].position, place))
        if kind in mind.memory.things.gifts:
            mind.go(place)
        mind.intent.waiting = True
        mind.diary.errand = f"looking for {kind}"
        yield
    return None
