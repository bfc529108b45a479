"""Keeping away from those whom the rules make dangerous."""

from math import inf

from components.units import Point, ticks
from systems.ai.brains.actions.fighting import retreat
from systems.ai.brains.actions.roaming import wander
from systems.ai.brains.actions.supplies import pick_up_nearby
from systems.ai.brains.library import Steps
from systems.ai.mind import PASSING, Mind
from systems.ai.tactics.stakes import Goal

HAVENS_TRIED = 8
A_RUN = ticks(1.2)  # before it thinks again where to
PLAIN_TRAVEL = ticks(0.5)
SAFE_GAP = 30.0  # tiles
LONGEST_LEAD = 6.0  # seconds, beyond which a place is no safer
ROOM_TO_RUN = 0.3  # what each second of a hunter's way counts for, beside a second of lead


def evade(mind: Mind, goal: Goal) -> Steps:
    """Runs for places that it would reach well before any hunter. With none near, it gathers and keeps moving."""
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
    return [place for place in mind.stakes.hunters if mind.distance(place) < SAFE_GAP]


def _bide_time(mind: Mind) -> Steps:
    yield from pick_up_nearby(mind, share=1)
    return (yield from wander(mind))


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
        mind.intent.hurry = True
        mind.nav.ignore_likings(PLAIN_TRAVEL)
        yield
    return True
