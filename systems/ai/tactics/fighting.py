"""Where to be in a fight."""

import math
from math import hypot

from components.units import Point, ticks
from systems.ai.brains.library import Seconds, Steps, Tiles, action
from systems.ai.mind import Mind
from systems.ai.tactics.roaming import explore, wander
from systems.ai.tactics.supplies import fetch_health, pick_up_nearby
from systems.ai.tactics.travel import PASSING, WIDEST_GOAL, approach, somewhere_else, travel

STRIDE = (4.0, 9.0)  # tiles from one vantage to the next
LONGEST_STRIDE = 1.2  # seconds
OPTIONS = 6
WIDE_BERTH = 8  # tiles
AHEAD = ticks(0.25)  # a vantage is judged by where the enemy will be on the way there


def fighting_range(mind: Mind, liked: float = 0) -> float:
    """The distance it likes, as far as the weapon in hand allows. From a target that it fears, more."""
    liked = liked or mind.tactics.range
    gun = mind.guns.get(mind.me.weapon)
    usable = min(max(liked, gun.nearest), gun.furthest) if gun else liked
    if not (mind.target and (fear := mind.fear(mind.target))):
        return usable
    longest = max((mind.guns[name].furthest for name, shots in mind.me.ammo.items() if shots), default=math.inf)
    return max(usable, min(liked + WIDE_BERTH * fear, longest))


@action
def fight(mind: Mind, range: Tiles = 0) -> Steps:
    """Keeps moving between places with a clear shot at its target, at its own range unless one is given.

    Ends when no enemy is in view.
    """
    if mind.target is None:
        return False
    while mind.target:
        started = mind.now
        yield from pick_up_nearby(mind, 0.3 + 0.7 * mind.fear(mind.target))  # when outgunned, stock up
        if mind.target:
            yield from manoeuvre(mind, fighting_range(mind, range))
        if mind.now == started:
            yield
    return True


def manoeuvre(mind: Mind, distance: float) -> Steps:
    """One stride of a fight: stands and shoots, takes a new vantage, or closes in."""
    assert mind.target
    enemy = _enemy_soon(mind)
    fear = mind.fear(mind.target)
    gap = mind.distance(enemy)
    if gap < 1.5 * distance and mind.chance.random() >= mind.tactics.footwork and mind.has_line(enemy):
        until = mind.now + ticks(mind.chance.uniform(0.3, 0.8))
        while mind.now < until and mind.target:
            mind.diary.errand = "standing to shoot"
            yield
        return True
    place = vantage(mind, enemy, distance, fear) if gap < distance + STRIDE[1] else None
    if place is None and mind.chance.random() < 2 * fear:
        place = firing_position(mind, enemy, distance)
    if place and mind.go(place, WIDEST_GOAL - 0.1):
        for _ in travel(mind, place, "taking a vantage", seconds=LONGEST_STRIDE):
            yield
            if fear and mind.target and _cut_off(mind, place, distance * fear):
                break
        return True
    for _ in chase(mind, seconds=LONGEST_STRIDE):
        yield
        if mind.target and mind.distance(enemy := _enemy_soon(mind)) < distance and (fear or mind.has_line(enemy)):
            break
    return True


def _enemy_soon(mind: Mind) -> Point:
    assert mind.target
    return mind.foresee(mind, mind.target, mind.now + AHEAD)


def _cut_off(mind: Mind, place: Point, berth: float) -> bool:
    """Whether going on would take it nearer to an enemy who is already too near."""
    enemy = _enemy_soon(mind)
    return math.dist(place, enemy) < mind.distance(enemy) < berth


def vantage(mind: Mind, enemy: Point, distance: float, fear: float) -> Point | None:
    """The best of a few places a stride away, in the air or on the ground, from which the enemy can be shot."""
    survey = mind.survey
    chance = mind.chance
    tactics = mind.tactics
    motion = mind.me.motion
    first = chance.random() * math.tau
    options = []
    bearing = math.atan2(enemy[1] - mind.y, enemy[0] - mind.x)
    for option in range(OPTIONS):
        angle = first + option * math.tau / OPTIONS
        stride = chance.uniform(*STRIDE)
        x, y = mind.x + stride * math.cos(angle), mind.y + 0.7 * stride * math.sin(angle)
        if not survey.is_open(x, y):
            continue
        if chance.random() >= tactics.footwork:
            y = survey.floor_under(x, y) or y
        too_near = distance - hypot(enemy[0] - x, enemy[1] - y)
        appeal = -max(too_near * (1 + 2 * fear), -too_near) / 5 + 0.5 * chance.random()
        appeal += tactics.high_ground * max(-1.0, min((y - enemy[1]) / 5, 1.0))
        appeal += 0.02 * motion.vx * math.cos(angle)  # speed is worth keeping
        appeal += 0.7 * abs(math.sin(angle - bearing))  # crossing a line of fire is safer than running along it
        options.append((appeal, (x, y)))
    pressed = mind.distance(enemy) < distance * fear  # then getting away matters more than keeping the shot
    for _, place in sorted(options, reverse=True)[: 2 if pressed else OPTIONS]:
        if (
            mind.distance(place) > PASSING
            and mind.has_line(place)
            and (pressed or mind.physics.clear_line(*place, *enemy))
        ):
            return place
    return None


def firing_position(mind: Mind, enemy: Point, distance: float) -> Point | None:
    """The nearest of a few places at that distance from the enemy, with a clear shot."""
    first = mind.chance.random() * math.tau
    angles = [first + option * math.tau / (2 * OPTIONS) for option in range(2 * OPTIONS)]
    ring = [(enemy[0] + distance * math.cos(angle), enemy[1] + 0.7 * distance * math.sin(angle)) for angle in angles]
    for place in sorted((place for place in ring if mind.survey.is_open(*place)), key=mind.distance):
        if mind.distance(place) > PASSING and mind.physics.clear_line(*place, *enemy):
            return place
    return mind.survey.spot_near(enemy, distance, 2 * distance, mind.chance)


@action
def chase(mind: Mind, seconds: Seconds = 3600) -> Steps:
    """Goes straight for its target. Where it cannot follow, it prowls nearby. Ends when no enemy is in view."""
    if mind.target is None:
        return False
    until = mind.now + ticks(seconds)
    while mind.target and mind.now <= until:
        enemy = mind.where(mind.target)
        if approach(mind, enemy):
            mind.diary.errand = "closing in"
        elif spot := somewhere_else(mind, enemy, 16):
            yield from travel(mind, spot, "looking for a way in", seconds=LONGEST_STRIDE)
            mind.go(spot)
        yield
    return True


@action
def retreat(mind: Mind) -> Steps:
    """Runs from the nearest enemy that it sees or remembers. Fails if it knows of none."""
    contacts = mind.memory.contacts.values()
    if not contacts:
        return False
    threat = min((mind.where(contact) for contact in contacts), key=mind.distance)
    survey = mind.survey
    here = (mind.x, mind.y)

    def safety(spot: Point) -> float:
        away = hypot(spot[0] - threat[0], spot[1] - threat[1])
        return away - 0.6 * mind.distance(spot) + 5 * (not mind.physics.clear_line(*spot, *threat))

    spots = [spot for _ in range(2 * OPTIONS) if (spot := survey.spot_near(here, 6, 30, mind.chance))]
    for spot in sorted(spots, key=safety, reverse=True):
        if mind.go(spot):
            for _ in travel(mind, spot, "retreating", seconds=1.5):
                mind.intent.hurry = True
                yield
            return True
    return (yield from wander(mind))


@action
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
