"""The `adaptive` brain, and the conditions and actions through which any brain can use what a bot has learned."""

from functools import partial
from math import dist
from typing import Literal

from components.observation import Contact
from components.units import Point, ticks
from systems.ai.brains.library import Brain, Seconds, Share, Steps, action, brain, condition, library
from systems.ai.habits.habit import Forecast
from systems.ai.habits.learner import learner_of
from systems.ai.habits.spotting import BADLY_HURT, LULL, MIDFIELD, STOREY, route_of, storey, way_across
from systems.ai.mind import Mind
from systems.ai.tactics.reflexes import DODGE_REST, sidestep
from systems.ai.tactics.travel import PASSING, approach

SURE = 0.55
NEAR = 14  # tiles within which a fight is on
REACH = 30  # tiles that a hurt fighter is taken to run
DAWDLING = 1.5  # how much longer a carrier takes than the quickest trip
LONGEST_RUN = 30  # seconds
PATIENCE = ticks(5)  # for a carrier who is overdue
ESCAPES = {"high": (0, 10), "low": (0, -10), "away": (14, 0)}


@brain("adaptive")
def adaptive(mind: Mind) -> Brain:
    """A tree that aims by what it has seen each opponent do. `tree: adaptive` also dodges and ambushes by it."""
    if learner := learner_of(mind):
        mind.foresee = learner.foresee
        mind.foresee_drift = learner.drift
    return library().brains["tree"].function(mind)


def _expects(mind: Mind, player: int | None, habit: str, choice: str, sure: float) -> Forecast | None:
    learner = learner_of(mind)
    forecast = learner.forecast(player, habit) if learner and player is not None else None
    return forecast if forecast and forecast.chance >= sure and choice in ("any", forecast.choice) else None


def _rival(mind: Mind) -> Contact | None:
    return mind.target or max(mind.memory.contacts.values(), key=lambda contact: contact.tick, default=None)


def _of_rival(mind: Mind, habit: str, choice: str, sure: float) -> Forecast | None:
    rival = _rival(mind)
    return _expects(mind, rival.seen.player if rival else None, habit, choice, sure)


@condition
def will_dodge(
    mind: Mind, way: Literal["any", "up", "down", "toward", "away", "none"] = "any", sure: Share = SURE
) -> bool:
    """It is this sure which way its target, or else the enemy it saw last, will dodge when shot at."""
    return bool(_of_rival(mind, "dodge", way, sure))


@condition
def will_air_jump(mind: Mind, when: Literal["any", "early", "late"] = "any", sure: Share = 0.7) -> bool:
    """It is this sure when that enemy will next jump in the air."""
    return bool(_of_rival(mind, "air_jump", when, sure))


@condition
def will_attack(mind: Mind, height: Literal["any", "high", "level", "low"] = "any", sure: Share = SURE) -> bool:
    """It is this sure from what height that enemy will next open fire."""
    return bool(_of_rival(mind, "attack", height, sure))


@condition
def will_retreat(
    mind: Mind, to: Literal["any", "health", "high", "low", "away", "stay"] = "any", sure: Share = SURE
) -> bool:
    """It is this sure where that enemy will go when badly hurt."""
    return bool(_of_rival(mind, "retreat", to, sure))


@condition
def will_carry(mind: Mind, route: Literal["any", "high", "middle", "low"] = "any", sure: Share = SURE) -> bool:
    """An enemy has its flag, and it is this sure which route they will take."""
    return bool(_expects(mind, mind.team_play.thief, "route", route, sure))


@action
def ambush_carrier(mind: Mind) -> Steps:
    """Lies in wait on the route that it expects the flag's thief to take. Fails if they would be there first."""
    team = mind.team_play
    thief = mind.team_play.thief
    forecast = _expects(mind, thief, "route", "any", 0)
    if not (forecast and thief is not None and team.prize and team.role != "carry" and mind.rested(ambush_carrier)):
        return False
    mind.rest(ambush_carrier, 2)
    assert mind.learner
    taken_at, start = mind.learner.opponents[thief].spotter.took_flag
    goal = team.homes[team.prize.team]
    due = 0
    for spot in _spots_on(mind, forecast, goal):
        due = taken_at + ticks(min(LONGEST_RUN, DAWDLING * mind.graph.seconds_between(start, spot)))
        if mind.now + ticks(min(LONGEST_RUN, mind.nav.seconds_to(mind.me.motion, *spot))) < due:
            break
    else:
        return False
    while team.own and team.thief == thief and mind.now < due + PATIENCE:
        flag = team.own.x, team.own.y  # out of view, this is only where its arrow points
        passed = mind.distance(spot) < NEAR and dist(flag, goal) < dist(spot, goal)
        if passed or (mind.distance(flag) < NEAR and mind.has_line(flag)):
            return True
        if not _wait_at(mind, spot, flag, "the carrier"):
            break
        yield
    return False


def _spots_on(mind: Mind, forecast: Forecast, goal: Point) -> list[Point]:
    """Ground by where it last saw them on that route; then any at that height that is near it, or near their goal."""
    place = forecast.place
    layout = mind.layout
    beside = [spot for spot in mind.survey.spots if dist(spot, place) < 2 * STOREY] if place else []
    level = [
        (x, y)
        for x, y in mind.survey.landmarks
        if abs(way_across(layout, x, y) - 0.5) < MIDFIELD and route_of(layout, y) == forecast.choice
    ]
    options = (beside, place or goal), (level, (mind.x, mind.y)), (level, goal)
    return [min(spots, key=partial(dist, centre)) for spots, centre in options if spots]


@action
def cut_off_retreat(mind: Mind, seconds: Seconds = 3) -> Steps:
    """Makes for where it expects a badly hurt enemy to run, and waits there. Fails while they can be shot from here."""
    rival = _rival(mind)
    forecast = _of_rival(mind, "retreat", "any", 0)
    if not (rival and forecast and rival.harm >= BADLY_HURT * mind.rules.mode.health and mind.rested(cut_off_retreat)):
        return False
    refuge = _refuge(mind, rival.seen.motion.position, forecast)
    until = mind.now + ticks(seconds)
    started = mind.now
    while refuge and mind.now < until and rival.seen.player not in mind.memory.died:
        place = rival.seen.motion.position
        if mind.target and mind.distance(seen := mind.target.seen.motion.position) < NEAR and mind.has_line(seen):
            break
        if not _wait_at(mind, refuge, place, "a hurt enemy"):
            break
        yield
        mind.rest(cut_off_retreat, 1 if mind.now < until else seconds)
    return mind.now > started


def _refuge(mind: Mind, start: Point, forecast: Forecast) -> Point | None:
    if forecast.choice == "stay":
        return None
    if forecast.place and dist(forecast.place, start) < REACH:
        return forecast.place
    if forecast.choice == "health":
        packs = [(x, y) for x, y, kind in mind.layout.things if mind.rules.pickups[kind].health]
        return min(packs, key=lambda pack: dist(pack, start), default=None)
    dx, dy = ESCAPES[forecast.choice]
    guess = start[0] + (dx if start[0] > mind.x else -dx), start[1] + dy
    return min(mind.survey.landmarks, key=lambda spot: dist(spot, guess))


def _wait_at(mind: Mind, spot: Point, facing: Point, whom: str) -> bool:
    if mind.distance(spot) < PASSING and mind.me.motion.on_ground and mind.has_line(spot):
        mind.intent.waiting = True
        mind.intent.look_at = facing
        mind.diary.errand = f"lying in wait for {whom}"
        return True
    mind.intent.hurry = True
    mind.diary.errand = f"getting ahead of {whom}"
    return approach(mind, spot)


@action
def dodge_ahead(mind: Mind, sure: Share = SURE) -> Steps:
    """Watches the height that an enemy likes to attack from, and dodges as they reach it, before they have fired."""
    while True:
        rival = _rival(mind)
        forecast = _of_rival(mind, "attack", "any", sure)
        if rival and forecast:
            x, y = mind.where(rival)
            if not rival.in_view:
                rise = {"high": 2, "level": 0, "low": -2}[forecast.choice] * STOREY
                mind.intent.look_at = mind.intent.look_at or (x, mind.y + rise)
            elif _about_to_fire(mind, rival, (x, y), forecast.choice) and mind.rested(dodge_ahead):
                mind.rest(dodge_ahead, 2 * DODGE_REST)
                if mind.chance.random() < forecast.chance:
                    sidestep(mind, mind.x - x, mind.y - y)
        yield


def _about_to_fire(mind: Mind, rival: Contact, place: Point, height: str) -> bool:
    quiet = mind.seen.tick - rival.fired_at > LULL
    in_place = storey(place[1] - mind.y, "level") == height and mind.distance(place) < NEAR
    return quiet and in_place and not mind.intent.hurry and mind.has_line(place)
