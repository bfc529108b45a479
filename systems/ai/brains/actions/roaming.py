"""Finding enemies, and passing the time."""

from components.units import TICK_RATE, VIEW_WIDTH, Point
from systems.ai.brains.actions.supplies import pick_up_nearby
from systems.ai.brains.actions.travel import LONGEST_TRIP, somewhere_else, stay, travel
from systems.ai.brains.conduct import NOW_AND_THEN, Conduct
from systems.ai.brains.library import Seconds, Steps, Tiles, action
from systems.ai.instincts.expectations import has_lead, last_lost
from systems.ai.mind import PASSING, Mind
from systems.ai.tactics.survey import district_of

STALE = 180  # seconds after which a district is as good as never seen
SEARCHED = 6  # tiles from a last-seen spot at which it is plainly empty
CHOICES = 5
LONGEST_TOUR = 180  # seconds
DAWDLING = 3  # times the best that a trip may take it
EXACTLY = 1.2  # tiles
NEXT_PERCH = 5  # tiles from where it is, at least
NEXT_LANDMARK = 3  # the same
LONGEST_SEARCH = 6  # seconds
LONGEST_CLIMB = 8  # seconds
BY_THE_SPOT = 10  # tiles from a place in a wall or over a pit, within which it looks for ground
TILES_A_SECOND = 4  # off the best distance for a tour, that count as much as a second unseen


@action
@Conduct()
def wait(mind: Mind, seconds: Seconds = 1) -> Steps:
    """Stands where it is."""
    return (yield from stay(mind, seconds, "waiting"))


@action
@Conduct(moves=True)
def wander(mind: Mind, within: Tiles = VIEW_WIDTH / 2) -> Steps:
    """Goes to some place nearby."""
    spot = somewhere_else(mind, mind.position, within)
    if spot is None:
        return False
    near = PASSING if mind.distance(spot) > 3 * PASSING else EXACTLY
    return (yield from travel(mind, spot, "wandering", near))


@action
@Conduct(moves=True)
def patrol(mind: Mind) -> Steps:
    """Goes to a random point of interest. Every ledge has one, and every spawn and pickup is one."""
    for _ in range(CHOICES):
        point = mind.chance.choice(mind.survey.landmarks)
        if mind.distance(point) > NEXT_LANDMARK and mind.go(point):
            return (yield from travel(mind, point, "patrolling", near=EXACTLY))
    return (yield from wander(mind))


@action
@Conduct(moves=True, fails="with nothing to go on", sure_when="enemy_suspected")
def search(mind: Mind) -> Steps:
    """Goes to where an enemy was last seen heading or, failing that, last heard. Fails with nothing to go on."""
    memory = mind.memory
    lost = last_lost(mind)
    if lost:
        place = mind.where(lost)
        errand = "searching the last-seen spot"
    elif memory.noise:
        place = memory.noise
        errand = "following a sound"
    else:
        return False
    place = _open_place_near(mind, place) or mind.position
    for _ in travel(mind, place, errand, near=SEARCHED, seconds=LONGEST_SEARCH):
        mind.intent.look_at = place
        yield
    if lost:
        lost.searched = True
    else:
        memory.noise = None
    return True


@action
@Conduct(moves=True)
def explore(mind: Mind) -> Steps:
    """Looks for a fight: follows any lead, gathers what is worth having, and tours where it has not been lately."""
    picked_up = yield from pick_up_nearby(mind, share=0.6 if has_lead(mind) else 1)
    if picked_up:
        return True
    started = mind.now
    searched = yield from search(mind)
    if searched and mind.now > started:
        return True
    place = least_known_place(mind)
    if place is None:
        return (yield from wander(mind))
    patience = LONGEST_TRIP + DAWDLING * mind.seconds_to(place)
    for _ in travel(mind, place, "exploring", near=SEARCHED, seconds=min(patience, LONGEST_TOUR)):
        if has_lead(mind) and mind.now > started:
            return True
        yield
        yield from pick_up_nearby(mind, share=0.5)
    return True


@action
@Conduct(moves=True, needs_gun="somewhere", fails=NOW_AND_THEN)
def lie_in_wait(mind: Mind, seconds: Seconds = 5, within: Tiles = 20) -> Steps:
    """Takes a high place nearby and watches from it."""
    spots = mind.survey.spots_near(mind.position, min(NEXT_PERCH, within / 2), within, mind.chance, 2 * CHOICES)
    if not spots:
        return False
    perch = max(spots, key=lambda spot: spot[1])
    arrived = yield from travel(mind, perch, "climbing to a perch", near=EXACTLY, seconds=LONGEST_CLIMB)
    if not arrived:
        return False
    for _ in stay(mind, seconds, "lying in wait"):
        mind.go(perch)
        yield
    return True


def _open_place_near(mind: Mind, point: Point) -> Point | None:
    x, y = point
    floor = mind.survey.floor_under(x, y)
    if floor is None:
        return mind.survey.spot_near(point, 0, BY_THE_SPOT, mind.chance)
    return x, floor


def least_known_place(mind: Mind) -> Point | None:
    """Sets off for the best of a few: long unseen, and about a view away."""

    def appeal(place: Point) -> float:
        visited_at = mind.visited.get(district_of(*place), -STALE * TICK_RATE)
        seconds_unseen = min(STALE, (mind.now - visited_at) / TICK_RATE)
        return seconds_unseen - abs(mind.distance(place) - VIEW_WIDTH) / TILES_A_SECOND

    survey = mind.survey
    places = mind.chance.choices(survey.busy_places, k=CHOICES)
    places.append(mind.chance.choice(survey.landmarks))
    for place in sorted(places, key=appeal, reverse=True):
        if mind.distance(place) > SEARCHED and mind.go(place):
            return place
    return None
