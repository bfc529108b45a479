"""Health, armour, weapons and power-ups: what is worth the trip, and when it will be there.

A thing that drops one when it is broken counts as that pickup, at the added cost of breaking it.
"""

from collections.abc import Callable, Iterator
from itertools import islice
from math import dist, hypot, inf
from typing import NamedTuple

from components.layout import ThingSpot
from components.units import BODY_HALF, TICK, Point, ticks
from components.world.gives import GivesSpec
from systems.ai.instincts.breaking import enemy_needs_the_gun, least_effort
from systems.ai.instincts.mine_laying import lays_mines
from systems.ai.instincts.weapon_choice import liking
from systems.ai.mind import Mind, PickupTrip
from systems.appraisal import advantage, strength

# What things are worth, in seconds of travel.
FULL_HEALTH = 5.0
DESPERATION = 20.0  # on top of that, at the point of death
FULL_ARMOUR = 10.0
BETTER_WEAPON = 4.0
MINES = 2.5
HEALTH_AT_ANY_COST = 30.0
TWICE_AS_GOOD = 0.55  # for each second that an effect makes it so

NEARLY_FULL = 0.3  # share of a weapon's ammunition that it must lack before it wants more
MOST_IMPROVEMENT = 1.5
LONGEST_WAIT = 1.0  # seconds that it will stand at a pickup which is about to return
POWER_UP_WAIT = 1.5  # the same for a power-up
WAIT_UNDER_FIRE = 0.3  # and for that with an enemy in view
USUAL_LIFE = 20  # seconds, past which an effect is not expected to last
CONTESTED = 2.0  # seconds charged for a pickup that its target is nearer to
SETTING_OUT = 0.5  # seconds added to every trip when trips are compared
BEST_SPEED = 1.2  # times running speed, which no trip is expected to beat
SHORTLIST = 3
FOOT = 0.9 * BODY_HALF  # tiles to each side at which a ledge still holds a body up
ARMING = 3.0  # the least greed for weapons and armour, of a bot that has been ambushed
STOCKING_UP = 1.0  # how much more a pickup is worth on a last life
STAYING_ALIVE = 5.0  # the same, for health and armour
SECOND_THOUGHTS = ticks(0.6)

Worth = Callable[[Mind, GivesSpec], float]


class PickupLead(NamedTuple):
    """A thing that may repay the trip. A price is the time that it takes over its worth."""

    price_at_best: float  # as the crow flies
    number: int
    worth: float  # in seconds of travel
    shooting: float = 0.0  # seconds that it takes to break
    ammo_worth: float = 0.0  # of the shots that this takes


def worth(mind: Mind, gift: GivesSpec) -> float:
    """The seconds that it would travel for a pickup that gives this."""
    return _gain(mind, gift) * mind.tactics.greed


def best_pickup(mind: Mind, worth_of: Worth, share: float = 1.0, toward: Point | None = None) -> PickupTrip | None:
    """The pickup that best repays the trip, or the detour on the way to `toward`, at `share` of its worth."""
    worths = _worths_by_kind(mind, worth_of, share)
    leads = _lying_pickups(mind, worths)
    if mind.memory.things.points and not enemy_needs_the_gun(mind):
        leads = sorted(leads + _things_to_break(mind, worths))
    best = None
    lowest_price = inf
    for lead in leads:
        if lead.price_at_best >= lowest_price:
            break
        number = lead.number
        place = _place_of_loot(mind, number) if mind.rested(number) else None
        if place is None:
            continue
        travel = mind.seconds_to(place)
        if _comes_back_too_late(mind, number, travel):
            continue
        seconds = travel + lead.shooting
        cost = seconds + lead.ammo_worth + _charge_for_contest(mind, number, place)
        if toward and seconds < lead.worth:
            cost += mind.graph.seconds_between(place, toward) - mind.seconds_to(toward)
        price = (cost + SETTING_OUT) / lead.worth
        if cost < lead.worth and price < lowest_price:
            best = PickupTrip(number, seconds)
            lowest_price = price
    return best


def nearest_health(mind: Mind) -> PickupTrip | None:
    """It looks again only now and then, or once it has taken that one."""
    stale = mind.health_sought_at is None or mind.now - mind.health_sought_at > SECOND_THOUGHTS
    if stale or (mind.health_trip and any(taken.thing == mind.health_trip.pickup for taken in mind.senses.taken)):
        mind.health_trip = best_pickup(mind, _worth_as_a_cure)
        mind.health_sought_at = mind.now
    return mind.health_trip


def way_to_loot(mind: Mind, kind: str) -> list[str]:
    """The kinds that it must break, from this one on, and last the pickup that they leave. Empty if they leave none."""
    things = mind.memory.things
    chain = [kind, *things.contents(kind)]
    for count, link in enumerate(chain, start=1):
        gift = things.gifts.get(link)
        if gift and (count == len(chain) or _gain(mind, gift)):
            return chain[:count]
    return []


def place_to_take(mind: Mind, spot: ThingSpot, kinds: list[str]) -> Point | None:
    """Where the last of those kinds will come to rest. None if it would be lost on the way down."""
    if mind.memory.things.loose.isdisjoint(kinds):
        return spot.position
    floors = [mind.survey.floor_under(spot.x + side, spot.y) for side in (-FOOT, FOOT)]
    highest = max((floor for floor in floors if floor is not None), default=None)
    return None if highest is None else (spot.x, highest)


def while_there(mind: Mind, number: int) -> Iterator[ThingSpot]:
    """Where it believes a thing to be, each time that it is asked, until that has gone."""
    things = mind.memory.things
    things.check_on(number)
    kind = things.spots[number].kind
    expected = things.back_at[number]
    while number in things.spots and things.spots[number].kind == kind:
        if things.back_at[number] > max(expected, mind.now):
            return
        yield things.spots[number]


def patience(seconds_expected: float) -> int:
    """The ticks that it gives to a trip."""
    return ticks(2 * seconds_expected + 2)


def _worths_by_kind(mind: Mind, worth_of: Worth, share: float) -> dict[str, float]:
    """Of the pickups that it has any use for, and that it believes to be lying about or inside something."""
    things = mind.memory.things
    kinds = {spot.kind for spot in things.spots.values()}
    if things.points:
        kinds.update(*map(things.contents, kinds))
    worths = {}
    for kind, gift in things.gifts.items():
        if kind in kinds and (seconds := worth_of(mind, gift)):
            worths[kind] = seconds * _share_for(mind, gift, share)
    return worths


def _worth_as_a_cure(mind: Mind, gift: GivesSpec) -> float:
    return HEALTH_AT_ANY_COST if gift.health and mind.rules.mode.healing else 0.0


def _gain(mind: Mind, gift: GivesSpec) -> float:
    me = mind.me
    mode = mind.rules.mode
    seconds = 0.0
    if gift.health:
        healing = min(gift.health * mode.healing, mode.health - me.health) / mode.health
        seconds += healing * (FULL_HEALTH + DESPERATION * (1 - mind.health))
    if gift.armour:
        seconds += FULL_ARMOUR * min(gift.armour * mode.healing, mode.max_armour - me.armour) / mode.health
    if gift.weapon:
        seconds += _weapon_worth(mind, gift.weapon)
    if gift.effect:
        seconds = max(seconds + _effect_worth(mind, gift.effect, gift.seconds), 0.0)
    return seconds


def _share_for(mind: Mind, gift: GivesSpec, share: float) -> float:
    """A power-up is worth leaving a fight for, unless it has a part to play for the team, or strength to use now."""
    share *= 1 + (STAYING_ALIVE if gift.health or gift.armour else STOCKING_UP) * mind.stakes.caution
    if mind.ambusher is not None and (gift.weapon or gift.armour) and mind.tactics.greed:
        share = max(share, ARMING / mind.tactics.greed)
    is_free = gift.effect and not mind.team_play.role and strength(mind.effect) <= 0
    return max(share, 1.0) if is_free else share


def _effect_worth(mind: Mind, name: str, seconds: float) -> float:
    """By how much better it makes a fighter, and how much longer the bot would have it. A curse's is below 0."""
    end = mind.effect_ends.get(name, mind.now)
    left = inf if end is None else (end - mind.now) * TICK
    gained = max(min(seconds or inf, USUAL_LIFE) - left, 0.0)
    better = advantage(mind.memory.effects.named(name), mind.rules.tuning)
    return TWICE_AS_GOOD * gained * better * mind.tactics.power_ups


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
    if lays_mines(mind, gun):
        return MINES * lack * liking(mind, name)
    distance = gun.usable_range(mind.tactics.range)
    others = [held for held, shots in ammo.items() if shots and held != name]
    best_other = max((mind.guns[held].worth(distance) * liking(mind, held) for held in others), default=0)
    improvement = gun.worth(distance) * liking(mind, name) / (best_other + 1e-6) / 2
    return BETTER_WEAPON * lack * min(MOST_IMPROVEMENT, improvement)


def _lying_pickups(mind: Mind, worths: dict[str, float]) -> list[PickupLead]:
    """The few most promising, best first."""
    back_at = mind.memory.things.back_at
    speed = mind.rules.tuning.run_speed * BEST_SPEED
    promising = []
    for number, (x, y, kind) in mind.memory.things.spots.items():
        if kind in worths:
            travel = hypot(x - mind.x, y - mind.y) / speed
            wait = (back_at[number] - mind.now) * TICK
            at_best = max(travel, wait)
            if at_best < worths[kind]:
                promising.append(((at_best + SETTING_OUT) / worths[kind], number, worths[kind]))
    leads = (PickupLead(*lead) for lead in sorted(promising))
    return list(islice((lead for lead in leads if not _is_in_a_trap(mind, lead.number)), SHORTLIST))


def _things_to_break(mind: Mind, worths: dict[str, float]) -> list[PickupLead]:
    """The few most promising of those that hold something that it wants, and that it can break and get to."""
    things = mind.memory.things
    kinds = {things.spots[number].kind for number in things.points}
    ways = {kind: way_to_loot(mind, kind) for kind in kinds}
    speed = mind.rules.tuning.run_speed * BEST_SPEED
    promising = []
    for number, points in things.points.items():
        spot = things.spots[number]
        way = ways[spot.kind]
        if len(way) < 2 or not mind.rested(number) or things.is_own_sides(number):
            continue
        _, *inner, loot = way
        at_best = max(mind.distance(spot.position) / speed, (things.back_at[number] - mind.now) * TICK)
        if at_best >= worths.get(loot, 0) or _is_in_a_trap(mind, number):
            continue
        effort = least_effort(mind, points, *(things.kinds[kind].components.health.points for kind in inner))
        if effort:
            shooting = effort.seconds + SECOND_THOUGHTS * TICK * len(inner)
            price = (at_best + shooting + effort.ammo_worth + SETTING_OUT) / worths[loot]
            promising.append(PickupLead(price, number, worths[loot], shooting, effort.ammo_worth))
    within_reach = (lead for lead in sorted(promising) if _can_get_to(mind, lead.number))
    return list(islice(within_reach, SHORTLIST))


def _place_of_loot(mind: Mind, number: int) -> Point | None:
    spot = mind.memory.things.spots[number]
    return place_to_take(mind, spot, way_to_loot(mind, spot.kind))


def _can_get_to(mind: Mind, number: int) -> bool:
    place = _place_of_loot(mind, number)
    return place is not None and mind.seconds_to(place) < inf


def _is_in_a_trap(mind: Mind, number: int) -> bool:
    things = mind.memory.things
    if things.is_at_home(number):
        return number in mind.survey.trapped_pickups
    dead_ends = mind.graph.regions(mind.spec.moves.forbid).dead_ends
    return any(dead_ends[node] for node in mind.graph.nodes_of([things.spots[number]]))


def _comes_back_too_late(mind: Mind, number: int, seconds_away: float) -> bool:
    return (mind.memory.things.back_at[number] - mind.now) * TICK > seconds_away + _longest_wait(mind, number)


def _longest_wait(mind: Mind, number: int) -> float:
    things = mind.memory.things
    if number not in things.timed:
        return 0.0
    if things.is_power_up(things.spots[number].kind):
        return WAIT_UNDER_FIRE if mind.target else POWER_UP_WAIT
    return 0.0 if mind.target else LONGEST_WAIT


def _charge_for_contest(mind: Mind, number: int, place: Point) -> float:
    """A power-up that the enemy gets is lost twice over, so that is never left to them."""
    things = mind.memory.things
    if things.is_power_up(things.spots[number].kind):
        return 0.0
    if mind.target and dist(mind.target.seen.motion.position, place) < mind.distance(place):
        return CONTESTED * (0.3 + mind.fear(mind.target))
    return 0.0
