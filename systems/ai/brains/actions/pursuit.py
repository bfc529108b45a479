"""Going after whatever the mode's rules reward."""

from collections.abc import Callable
from math import dist

from components.occurrence import NOBODY
from components.units import TOUCH_RADIUS, Point, ticks
from systems.ai.brains.actions.blast_jump import blast_up_to
from systems.ai.brains.actions.dash_jump import dash_jump_to, suits_a_dash_jump
from systems.ai.brains.actions.evasion import evade
from systems.ai.brains.actions.fighting import fight
from systems.ai.brains.actions.following import keep_up
from systems.ai.brains.actions.roaming import least_known_place
from systems.ai.brains.actions.siege import smash
from systems.ai.brains.actions.supplies import fetch_health, pick_up_nearby
from systems.ai.brains.actions.travel import approach, hurry, place_to_head_off, run_to, somewhere_else, stay, travel
from systems.ai.brains.actions.zone_play import DETOURS, hold, leave, pass_through
from systems.ai.brains.conditions.basic import health_to_be_had
from systems.ai.brains.conduct import Conduct
from systems.ai.brains.library import Steps, action
from systems.ai.instincts.goal_log import is_too_hurt, note_done, note_failed, standing_of
from systems.ai.instincts.goal_wording import errand_of
from systems.ai.mind import Mind
from systems.ai.tactics.stakes import Goal

NEXT_TOUCH = ticks(1.6)  # by which the game has told of it, and the bot has seen what came of it
POSTS_TRIED = 8
# In tiles.
WELL_ON = 0.8 * TOUCH_RADIUS
BESIDE = 3.0
ESCORT = 7.0
GUARDED = 12.0  # round a place
LEASH = 20.0  # from what it guards, within which it fights
IN_SIGHT = 8.0  # of a place where it looks for a thing
LAST_STRETCH = 12.0


@action
@Conduct(moves=True, needs_gun="somewhere", fails="with no goal")
def pursue_goal(mind: Mind) -> Steps:
    """Goes after what the mode's rules reward most, for as long as `has_goal` holds, and heals when it can spare the
    time. Fails with no goal.
    """
    mind.stakes.is_wanted = True
    goal = mind.stakes.goal
    if goal is None:
        return False
    started = mind.now
    if is_too_hurt(mind, goal) and health_to_be_had(mind):
        yield from fetch_health(mind)
    if mind.now == started:
        yield from _follow_through(mind, goal)
    if mind.now == started:
        mind.intent.goal = mind.nav.goal  # so that it does not brake in the turn before its next goal is chosen
        yield
    return True


def _follow_through(mind: Mind, goal: Goal) -> Steps:
    steps = _pursuit_of(mind, goal)
    while True:
        try:
            next(steps)
        except StopIteration as end:
            (note_done if end.value else note_failed)(mind, goal)
            return True
        mind.diary.errand = errand_of(mind, mind.stakes.goal or goal)
        mind.diary.reason = (mind.stakes.goal or goal).why
        yield
        current = mind.stakes.goal
        if current is None or current.key != goal.key or (is_too_hurt(mind, current) and health_to_be_had(mind)):
            return True


def _pursuit_of(mind: Mind, goal: Goal) -> Steps:
    if goal.needs_a_blast:
        return (yield from blast_up_to(mind, goal))
    while mind.stakes.leaps_pay and suits_a_dash_jump(mind, goal):
        yield from dash_jump_to(mind, goal)
        if goal.prospect.area and goal.prospect.area.holds(*mind.position):
            return True
    return (yield from PURSUITS[goal.prospect.aim](mind, goal))


def _place_now(mind: Mind, goal: Goal) -> Point:
    """Of a fighter, where they will soon be."""
    fighter = goal.prospect.fighter
    contact = mind.memory.contacts.get(fighter)
    if contact and contact.in_view:
        return place_to_head_off(mind, contact)
    for friend in mind.seen.friends:
        if friend.player == fighter:
            return friend.motion.position
    return (mind.stakes.goal or goal).place


def _touch(mind: Mind, goal: Goal) -> Steps:
    while mind.distance(place := _place_now(mind, goal)) > TOUCH_RADIUS:
        if not run_to(mind, place):
            return False
        is_heading_for_it = mind.nav.goal == place
        yield
        if is_heading_for_it and mind.nav.goal is None:  # it came by between two turns
            break
    if goal.prospect.repeats:
        yield from _keep_touching(mind, goal)
    return True


def _keep_touching(mind: Mind, goal: Goal) -> Steps:
    """For as long as something comes of it."""
    standing = None
    until = mind.now
    while mind.now <= until:
        if standing != standing_of(mind):
            standing = standing_of(mind)
            until = mind.now + NEXT_TOUCH
        place = _place_now(mind, goal)
        if mind.distance(place) < WELL_ON:
            mind.intent.waiting = True
        elif not approach(mind, place):
            return False
        yield
    return True


def _meet(mind: Mind, goal: Goal) -> Steps:
    """One who is on the move is never quite where it has seen them, so it keeps on until the rules say that it has."""
    fighter = goal.prospect.fighter
    if fighter not in mind.memory.contacts and any(friend.player == fighter for friend in mind.seen.friends):
        return (yield from _touch(mind, goal))
    return (yield from _hunt(mind, goal))


def _hunt(mind: Mind, goal: Goal) -> Steps:
    fighter = goal.prospect.fighter
    while True:
        place = _place_now(mind, goal)
        if goal.prospect.aim == "kill" and mind.distance(place) > LAST_STRETCH:
            yield from pick_up_nearby(mind, DETOURS)
        if not run_to(mind, _place_now(mind, goal)):
            return False
        contact = mind.memory.contacts.get(fighter)
        if contact and not contact.in_view and mind.distance(place) < IN_SIGHT:
            contact.searched = True
        yield


def _accompany(mind: Mind, goal: Goal) -> Steps:
    while True:
        place = _place_now(mind, goal)
        if not keep_up(mind, place, mind.distance(place) < BESIDE, errand="", hurry=True):
            return False
        yield


def _seek(mind: Mind, goal: Goal) -> Steps:
    """Where the rules make a thing or, if that is anywhere, all over."""
    if goal.prospect.area:
        return (yield from _hurry_into_sight_of(mind, goal.place))
    while place := least_known_place(mind):
        yield
        yield from _hurry_into_sight_of(mind, place)
    return False


def _hurry_into_sight_of(mind: Mind, place: Point) -> Steps:
    for _ in travel(mind, place, "", near=IN_SIGHT):
        hurry(mind)
        yield
    return mind.distance(place) <= IN_SIGHT


def _guard(mind: Mind, goal: Goal) -> Steps:
    """Fights whoever comes near, and otherwise keeps by a fighter or walks round a place."""
    if goal.prospect.deed.kind == "stay":
        return (yield from hold(mind, goal))
    while True:
        started = mind.now
        has_intruder = _has_an_intruder(mind, goal)
        for _ in fight(mind) if has_intruder else _keep_watch(mind, goal):
            yield
            if _has_an_intruder(mind, goal) != has_intruder:
                break
        if mind.now == started:
            return False


def _has_an_intruder(mind: Mind, goal: Goal) -> bool:
    return mind.target is not None and dist(mind.target.seen.motion.position, _place_now(mind, goal)) < LEASH


def _keep_watch(mind: Mind, goal: Goal) -> Steps:
    place = _place_now(mind, goal)
    if goal.prospect.fighter != NOBODY:
        if keep_up(mind, place, mind.distance(place) < ESCORT, errand="", hurry=True):
            yield
        return True
    yield from pick_up_nearby(mind, DETOURS)
    post = _post_in_sight_of(mind, place) or somewhere_else(mind, place, GUARDED)
    if post and (yield from travel(mind, post, "")):
        yield from stay(mind, mind.chance.random(), "")
    return True


def _post_in_sight_of(mind: Mind, place: Point) -> Point | None:
    spots = mind.survey.spots_near(place, BESIDE, GUARDED, mind.chance, POSTS_TRIED)
    posts = (spot for spot in spots if mind.distance(spot) > BESIDE and mind.physics.clear_line(*spot, *place))
    return next(filter(mind.go, posts), None)


PURSUITS: dict[str, Callable[[Mind, Goal], Steps]] = {
    "stay": hold,
    "enter": pass_through,
    "avoid": leave,
    "touch": _touch,
    "smash": smash,
    "seek": _seek,
    "meet": _meet,
    "accompany": _accompany,
    "kill": _hunt,
    "guard": _guard,
    "flee": evade,
    "recover": lambda mind, _: fetch_health(mind),
}
