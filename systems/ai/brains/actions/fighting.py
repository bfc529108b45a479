"""Moving in a fight, and out of one."""

from math import dist

from components.units import Point, ticks
from systems.ai.brains.actions.cover import get_round_cover
from systems.ai.brains.actions.reflexes import lunge
from systems.ai.brains.actions.roaming import explore, wander
from systems.ai.brains.actions.supplies import fetch_health, pick_up_nearby
from systems.ai.brains.actions.travel import (
    GOAL_MARGIN,
    WIDEST_GOAL,
    approach,
    place_to_head_off,
    somewhere_else,
    travel,
)
from systems.ai.brains.conduct import BESIDE, NO_ENEMY, Conduct
from systems.ai.brains.library import Seconds, Steps, Tiles, action
from systems.ai.instincts.positioning import LONGEST_STRIDE, fighting_range, firing_position, refuges, vantage
from systems.ai.mind import Mind

# In seconds.
STRIDE_TIME = 1.2  # at most
RUSH_TIME = 0.4  # with a weapon that is swung, before it thinks again
SHORTEST_STAND = 0.3
LONGEST_STAND = 0.8
RETREAT_TIME = 1.5  # before it thinks again where to run

IN_RANGE = 1.5  # times its fighting range, within which a fight is on
PROWLING = 16  # tiles from an enemy that it cannot reach
AHEAD = ticks(0.25)  # a vantage is judged by where the enemy will be on the way there


@action
@Conduct(moves=True, needs_gun=BESIDE, ends=NO_ENEMY, fails=NO_ENEMY, sure_when="enemy_in_view")
def fight(mind: Mind, range: Tiles = 0) -> Steps:
    """Keeps moving between places with a clear shot at its target, at its own range unless one is given.

    Ends when no enemy is in view.
    """
    if mind.target is None:
        return False
    while mind.target:
        started = mind.now
        yield from pick_up_nearby(mind, share=0.3 + 0.7 * mind.fear(mind.target))  # when outgunned, stock up
        if mind.target:
            yield from manoeuvre(mind, fighting_range(mind, range))
        if mind.now == started:
            yield
    return True


def manoeuvre(mind: Mind, distance: float) -> Steps:
    """One stride of a fight: gets round cover, stands and shoots, takes a new vantage, or closes in."""
    if mind.target and not (mind.can_hurt(mind.target) or mind.target.effect.disarmed):
        return (yield from retreat(mind))
    if mind.holds_melee:
        return (yield from _rush(mind))
    if mind.memory.things.points and (yield from get_round_cover(mind)):
        return True
    if mind.target is None:
        return False
    enemy = _enemy_soon(mind)
    fear = mind.fear(mind.target)
    gap = mind.distance(enemy)
    if gap < IN_RANGE * distance and mind.chance.random() >= mind.tactics.footwork and mind.has_line(enemy):
        return (yield from _stand_and_shoot(mind))
    place = vantage(mind, enemy, distance, fear) if gap < distance + LONGEST_STRIDE else None
    if place is None and mind.chance.random() < 2 * fear:
        place = firing_position(mind, enemy, distance)
    if place and mind.go(place, WIDEST_GOAL - GOAL_MARGIN):
        return (yield from _take_vantage(mind, place, distance, fear))
    return (yield from _close_in(mind, distance, fear))


def _rush(mind: Mind) -> Steps:
    """With a weapon that is swung, it heads its target off, and dashes the last of the way."""
    until = mind.now + ticks(RUSH_TIME)
    while mind.target and mind.holds_melee and mind.now <= until:
        if not approach(mind, place_to_head_off(mind, mind.target)):
            return (yield from chase(mind, seconds=RUSH_TIME))
        mind.diary.errand = "rushing"
        mind.intent.hurry = True
        lunge(mind, _enemy_soon(mind))
        yield
    return True


def _stand_and_shoot(mind: Mind) -> Steps:
    until = mind.now + ticks(mind.chance.uniform(SHORTEST_STAND, LONGEST_STAND))
    while mind.now < until and mind.target:
        mind.diary.errand = "standing to shoot"
        yield
    return True


def _take_vantage(mind: Mind, place: Point, distance: float, fear: float) -> Steps:
    """It stops if going on would take it nearer to an enemy who is already too near."""
    for _ in travel(mind, place, "taking a vantage", seconds=STRIDE_TIME):
        yield
        if fear and mind.target:
            enemy = _enemy_soon(mind)
            if dist(place, enemy) < mind.distance(enemy) < distance * fear:
                break
    return True


def _close_in(mind: Mind, distance: float, fear: float) -> Steps:
    for _ in chase(mind, seconds=STRIDE_TIME):
        yield
        if mind.target:
            enemy = _enemy_soon(mind)
            if mind.distance(enemy) < distance and (fear or mind.has_line(enemy)):
                break
    return True


def _enemy_soon(mind: Mind) -> Point:
    assert mind.target
    return mind.foresight.place_at(mind.target, mind.now + AHEAD)


@action
@Conduct(moves=True, needs_gun="somewhere", ends=NO_ENEMY, fails=NO_ENEMY, sure_when="enemy_in_view")
def chase(mind: Mind, seconds: Seconds = 3600) -> Steps:
    """Goes straight for its target. Where it cannot follow, it prowls nearby. Ends when no enemy is in view."""
    if mind.target is None:
        return False
    until = mind.now + ticks(seconds)
    while mind.target and mind.now <= until:
        enemy = mind.where(mind.target)
        if mind.target.effect.protected:
            yield from retreat(mind)
        elif approach(mind, enemy):
            mind.diary.errand = "closing in"
        else:
            yield from _prowl(mind, enemy)
        yield
    return True


def _prowl(mind: Mind, enemy: Point) -> Steps:
    spot = somewhere_else(mind, enemy, PROWLING)
    if spot is None:
        return False
    yield from travel(mind, spot, "looking for a way in", seconds=STRIDE_TIME)
    return mind.go(spot)  # so that it does not stop in the turn that follows


@action
@Conduct(moves=True, fails="while it knows of no enemy", sure_when="enemy_in_view")
def retreat(mind: Mind) -> Steps:
    """Runs from the nearest enemy that it sees or remembers. Fails if it knows of none."""
    contacts = [contact for contact in mind.memory.contacts.values() if contact.matters]
    if not contacts:
        return False
    threat = min((mind.where(contact) for contact in contacts), key=mind.distance)
    for spot in refuges(mind, threat):
        if mind.go(spot):
            for _ in travel(mind, spot, "retreating", seconds=RETREAT_TIME):
                mind.intent.hurry = True
                yield
            return True
    return (yield from wander(mind))


@action
@Conduct(moves=True)
def recover(mind: Mind) -> Steps:
    """Fetches health or, with none to be had, gets away from the nearest enemy."""
    for attempt in (fetch_health, retreat, explore):
        started = mind.now
        for _ in attempt(mind):
            mind.intent.hurry = True
            yield
        if mind.now > started:
            return True
    return False
