"""Fetching health, armour and weapons."""

from math import dist
from typing import Literal

from components.observation import Contact
from components.units import TOUCH_RADIUS, Point, ticks
from components.world.pickup import GiftSpec
from systems.ai.brains.library import Seconds, Steps, action
from systems.ai.instincts.pickups import SECOND_THOUGHTS, best_pickup, nearest_health, worth
from systems.ai.mind import Mind, PickupTrip

# Seconds for which it leaves a pickup alone.
AFTER_FAILING = 5
AFTER_BEING_BARRED = 2

LOOK_AGAIN = 0.7  # seconds after finding nothing worth having
DAUNTED = 0.5  # the fear at which it will not pass an enemy


@action
def fetch_health(mind: Mind) -> Steps:
    """Goes to the nearest health that it believes is there. Fails if there is none, or no need."""
    trip = nearest_health(mind)
    if trip is None or mind.health >= 1:
        return False
    fetched = yield from _fetch(mind, trip)
    mind.health_sought_at = None
    return fetched


@action
def collect(
    mind: Mind, what: Literal["anything", "weapon", "armour"] = "anything", seconds: Seconds = 0, weapon: str = ""
) -> Steps:
    """Fetches the pickup that best repays the trip or, given `seconds`, any of use within that much travel.
    `weapon` narrows the choice to the one of that name.
    """

    def worth_if_wanted(mind: Mind, kind: GiftSpec) -> float:
        is_that_sort = what == "anything" or getattr(kind, what)
        if not is_that_sort or weapon not in ("", kind.weapon):
            return 0.0
        usual = worth(mind, kind)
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
    """Goes for a pickup until it is taken, by anyone."""
    index = trip.pickup
    thing = mind.memory.things.spots.get(index)
    if thing is None:
        return False
    place = thing.position
    memory = mind.memory
    expected = memory.things.back_at[index]
    until = mind.now + ticks(2 * trip.seconds + 2)
    while memory.things.back_at[index] <= max(expected, mind.now):
        early = memory.things.back_at[index] > mind.now
        if mind.distance(place) < TOUCH_RADIUS and not early:
            until = min(until, mind.now + SECOND_THOUGHTS)
        if mind.now > until or not mind.go(place):
            mind.rest(index, AFTER_FAILING)
            return False
        mind.diary.errand = f"timing the {thing.kind}" if early else f"fetching {thing.kind}"
        yield
        if mind.target and _bars_the_way(mind, mind.target, place):
            mind.rest(index, AFTER_BEING_BARRED)
            mind.health_sought_at = None
            return False
    return True


def _bars_the_way(mind: Mind, enemy: Contact, place: Point) -> bool:
    """Whether an enemy that it fears, or is too hurt to pass, stands between it and a place."""
    if mind.fear(enemy) + mind.tactics.wariness * (1 - mind.health) < DAUNTED:
        return False
    there = mind.where(enemy)
    return dist(there, place) < mind.distance(place) and mind.distance(there) < 2 * mind.tactics.range
