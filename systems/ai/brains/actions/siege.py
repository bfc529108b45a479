"""Wearing down a thing that the rules want broken."""

from math import dist

from components.units import Point, ticks
from systems.ai.brains.actions.break_open import get_within_shot
from systems.ai.brains.actions.fighting import manoeuvre
from systems.ai.brains.actions.supplies import pick_up_nearby
from systems.ai.brains.actions.travel import run_to, travel_plainly
from systems.ai.brains.actions.zone_play import DETOURS
from systems.ai.brains.library import Steps
from systems.ai.instincts.breaking import (
    A_BITE,
    breaking_range,
    enemy_comes_first,
    keep_off,
    least_effort,
)
from systems.ai.instincts.positioning import fighting_range
from systems.ai.mind import Mind
from systems.ai.tactics.armoury import Gun
from systems.ai.tactics.stakes import Goal

# In tiles from the thing.
LAST_STRETCH = 12.0
DEFENDED = 20.0  # within which it fights whoever shoots at it
NEAREST_STAND = 1.0
FURTHEST_STAND = 5.0

A_STEP = 1.5  # tiles
IN_LINE = 0.4  # tiles by which the way past someone is longer, within which they stop its shots
STANDS_TRIED = 6
ONE_STAND = (0.6, 1.4)  # seconds, at least and at most


def smash(mind: Mind, goal: Goal) -> Steps:
    things = mind.memory.things
    number = goal.prospect.thing
    assert number is not None
    while number in things.points and number in things.spots:
        effort = least_effort(mind, min(things.points[number], A_BITE))
        spot = things.spots[number]
        started = mind.now
        if _must_fight(mind, number):
            yield from manoeuvre(mind, fighting_range(mind))
        elif mind.distance(spot.position) > LAST_STRETCH:
            yield from pick_up_nearby(mind, DETOURS, toward=spot.position)
            if not run_to(mind, spot.position):
                return False
            yield
        elif effort is None:
            return False
        elif stand := _next_stand(mind, mind.guns[effort.weapon], number):
            yield from _shoot_on_the_move(mind, number, stand)
        elif get_within_shot(mind, mind.guns[effort.weapon], spot, spot.position) or run_to(mind, spot.position):
            mind.intent.to_break = number
        else:
            return False
        if mind.now == started:
            yield
    return True


def _must_fight(mind: Mind, number: int) -> bool:
    things = mind.memory.things
    return mind.distance(things.spots[number].position) < DEFENDED and enemy_comes_first(mind, number)


def _next_stand(mind: Mind, gun: Gun, number: int) -> Point | None:
    """Once it is at the thing. With a swing or a blast, the range is too fine to move about in."""
    thing = mind.memory.things.spots[number].position
    furthest = min(FURTHEST_STAND, breaking_range(gun))
    if gun.melee or gun.danger_radius or keep_off(mind, number) or mind.distance(thing) > furthest:
        return None
    spots = mind.survey.spots_near(thing, NEAREST_STAND, furthest, mind.chance, STANDS_TRIED)
    stands = (spot for spot in spots if mind.distance(spot) > A_STEP and mind.has_line(spot))
    return next((spot for spot in stands if _has_a_clear_shot(mind, spot, thing)), None)


def _has_a_clear_shot(mind: Mind, stand: Point, thing: Point) -> bool:
    enemies = (enemy.motion.position for enemy in mind.seen.enemies)
    is_blocked = any(dist(stand, enemy) + dist(enemy, thing) < dist(stand, thing) + IN_LINE for enemy in enemies)
    return not is_blocked and mind.physics.clear_line(*stand, *thing)


def _shoot_on_the_move(mind: Mind, number: int, stand: Point) -> Steps:
    things = mind.memory.things
    until = mind.now + ticks(mind.chance.uniform(*ONE_STAND))
    while mind.now < until and number in things.points and not _must_fight(mind, number):
        travel_plainly(mind)
        if mind.distance(stand) > A_STEP / 2:
            mind.go(stand)
        mind.intent.waiting = True
        mind.intent.to_break = number
        yield
    return True
