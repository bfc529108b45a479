"""Keeping away from those whom the rules make dangerous."""

from math import dist, inf

from components.units import Point, ticks
from systems.ai.brains.actions.fighting import retreat
from systems.ai.brains.actions.supplies import pick_up_nearby
from systems.ai.brains.actions.travel import hurry, stay, travel
from systems.ai.brains.library import Steps
from systems.ai.mind import PASSING, Mind
from systems.ai.tactics.stakes import Goal

HAVENS_TRIED = 8
A_RUN = ticks(1.2)  # before it thinks again where to
SAFE_GAP = 30.0  # tiles
LONGEST_LEAD = 6.0  # seconds, beyond which a place is no safer
OUT_OF_THE_WAY = 20.0  # tiles from any spawn or pickup
TILE_TO_GO = 0.15
LONGEST_MOVE = 8.0  # seconds
LYING_LOW = (1.0, 2.5)  # seconds
ROOM_TO_RUN = 0.3  # what each second of a hunter's way counts for, beside a second of lead


def evade(mind: Mind, goal: Goal) -> Steps:
    """Runs for places that it would reach well before any hunter. With none near, it bides its time."""
    haven = None
    while True:
        started = mind.now
        if not _hunters_near(mind):
            for _ in _bide_time(mind):
                yield
                if _hunters_near(mind):
                    break
        elif haven := _best_haven(mind, haven):
            yield from _run_for(mind, haven)
        if mind.now == started:
            yield from retreat(mind)
        if mind.now == started:
            return False


def _hunters_near(mind: Mind) -> list[Point]:
    contacts = mind.memory.contacts
    places = (mind.where(contacts[who]) if who in contacts else place for who, place in mind.stakes.hunters.items())
    return [place for place in places if mind.distance(place) < SAFE_GAP]


def _bide_time(mind: Mind) -> Steps:
    """It stocks up, and then lies low for a little, away from where fighters come and from where it saw a hunter."""
    yield from pick_up_nearby(mind, share=1)
    survey = mind.survey
    hunters = list(mind.stakes.hunters.values())

    def quiet(place: Point) -> float:
        from_the_crowd = min(dist(place, busy) for busy in survey.busy_places)
        from_hunters = min((dist(place, hunter) for hunter in hunters), default=0)
        return min(from_the_crowd, OUT_OF_THE_WAY) + from_hunters - TILE_TO_GO * mind.distance(place)

    places = [*mind.chance.choices(survey.landmarks, k=HAVENS_TRIED), mind.position]
    for place in sorted(places, key=quiet, reverse=True):
        if (yield from travel(mind, place, "", seconds=LONGEST_MOVE)):
            return (yield from stay(mind, mind.chance.uniform(*LYING_LOW), ""))
    return False


def _best_haven(mind: Mind, last: Point | None) -> Point | None:
    """Among the map's landmarks, since the way to each of those is soon known."""
    forbid = mind.spec.moves.forbid
    hunters = _hunters_near(mind)

    def safety(place: Point) -> float:
        own_way = mind.seconds_to(place)
        their_way = min(mind.graph.seconds_between(hunter, place, forbid) for hunter in hunters)
        their_way = min(their_way, own_way + LONGEST_LEAD)
        return their_way - own_way + ROOM_TO_RUN * min(their_way, LONGEST_LEAD) if own_way < inf else -inf

    places = mind.chance.choices(mind.survey.landmarks, k=HAVENS_TRIED) + ([last] if last else [])
    places = [place for place in places if mind.distance(place) > 2 * PASSING and mind.stakes.allows(place)]
    return max(places, key=safety, default=None)


def _run_for(mind: Mind, haven: Point) -> Steps:
    until = mind.now + A_RUN
    while mind.now < until and mind.distance(haven) > PASSING and mind.go(haven):
        hurry(mind)
        yield
    return True
