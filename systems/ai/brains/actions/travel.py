"""Going places: the steps that other actions are made of."""

from heapq import nsmallest

from components.observation import Contact
from components.units import Point, ticks
from systems.ai.brains.library import Steps
from systems.ai.mind import PASSING, Mind

LONGEST_TRIP = 30.0  # seconds
WIDEST_GOAL = 2.0  # tiles; with a wider one it might stop on the wrong side of a wall
GOAL_MARGIN = 0.1  # tiles, so that the navigator does not stop just short
PLAIN_TRAVEL = ticks(0.5)  # longer than a turn
LONGEST_CUT = 0.5  # seconds ahead of someone, that it aims its run
TRIES = 6
TRIES_NEARBY = 4  # of those; the rest may be anywhere
SMALL_ROOM = 16  # standing places
LANE_TRIES = 12
LANE_SLACK = 1.3  # how much longer than the best route another may be
LANE_MIDDLE = 0.35  # share of the best route's time that a lane's middle must be from both bases
LANE_AHEAD = 0.75  # share of its own time to the goal that may be left from there


def travel(mind: Mind, point: Point, errand: str, near: float = PASSING, seconds: float = LONGEST_TRIP) -> Steps:
    """Succeeds on coming near, with no wall between."""
    until = mind.now + ticks(seconds)
    while mind.distance(point) > near or not mind.has_line(point):
        if mind.now > until or not mind.go(point, min(near, WIDEST_GOAL) - GOAL_MARGIN):
            return False
        mind.diary.errand = errand
        yield
    return True


def approach(mind: Mind, point: Point) -> bool:
    """Heads for a point in this turn or, if that cannot be reached, for the ground below it."""
    if mind.go(point):
        return True
    x, y = point
    floor = mind.survey.floor_under(x, y)
    return floor is not None and mind.go((x, floor))


def travel_plainly(mind: Mind) -> None:
    """For this turn, it makes no move just for liking it."""
    mind.nav.ignore_likings(PLAIN_TRAVEL)


def hurry(mind: Mind) -> None:
    """For this turn, it travels plainly and makes no pause."""
    mind.intent.hurry = True
    travel_plainly(mind)


def run_to(mind: Mind, point: Point) -> bool:
    """As `approach`, in a hurry."""
    hurry(mind)
    return approach(mind, point)


def place_to_head_off(mind: Mind, contact: Contact) -> Point:
    """Where they will be by the time that it has run to where they are."""
    seconds = min(mind.distance(mind.where(contact)) / mind.rules.tuning.run_speed, LONGEST_CUT)
    return mind.foresight.place_at(contact, mind.now + ticks(seconds))


def somewhere_else(mind: Mind, centre: Point, furthest: float) -> Point | None:
    """Sets off for a standing place round a centre, and a fair way from here."""
    for tries in range(TRIES):
        spot = mind.survey.spot_near(centre, 0, furthest, mind.chance) if tries < TRIES_NEARBY else None
        spot = spot or mind.chance.choice(mind.survey.spots)
        if mind.distance(spot) > 2 * PASSING and mind.go(spot):
            return spot
    # Shut in: it may as well pace from end to end.
    nearest = nsmallest(SMALL_ROOM, (*mind.survey.dead_ends, *mind.survey.spots), key=mind.distance)
    for spot in reversed(nearest):
        if mind.distance(spot) > PASSING and mind.go(spot):
            return spot
    return None


def other_lane(mind: Mind, start: Point, goal: Point) -> Point | None:
    """A place about half-way between two bases, on some route that is nearly as quick as the best, and still ahead."""

    def seconds(place: Point, end: Point) -> float:
        return mind.graph.seconds_between(place, end, mind.spec.moves.forbid)

    best = seconds(start, goal)
    to_go = seconds(mind.position, goal)
    for place in mind.chance.choices(mind.survey.landmarks, k=LANE_TRIES):
        behind = seconds(place, start)
        ahead = seconds(place, goal)
        nearly_as_quick = behind + ahead < LANE_SLACK * best
        half_way = min(behind, ahead) > LANE_MIDDLE * best
        if nearly_as_quick and half_way and ahead < LANE_AHEAD * to_go:
            return place
    return None


def stay(mind: Mind, seconds: float, errand: str) -> Steps:
    until = mind.now + max(1, ticks(seconds))
    while mind.now < until:
        mind.intent.waiting = True
        mind.diary.errand = errand
        yield
    return True
