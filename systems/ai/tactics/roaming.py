"""Finding enemies, and passing the time."""

from components.observation import Contact
from components.units import TICK_RATE, VIEW_WIDTH, Point
from systems.ai.brains.library import Seconds, Steps, Tiles, action
from systems.ai.mind import Mind
from systems.ai.tactics.supplies import pick_up_nearby
from systems.ai.tactics.survey import district
from systems.ai.tactics.travel import LONGEST_TRIP, PASSING, somewhere_else, stay, travel

STALE = 180  # seconds after which a district is as good as never seen
SEARCHED = 6  # tiles from a last-seen spot at which it is plainly empty
CHOICES = 5
LONGEST_TOUR = 180  # seconds
DAWDLING = 3  # times the best that a trip may take it
EXACTLY = 1.2  # tiles
NEXT_PERCH = 5  # tiles from where it is, at least


@action
def wait(mind: Mind, seconds: Seconds = 1) -> Steps:
    """Stands where it is."""
    return (yield from stay(mind, seconds, "waiting"))


@action
def wander(mind: Mind, within: Tiles = VIEW_WIDTH / 2) -> Steps:
    """Goes to some place nearby."""
    spot = somewhere_else(mind, (mind.x, mind.y), within)
    if spot is None:
        return False
    near = PASSING if mind.distance(spot) > 3 * PASSING else EXACTLY
    return (yield from travel(mind, spot, "wandering", near))


@action
def patrol(mind: Mind) -> Steps:
    """Goes to a random point of interest. Every ledge has one, and every spawn and pickup is one."""
    for _ in range(CHOICES):
        point = mind.chance.choice(mind.survey.landmarks)
        if mind.distance(point) > 3 and mind.go(point):
            return (yield from travel(mind, point, "patrolling", near=EXACTLY))
    return (yield from wander(mind))


@action
def search(mind: Mind) -> Steps:
    """Goes to where an enemy was last seen heading or, failing that, last heard. Fails with nothing to go on."""
    memory = mind.memory
    if lost := last_lost(mind):
        place = mind.where(lost)
        errand = "searching the last-seen spot"
    elif memory.noise:
        place = memory.noise
        errand = "following a sound"
    else:
        return False
    place = _open_place_near(mind, place) or (mind.x, mind.y)
    for _ in travel(mind, place, errand, near=SEARCHED, seconds=6):
        mind.intent.look_at = place
        yield
    if lost:
        lost.searched = True
    else:
        memory.noise = None
    return True


@action
def explore(mind: Mind) -> Steps:
    """Looks for a fight: follows any lead, gathers what is worth having, and tours where it has not been lately."""
    if (yield from pick_up_nearby(mind, 0.6 if has_lead(mind) else 1)):
        return True
    started = mind.now
    if (yield from search(mind)) and mind.now > started:
        return True
    place = _least_known_place(mind)
    if place is None:
        return (yield from wander(mind))
    patience = LONGEST_TRIP + DAWDLING * mind.nav.seconds_to(mind.me.motion, *place)
    for _ in travel(mind, place, "exploring", near=SEARCHED, seconds=min(patience, LONGEST_TOUR)):
        if has_lead(mind) and mind.now > started:
            return True
        yield
        yield from pick_up_nearby(mind, 0.5)
    return True


@action
def lie_in_wait(mind: Mind, seconds: Seconds = 5, within: Tiles = 20) -> Steps:
    """Takes a high place nearby and watches from it."""
    survey = mind.survey
    here = (mind.x, mind.y)
    spots = [
        spot
        for _ in range(2 * CHOICES)
        if (spot := survey.spot_near(here, min(NEXT_PERCH, within / 2), within, mind.chance))
    ]
    perch = max(spots, key=lambda spot: spot[1], default=None)
    if perch is None or not (yield from travel(mind, perch, "climbing to a perch", near=EXACTLY, seconds=8)):
        return False
    for _ in stay(mind, seconds, "lying in wait"):
        mind.go(perch)
        yield
    return True


def last_lost(mind: Mind) -> Contact | None:
    lost = [contact for contact in mind.memory.contacts.values() if not (contact.in_view or contact.searched)]
    return max(lost, key=lambda contact: contact.tick) if lost else None


def has_lead(mind: Mind) -> bool:
    return mind.memory.noise is not None or last_lost(mind) is not None


def _open_place_near(mind: Mind, point: Point) -> Point | None:
    floor = mind.survey.floor_under(*point)
    return (point[0], floor) if floor is not None else mind.survey.spot_near(point, 0, 10, mind.chance)


def _least_known_place(mind: Mind) -> Point | None:
    def appeal(place: Point) -> float:
        unseen = min(STALE, (mind.now - mind.visited.get(district(*place), -STALE * TICK_RATE)) / TICK_RATE)
        return unseen - abs(mind.distance(place) - VIEW_WIDTH) / 4

    survey = mind.survey
    places = [*mind.chance.choices(survey.haunts, k=CHOICES), mind.chance.choice(survey.landmarks)]
    for place in sorted(places, key=appeal, reverse=True):
        if mind.distance(place) > SEARCHED and mind.go(place):
            return place
    return None
