"""Fetching health, armour, weapons and power-ups, and breaking the things that hold them."""

from math import dist
from typing import Literal

from components.observation import Contact
from components.units import TOUCH_RADIUS, Point
from components.world.gives import GivesSpec
from components.world.thing import MADE_THINGS
from systems.ai.brains.actions.break_open import break_open, find_drop
from systems.ai.brains.conduct import Conduct
from systems.ai.brains.library import OptionalWeapon, Seconds, Steps, action
from systems.ai.instincts.pickups import (
    SECOND_THOUGHTS,
    best_pickup,
    nearest_health,
    patience,
    place_to_take,
    way_to_loot,
    while_there,
    worth,
)
from systems.ai.mind import PASSING, Mind, PickupTrip

# Seconds for which it leaves a thing alone.
AFTER_FAILING = 5
AFTER_BEING_BARRED = 2
AFTER_LOOTING = 1

LOOK_AGAIN = 0.7  # seconds after finding nothing worth having
DAUNTED = 0.5  # the fear at which it will not pass an enemy


@action
@Conduct(moves=True, fails="with no health to fetch")
def fetch_health(mind: Mind) -> Steps:
    """Goes to the nearest health that it believes is there. Fails if there is none, or no need."""
    trip = nearest_health(mind)
    if trip is None or mind.health >= 1:
        return False
    fetched = yield from _fetch(mind, trip)
    mind.health_sought_at = None
    return fetched


@action
@Conduct(moves=True, fails="with nothing to fetch")
def collect(
    mind: Mind,
    what: Literal["anything", "weapon", "armour", "effect"] = "anything",
    seconds: Seconds = 0,
    weapon: OptionalWeapon = "",
) -> Steps:
    """Fetches the pickup that best repays the trip or, given `seconds`, any of use within that much travel.
    `weapon` narrows the choice to the one of that name.
    """

    def worth_if_wanted(mind: Mind, gift: GivesSpec) -> float:
        is_that_sort = what == "anything" or getattr(gift, what)
        if not is_that_sort or weapon not in ("", gift.weapon):
            return 0.0
        usual = worth(mind, gift)
        return seconds if usual and seconds else usual

    trip = best_pickup(mind, worth_if_wanted)
    if trip is None:
        return False
    return (yield from _fetch(mind, trip))


def pick_up_nearby(mind: Mind, share: float, toward: Point | None = None) -> Steps:
    """Fetches something that repays the trip at `share` of its worth. It looks only now and then, so it is cheap."""
    if not mind.tactics.greed or not mind.rested(pick_up_nearby):
        return False
    trip = best_pickup(mind, worth, share, toward)
    if trip is None:
        mind.rest(pick_up_nearby, LOOK_AGAIN)
        return False
    return (yield from _fetch(mind, trip))


def _fetch(mind: Mind, trip: PickupTrip) -> Steps:
    spot = mind.memory.things.spots.get(trip.pickup)
    if spot is None:
        return False
    way = way_to_loot(mind, spot.kind)
    if len(way) < 2:
        return (yield from _take(mind, trip.pickup, trip.seconds))
    loot = way[-1]
    for _ in _break_and_take(mind, trip, way):
        yield
        # From close by, it has the loot before its eyes have seen the thing break.
        if any(taken.kind == loot and taken.thing in MADE_THINGS for taken in mind.senses.taken):
            mind.rest(trip.pickup, AFTER_LOOTING)
            mind.health_sought_at = None
            return True
    mind.health_sought_at = None
    return False


def _take(mind: Mind, number: int, seconds_away: float) -> Steps:
    """Goes for a pickup, wherever it falls or is pushed, until it is taken by anyone or has vanished."""
    things = mind.memory.things
    until = mind.now + patience(seconds_away)
    for spot in while_there(mind, number):
        place = place_to_take(mind, spot, [spot.kind])
        early = things.back_at[number] > mind.now
        if early and things.is_power_up(spot.kind):
            until = max(until, things.back_at[number] + SECOND_THOUGHTS)
            mind.intent.waiting = mind.distance(spot.position) < PASSING
        if place and mind.distance(place) < TOUCH_RADIUS and not early:
            until = min(until, mind.now + SECOND_THOUGHTS)
        if place is None or mind.now > until or not mind.go(place):
            return _leave_alone(mind, number, AFTER_FAILING)
        mind.diary.errand = f"timing the {spot.kind}" if early else f"fetching {spot.kind}"
        yield
        if mind.target and _bars_the_way(mind, mind.target, place):
            mind.health_sought_at = None
            return _leave_alone(mind, number, AFTER_BEING_BARRED)
    return True


def _break_and_take(mind: Mind, trip: PickupTrip, way: list[str]) -> Steps:
    """`way` is the kinds to break, and last the pickup that they leave."""
    number = trip.pickup
    seconds = trip.seconds
    while len(way) > 1:
        broken_at = yield from break_open(mind, number, way, seconds)
        if broken_at is None:
            return False
        way = way[1:]
        dropped = yield from find_drop(mind, broken_at, way[0])
        if dropped is None:
            return _leave_alone(mind, trip.pickup, AFTER_FAILING)
        number = dropped
        seconds = min(seconds, mind.seconds_to(broken_at))
    return (yield from _take(mind, number, seconds))


def _leave_alone(mind: Mind, number: int, seconds: float) -> bool:
    """False, as the outcome of the action that gives it up."""
    mind.rest(number, seconds)
    return False


def _bars_the_way(mind: Mind, enemy: Contact, place: Point) -> bool:
    """Whether an enemy that it fears, or is too hurt to pass, stands between it and a place."""
    if mind.fear(enemy) + mind.tactics.wariness * (1 - mind.health) < DAUNTED:
        return False
    there = mind.where(enemy)
    return dist(there, place) < mind.distance(place) and mind.distance(there) < 2 * mind.tactics.range
