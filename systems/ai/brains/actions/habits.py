"""Acting on what an enemy's habits foretell. Any brain that does starts to learn them."""

from functools import partial
from math import dist
from typing import NamedTuple

from components.observation import Contact
from components.units import Point, ticks
from systems.ai.brains.actions.reflexes import DODGE_REST, sidestep
from systems.ai.brains.actions.travel import approach
from systems.ai.brains.conduct import Conduct, rare
from systems.ai.brains.library import Seconds, Share, Steps, action
from systems.ai.habits.habit import Forecast
from systems.ai.habits.routes import MIDFIELD, STOREY, height_name, off_centre, route_of
from systems.ai.habits.spotting import BADLY_HURT, LULL, Spotter
from systems.ai.instincts.expectations import SURE, forecast_for, forecast_for_rival, rival_of
from systems.ai.mind import PASSING, Mind

NEAR = 14  # tiles within which a fight is on
REACH = 30  # tiles that a hurt fighter is taken to run
DAWDLING = 1.5  # how much longer a carrier takes than the quickest trip
LONGEST_RUN = 30  # seconds
PATIENCE = ticks(5)  # for a carrier who is overdue
AMBUSH_REST = 2  # seconds
ESCAPES = {"high": (0, 10), "low": (0, -10), "away": (14, 0)}  # tiles away from the bot, and up
ATTACK_HEIGHTS = {"high": 2 * STOREY, "level": 0, "low": -2 * STOREY}


class Ambush(NamedTuple):
    spot: Point
    due: int  # the tick at which the thief is expected there


@action
@Conduct(moves=True, needs_gun="somewhere", fails="with no thief to wait for")
@rare
def ambush_carrier(mind: Mind) -> Steps:
    """Lies in wait on the route that it expects the flag's thief to take. Fails if they would be there first."""
    team = mind.team_play
    thief = team.thief
    forecast = forecast_for(mind, thief, "route")
    if not (forecast and team.enemy_flag and team.role != "carry" and mind.rested(ambush_carrier)):
        return False
    mind.rest(ambush_carrier, AMBUSH_REST)
    assert mind.learner
    assert thief is not None
    goal = team.homes[team.enemy_flag.team]
    ambush = _plan_ambush(mind, mind.learner.opponents[thief].spotter, forecast, goal)
    if ambush is None:
        return False
    while team.own_flag and team.thief == thief and mind.now < ambush.due + PATIENCE:
        flag = team.own_flag.x, team.own_flag.y  # out of view, this is only where its arrow points
        passed = mind.distance(ambush.spot) < NEAR and dist(flag, goal) < dist(ambush.spot, goal)
        if passed or _can_fight(mind, flag):
            return True
        if not _wait_at(mind, ambush.spot, flag, "the carrier"):
            break
        yield
    return False


def _plan_ambush(mind: Mind, thief: Spotter, forecast: Forecast, goal: Point) -> Ambush | None:
    """At the first of a few spots that it can reach before the thief."""
    for spot in _spots_on_route(mind, forecast, goal):
        their_trip = DAWDLING * mind.graph.seconds_between(thief.took_flag_from, spot)
        due = thief.took_flag_at + ticks(min(LONGEST_RUN, their_trip))
        arrival = mind.now + ticks(min(LONGEST_RUN, mind.seconds_to(spot)))
        if arrival < due:
            return Ambush(spot, due)
    return None


def _spots_on_route(mind: Mind, forecast: Forecast, goal: Point) -> list[Point]:
    """Ground by where it last saw them on that route; then any at that height that is near it, or near their goal."""
    layout = mind.layout
    spots = []
    if forecast.place:
        from_their_path = partial(dist, forecast.place)
        nearest = min(mind.survey.spots, key=from_their_path)
        if from_their_path(nearest) < 2 * STOREY:
            spots.append(nearest)
    midfield = [(x, y) for x, y in mind.survey.landmarks if off_centre(layout, x, y) < MIDFIELD]
    at_that_height = [(x, y) for x, y in midfield if route_of(layout, y) == forecast.choice]
    if at_that_height:
        spots.append(min(at_that_height, key=mind.distance))
        spots.append(min(at_that_height, key=partial(dist, goal)))
    return spots


@action
@Conduct(moves=True, needs_gun="somewhere", fails="with no hurt enemy to cut off")
@rare
def cut_off_retreat(mind: Mind, seconds: Seconds = 3) -> Steps:
    """Makes for where it expects a badly hurt enemy to run, and waits there. Fails while they can be shot from here."""
    rival = rival_of(mind)
    forecast = forecast_for_rival(mind, "retreat")
    if not (rival and forecast and mind.rested(cut_off_retreat)):
        return False
    if rival.harm < BADLY_HURT * mind.full_health_of(rival.seen.player):
        return False
    refuge = _refuge(mind, rival.seen.motion.position, forecast)
    until = mind.now + ticks(seconds)
    started = mind.now
    while refuge and mind.now < until and rival.seen.player not in mind.memory.died:
        if mind.target and _can_fight(mind, mind.target.seen.motion.position):
            break
        if not _wait_at(mind, refuge, rival.seen.motion.position, "a hurt enemy"):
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
        healing = [kind for kind, gift in mind.memory.things.gifts.items() if gift.health]
        packs = [thing.position for thing in mind.layout.things if thing.kind in healing]
        return min(packs, key=partial(dist, start), default=None)
    x, y = start
    across, up = ESCAPES[forecast.choice]
    away = 1 if x > mind.x else -1
    guess = x + away * across, y + up
    return min(mind.survey.landmarks, key=partial(dist, guess))


def _can_fight(mind: Mind, enemy: Point) -> bool:
    return mind.distance(enemy) < NEAR and mind.has_line(enemy)


def _wait_at(mind: Mind, spot: Point, facing: Point, whom: str) -> bool:
    """For this turn. False if it cannot get there."""
    if mind.distance(spot) < PASSING and mind.me.motion.on_ground and mind.has_line(spot):
        mind.intent.waiting = True
        mind.intent.look_at = facing
        mind.diary.errand = f"lying in wait for {whom}"
        return True
    mind.intent.hurry = True
    mind.diary.errand = f"getting ahead of {whom}"
    return approach(mind, spot)


@action
@Conduct(ends="never")
def dodge_ahead(mind: Mind, sure: Share = SURE) -> Steps:
    """Watches the height that an enemy likes to attack from, and dodges as they reach it, before they have fired."""
    while True:
        rival = rival_of(mind)
        forecast = forecast_for_rival(mind, "attack", sure)
        if rival and forecast:
            x, y = mind.where(rival)
            if not rival.in_view:
                rise = ATTACK_HEIGHTS[forecast.choice]
                mind.intent.look_at = mind.intent.look_at or (x, mind.y + rise)
            elif _about_to_fire(mind, rival, (x, y), forecast.choice) and mind.rested(dodge_ahead):
                mind.rest(dodge_ahead, 2 * DODGE_REST)
                if mind.chance.random() < forecast.chance:
                    sidestep(mind, mind.x - x, mind.y - y)
        yield


def _about_to_fire(mind: Mind, rival: Contact, place: Point, height: str) -> bool:
    quiet = mind.seen.tick - rival.fired_at > LULL
    _, y = place
    at_that_height = height_name(y - mind.y, "level") == height
    return quiet and at_that_height and not mind.intent.hurry and _can_fight(mind, place)
