"""Where to be in a fight."""

from math import atan2, cos, dist, inf, sin, tau

from components.units import Point
from systems.ai.instincts.obstacles import cover_between
from systems.ai.mind import PASSING, Mind

# In tiles.
SHORTEST_STRIDE = 4.0  # from one vantage to the next
LONGEST_STRIDE = 9.0
WIDE_BERTH = 8  # added to its range by the greatest fear
NEAREST_REFUGE = 6
FURTHEST_REFUGE = 30

PRESSING_ON = 0.35  # share of its range that it gives up when it is twice as strong as its target

OPTIONS = 6
OPTIONS_WHEN_PRESSED = 2
FLATTENED = 0.7  # a ring of options is this much less high than it is wide

# What makes a vantage appealing.
NOTICEABLE = 5  # tiles off its range, or above the enemy, that count for 1
WHIM = 0.5
KEEPING_SPEED = 0.02  # for each tile a second
CROSSING = 0.7  # a line of fire, which is safer than running along it

# What makes a refuge safe, in tiles from the threat.
TILE_TO_RUN = 0.6
COVER = 5


def fighting_range(mind: Mind, liked: float = 0) -> float:
    """The distance it likes, as far as the weapon in hand allows. From a target that it fears, more."""
    liked = liked or mind.tactics.range
    if mind.target:
        liked *= 1 - PRESSING_ON * max(0.0, min(mind.upper_hand(mind.target), 1.0))
    gun = mind.guns.get(mind.me.weapon)
    usable = gun.usable_range(liked) if gun else liked
    fear = mind.fear(mind.target) if mind.target else 0
    if not fear:
        return usable
    longest = max((mind.guns[name].furthest for name, shots in mind.me.ammo.items() if shots), default=inf)
    return max(usable, min(liked + WIDE_BERTH * fear, longest))


def vantage(mind: Mind, enemy: Point, distance: float, fear: float) -> Point | None:
    """The best of a few places a stride away, in the air or on the ground, from which the enemy can be shot."""
    first = mind.chance.random() * tau
    options = []
    for option in range(OPTIONS):
        angle = first + option * tau / OPTIONS
        place = _stride_toward(mind, angle)
        if place:
            options.append((_appeal(mind, place, angle, enemy, distance, fear), place))
    options.sort(reverse=True)
    pressed = mind.distance(enemy) < distance * fear  # then getting away matters more than keeping the shot
    if pressed:
        options = options[:OPTIONS_WHEN_PRESSED]
    for _, place in options:
        in_easy_reach = mind.distance(place) > PASSING and mind.has_line(place)
        if in_easy_reach and (pressed or _has_a_shot(mind, place, enemy)):
            return place
    return None


def firing_position(mind: Mind, enemy: Point, distance: float) -> Point | None:
    """The nearest of a few places at that distance from the enemy, with a clear shot."""
    first = mind.chance.random() * tau
    count = 2 * OPTIONS
    ring = [_on_ring(enemy, distance, first + option * tau / count) for option in range(count)]
    open_places = [place for place in ring if mind.survey.is_open(*place)]
    for place in sorted(open_places, key=mind.distance):
        if mind.distance(place) > PASSING and _has_a_shot(mind, place, enemy):
            return place
    return mind.survey.spot_near(enemy, distance, 2 * distance, mind.chance)


def refuges(mind: Mind, threat: Point) -> list[Point]:
    """A few standing places to run to, the safest first."""

    def safety(spot: Point) -> float:
        cover = 0 if mind.physics.clear_line(*spot, *threat) else COVER
        return dist(spot, threat) - TILE_TO_RUN * mind.distance(spot) + cover

    spots = mind.survey.spots_near(mind.position, NEAREST_REFUGE, FURTHEST_REFUGE, mind.chance, 2 * OPTIONS)
    return sorted(spots, key=safety, reverse=True)


def _has_a_shot(mind: Mind, place: Point, enemy: Point) -> bool:
    return mind.physics.clear_line(*place, *enemy) and cover_between(mind, place, enemy) is None


def _on_ring(centre: Point, radius: float, angle: float) -> Point:
    x, y = centre
    return x + radius * cos(angle), y + FLATTENED * radius * sin(angle)


def _stride_toward(mind: Mind, angle: float) -> Point | None:
    """A bot with less footwork more often takes the ground below."""
    stride = mind.chance.uniform(SHORTEST_STRIDE, LONGEST_STRIDE)
    x, y = _on_ring((mind.x, mind.y), stride, angle)
    if not mind.survey.is_open(x, y):
        return None
    if mind.chance.random() >= mind.tactics.footwork:
        y = mind.survey.floor_under(x, y) or y
    return x, y


def _appeal(mind: Mind, place: Point, angle: float, enemy: Point, distance: float, fear: float) -> float:
    _, y = place
    enemy_x, enemy_y = enemy
    bearing = atan2(enemy_y - mind.y, enemy_x - mind.x)
    too_near = distance - dist(enemy, place)
    off_range = too_near * (1 + 2 * fear) if too_near > 0 else -too_near
    above = (y - enemy_y) / NOTICEABLE
    appeal = -off_range / NOTICEABLE + WHIM * mind.chance.random()
    appeal += mind.tactics.high_ground * max(-1.0, min(above, 1.0))
    appeal += KEEPING_SPEED * mind.me.motion.vx * cos(angle)
    appeal += CROSSING * abs(sin(angle - bearing))
    return appeal
