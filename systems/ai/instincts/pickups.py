"""Health, armour and weapons: what is worth the trip, and when it will be there."""

from collections.abc import Callable
from math import dist, hypot, inf

from components.units import TICK, Point, ticks
from components.world.pickup import GiftSpec
from systems.ai.instincts.weapon_choice import liking
from systems.ai.mind import Mind, PickupTrip

# What things are worth, in seconds of travel.
FULL_HEALTH = 5.0
DESPERATION = 20.0  # on top of that, at the point of death
FULL_ARMOUR = 10.0
BETTER_WEAPON = 4.0
HEALTH_AT_ANY_COST = 30.0

NEARLY_FULL = 0.3  # share of a weapon's ammunition that it must lack before it wants more
MOST_IMPROVEMENT = 1.5
LONGEST_WAIT = 1.0  # seconds that it will stand at a pickup which is about to return
CONTESTED = 2.0  # seconds charged for a pickup that its target is nearer to
SETTING_OUT = 0.5  # seconds added to every trip when trips are compared
BEST_SPEED = 1.2  # times running speed, which no trip is expected to beat
SHORTLIST = 3
SECOND_THOUGHTS = ticks(0.6)

Worth = Callable[[Mind, GiftSpec], float]


def worth(mind: Mind, kind: GiftSpec) -> float:
    """The seconds that it would travel for a pickup of this kind."""
    me = mind.me
    mode = mind.rules.mode
    healing = min(kind.health, mode.health - me.health) / mode.health
    seconds = healing * (FULL_HEALTH + DESPERATION * (1 - mind.health))
    seconds += FULL_ARMOUR * min(kind.armour, mode.max_armour - me.armour) / mode.health
    if kind.weapon:
        seconds += _weapon_worth(mind, kind.weapon)
    return seconds * mind.tactics.greed


def best_pickup(mind: Mind, worth_of: Worth, share: float = 1.0, toward: Point | None = None) -> PickupTrip | None:
    """The pickup that best repays the trip, or the detour on the way to `toward`, at `share` of its worth."""
    worths = {name: worth_of(mind, gift) * share for name, gift in mind.memory.things.gifts.items()}
    best = None
    lowest_price = inf
    for price_at_best, index in _shortlist(mind, worths):
        if price_at_best >= lowest_price:
            break
        thing = mind.memory.things.spots[index]
        seconds_worth = worths[thing.kind]
        seconds = mind.seconds_to(thing.position) if mind.rested(index) else inf
        if _comes_back_too_late(mind, index, seconds):
            continue
        cost = seconds + _charge_for_contest(mind, thing.position)
        if toward and seconds < seconds_worth:
            cost += mind.graph.seconds_between(thing.position, toward) - mind.seconds_to(toward)
        price = (cost + SETTING_OUT) / seconds_worth
        if cost < seconds_worth and price < lowest_price:
            best = PickupTrip(index, seconds)
            lowest_price = price
    return best


def nearest_health(mind: Mind) -> PickupTrip | None:
    """It looks again only now and then, or once it has taken that one."""
    stale = mind.health_sought_at is None or mind.now - mind.health_sought_at > SECOND_THOUGHTS
    if stale or (mind.health_trip and any(taken.thing == mind.health_trip.pickup for taken in mind.senses.taken)):
        mind.health_trip = best_pickup(mind, lambda _, kind: HEALTH_AT_ANY_COST if kind.health else 0.0)
        mind.health_sought_at = mind.now
    return mind.health_trip


def _weapon_worth(mind: Mind, name: str) -> float:
    """By how little of it the bot has, and how much better it is than the others in hand."""
    gun = mind.guns[name]
    ammo = mind.me.ammo
    if name not in ammo:
        lack = 1.0
    elif gun.spec.ammo:
        lack = 1 - ammo[name] / gun.spec.ammo
    else:
        lack = 0.0
    if lack < NEARLY_FULL:
        return 0.0
    distance = gun.usable_range(mind.tactics.range)
    others = [held for held, shots in ammo.items() if shots and held != name]
    best_other = max((mind.guns[held].worth(distance) * liking(mind, held) for held in others), default=0)
    improvement = gun.worth(distance) * liking(mind, name) / (best_other + 1e-6) / 2
    return BETTER_WEAPON * lack * min(MOST_IMPROVEMENT, improvement)


def _shortlist(mind: Mind, worths: dict[str, float]) -> list[tuple[float, int]]:
    """The few most promising as the crow flies, each with its price at best: the time it takes over its worth."""
    back_at = mind.memory.things.back_at
    speed = mind.rules.tuning.run_speed * BEST_SPEED
    promising = []
    for index, (x, y, kind) in mind.memory.things.spots.items():
        seconds_worth = worths.get(kind)
        if seconds_worth:
            travel = hypot(x - mind.x, y - mind.y) / speed
            wait = (back_at[index] - mind.now) * TICK
            at_best = max(travel, wait)
            if at_best < seconds_worth and index not in mind.survey.trapped_pickups:
                promising.append(((at_best + SETTING_OUT) / seconds_worth, index))
    return sorted(promising)[:SHORTLIST]


def _comes_back_too_late(mind: Mind, index: int, seconds_away: float) -> bool:
    will_wait = index in mind.memory.things.timed and not mind.target
    patience = LONGEST_WAIT if will_wait else 0.0
    return (mind.memory.things.back_at[index] - mind.now) * TICK > seconds_away + patience


def _charge_for_contest(mind: Mind, place: Point) -> float:
    if mind.target and dist(mind.target.seen.motion.position, place) < mind.distance(place):
        return CONTESTED * (0.3 + mind.fear(mind.target))
    return 0.0
