"""Health, armour and weapons: what is worth the trip, and when it will be there."""

from collections.abc import Callable
from math import dist, hypot, inf
from typing import Literal

from components.observation import Contact
from components.specs.pickup import PickupSpec
from components.units import TICK, TOUCH_RADIUS, Point, ticks
from systems.ai.brains.library import Seconds, Steps, action, condition
from systems.ai.mind import Mind
from systems.ai.tactics.aiming import taste

# What things are worth, in seconds of travel.
FULL_HEALTH = 5.0
DESPERATION = 20.0
FULL_ARMOUR = 10.0
BETTER_WEAPON = 4.0
LONGEST_WAIT = 1.0  # seconds that it will stand at a pickup which is about to return
CONTESTED = 2.0  # seconds charged for a pickup that its target is nearer to
USUAL_GREED = 0.8
SHORTLIST = 3
SECOND_THOUGHTS = ticks(0.6)

Worth = Callable[[Mind, PickupSpec], float]


def worth(mind: Mind, kind: PickupSpec) -> float:
    """The seconds that it would travel for a pickup of this kind."""
    me = mind.me
    mode = mind.rules.mode
    healing = min(kind.health, mode.health - me.health) / mode.health
    seconds = healing * (FULL_HEALTH + DESPERATION * (1 - mind.health))
    seconds += FULL_ARMOUR * min(kind.armour, mode.max_armour - me.armour) / mode.health
    if kind.weapon:
        seconds += _weapon_worth(mind, kind.weapon)
    return seconds * mind.tactics.greed


def _weapon_worth(mind: Mind, name: str) -> float:
    gun = mind.guns[name]
    ammo = mind.me.ammo
    lack = 1.0 if name not in ammo else 1 - ammo[name] / gun.spec.ammo if gun.spec.ammo else 0.0
    if lack < 0.3:
        return 0.0
    distance = min(max(mind.tactics.range, gun.nearest), gun.furthest)
    rival = max(
        (mind.guns[held].worth(distance) * taste(mind, held) for held in ammo if ammo[held] and held != name), default=0
    )
    return BETTER_WEAPON * lack * min(1.5, gun.worth(distance) * taste(mind, name) / (rival + 1e-6) / 2)


def best_pickup(mind: Mind, worth_of: Worth, share: float = 1.0, toward: Point | None = None) -> tuple[int, float]:
    """The pickup that best repays the trip, or the detour on the way to `toward`, and the seconds to it; else -1."""
    worths = {name: worth_of(mind, kind) * share for name, kind in mind.rules.pickups.items()}
    back_at = mind.memory.back_at
    speed = mind.rules.tuning.run_speed * 1.2
    now = mind.now
    hopes = []
    for index, (x, y, kind) in enumerate(mind.layout.things):
        if seconds_worth := worths[kind]:
            at_best = max(hypot(x - mind.x, y - mind.y) / speed, (back_at[index] - now) * TICK)
            if at_best < seconds_worth and index not in mind.survey.bait:
                hopes.append(((at_best + 0.5) / seconds_worth, index))
    best = (-1, inf)
    least = inf
    for hope, index in sorted(hopes)[:SHORTLIST]:
        if hope >= least:
            break
        x, y, kind = mind.layout.things[index]
        seconds = cost = mind.nav.seconds_to(mind.me.motion, x, y) if mind.rested(index) else inf
        if (back_at[index] - now) * TICK > seconds + LONGEST_WAIT * (index in mind.memory.timed and not mind.target):
            continue
        if mind.target and dist(mind.target.seen.motion.position, (x, y)) < hypot(x - mind.x, y - mind.y):
            cost += CONTESTED * (0.3 + mind.fear(mind.target))
        if toward and seconds < worths[kind]:
            cost += mind.graph.seconds_between((x, y), toward) - mind.nav.seconds_to(mind.me.motion, *toward)
        if cost < worths[kind] and (cost + 0.5) / worths[kind] < least:
            best = (index, seconds)
            least = (cost + 0.5) / worths[kind]
    return best


def fetch(mind: Mind, index: int, seconds: float) -> Steps:
    """Goes for a pickup until it is taken, by anyone."""
    x, y, kind = mind.layout.things[index]
    memory = mind.memory
    expected = mind.memory.back_at[index]
    until = mind.now + ticks(2 * seconds + 2)
    while memory.back_at[index] <= max(expected, mind.now):
        early = memory.back_at[index] > mind.now
        if mind.distance((x, y)) < TOUCH_RADIUS and not early:
            until = min(until, mind.now + SECOND_THOUGHTS)
        if mind.now > until or not mind.go((x, y)):
            mind.rest(index, 5)
            return False
        mind.diary.errand = f"timing the {kind}" if early else f"fetching {kind}"
        yield
        if mind.target and _guarded(mind, mind.target, (x, y)):
            mind.rest(index, 2)
            mind.health_in_reach = None
            return False
    return True


def _guarded(mind: Mind, enemy: Contact, place: Point) -> bool:
    """Whether an enemy that it fears, or is too hurt to pass, stands between it and a place."""
    if mind.fear(enemy) + mind.tactics.wariness * (1 - mind.health) < 0.5:
        return False
    there = mind.where(enemy)
    return dist(there, place) < mind.distance(place) and mind.distance(there) < 2 * mind.tactics.range


def pick_up_nearby(mind: Mind, share: float, toward: Point | None = None) -> Steps:
    """Fetches something if it is hardly out of the way. It looks only now and then, so it is cheap to call."""
    if not mind.tactics.greed or not mind.rested(pick_up_nearby):
        return False
    index, seconds = best_pickup(mind, worth, share, toward)
    if index < 0:
        mind.rest(pick_up_nearby, 0.7)
        return False
    return (yield from fetch(mind, index, seconds))


def nearest_health(mind: Mind) -> tuple[int, float]:
    known = mind.health_in_reach
    if known is None or mind.now - known[1] > SECOND_THOUGHTS or known[0] in mind.senses.taken:
        index, seconds = best_pickup(mind, lambda _, kind: 30.0 if kind.health else 0.0)
        mind.health_in_reach = known = (index, mind.now, seconds)
    return known[0], known[2]


@condition
def health_to_be_had(mind: Mind, seconds: Seconds = 4) -> bool:
    """It believes that health is lying within this much travel, or less if its `greed` is under 0.8."""
    return nearest_health(mind)[1] <= seconds * min(1.0, mind.tactics.greed / USUAL_GREED)


@condition
def pickup_wanted(mind: Mind, weapon: str = "") -> bool:
    """Some pickup, or the named weapon, is worth the trip to it."""
    return best_pickup(mind, lambda mind, kind: worth(mind, kind) if weapon in ("", kind.weapon) else 0.0)[0] >= 0


@action
def fetch_health(mind: Mind) -> Steps:
    """Goes to the nearest health that it believes is there. Fails if there is none, or no need."""
    index, seconds = nearest_health(mind)
    if index < 0 or mind.health >= 1:
        return False
    fetched = yield from fetch(mind, index, seconds)
    mind.health_in_reach = None
    return fetched


@action
def collect(
    mind: Mind, what: Literal["anything", "weapon", "armour"] = "anything", seconds: Seconds = 0, weapon: str = ""
) -> Steps:
    """Fetches the pickup that best repays the trip or, given `seconds`, any of use within that much travel.
    `weapon` narrows the choice to the one of that name.
    """

    def wanted(mind: Mind, kind: PickupSpec) -> float:
        usual = (
            worth(mind, kind) if (what == "anything" or getattr(kind, what)) and weapon in ("", kind.weapon) else 0.0
        )
        return seconds if usual and seconds else usual

    index, away = best_pickup(mind, wanted)
    return index >= 0 and (yield from fetch(mind, index, away))
