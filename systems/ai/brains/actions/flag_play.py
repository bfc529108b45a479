"""Playing for the team: an action for each role."""

from collections.abc import Callable
from math import dist

from components.things import FlagView
from components.units import Point, ticks
from systems.ai.brains.actions.fighting import IN_RANGE, fight, manoeuvre, retreat
from systems.ai.brains.actions.following import keep_up
from systems.ai.brains.actions.roaming import explore, wander
from systems.ai.brains.actions.supplies import pick_up_nearby
from systems.ai.brains.actions.tracking import chase_carrier
from systems.ai.brains.actions.travel import approach, other_lane, somewhere_else, stay, travel
from systems.ai.brains.conduct import NOW_AND_THEN, Conduct
from systems.ai.brains.library import Seconds, Steps, Tiles, action
from systems.ai.instincts.positioning import fighting_range
from systems.ai.mind import Mind
from systems.ai.navigation.headroom import aloft
from systems.ai.tactics.roles import CLOSE, FINAL_RUN

STAND_OFF = ticks(12)  # how long a carrier waits for the team to win its own flag back
RETRY = ticks(2)  # after which a role that could not be played is tried again
BESIDE = 7  # tiles
LEASH = 1.5  # times the ground that it guards, within which a defender fights and gathers
POST_TRIES = 4
NEXT_POST = 8  # tiles from where it is, at least
TOO_HURT = 0.5  # share of health under which a waiting carrier runs from a fight


@action
@Conduct(moves=True, needs_gun="somewhere")
def play_role(mind: Mind) -> Steps:
    """Does what its role in the team calls for, until the role changes. With no role it fights or explores."""
    role = mind.team_play.role
    started = mind.now
    for attempt in (ROLE_ACTIONS.get(role, _hunt), _hunt, wander):
        for _ in attempt(mind):
            yield
            try_again = attempt is _hunt and role not in ("", "attack") and mind.now - started > RETRY
            if mind.team_play.role != role or try_again:
                return True
        if mind.now > started:
            return True
    return False


@action
@Conduct(moves=True, fails="with no flag to take")
def take_flag(mind: Mind, skirmish: Seconds = 2.5) -> Steps:
    """Goes for the enemy's flag, gathering what lies on the way, and fighting those in the way for a while."""
    team = mind.team_play
    lane = None
    if team.own_flag and team.enemy_flag:
        lane = other_lane(mind, team.homes[team.own_flag.team], team.homes[team.enemy_flag.team])
    while team.enemy_flag and team.enemy_flag.state != "carried":
        goal = team.enemy_flag.x, team.enemy_flag.y
        at_home = team.enemy_flag.state == "home"
        if at_home and mind.distance(goal) > FINAL_RUN:
            yield from _skirmish(mind, skirmish)
            yield from pick_up_nearby(mind, share=0.6, toward=goal)
        if lane and (not at_home or _is_past(mind, lane, goal) or not mind.go(lane)):
            lane = None
        if not lane and not approach(mind, goal):
            return False
        mind.diary.errand = "going for the flag"
        mind.intent.hurry = mind.distance(goal) < CLOSE
        yield
    return team.enemy_flag is not None and team.enemy_flag.carrier == mind.player


@action
@Conduct(moves=True)
def carry_flag(mind: Mind) -> Steps:
    """Runs the flag home. While its own flag is away it keeps alive near the base, and at last goes after it."""
    team = mind.team_play
    waiting_since = mind.now
    while team.role == "carry" and team.own_flag:
        own_flag = team.own_flag
        if own_flag.state == "home":
            waiting_since = mind.now
        started = mind.now
        for _ in _carriers_task(mind, own_flag, mind.now - waiting_since):
            mind.intent.hurry = True
            yield
            if team.role != "carry" or team.own_flag is None or team.own_flag.state != own_flag.state:
                break
        if mind.now == started:
            return False
    return True


def _carriers_task(mind: Mind, own_flag: FlagView, ticks_waited: int) -> Steps:
    team = mind.team_play
    home = team.homes[own_flag.team]
    if own_flag.state == "home":
        return _run_home(mind, home)
    dropped = own_flag.state == "dropped"
    alone = not any(view.team == own_flag.team and view.player != mind.player for view in mind.seen.players.values())
    own_job = dropped and team.is_nearest(own_flag, mind.position, mind.seen)
    if own_job or alone or ticks_waited > STAND_OFF:
        return return_flag(mind) if dropped else chase_carrier(mind)
    if mind.distance(home) < CLOSE:
        return _keep_alive(mind, home)
    return _run_home(mind, home)


@action
@Conduct(moves=True, needs_gun="somewhere", fails=NOW_AND_THEN)
def defend(mind: Mind, within: Tiles = 16) -> Steps:
    """Guards its flag or, with no flags, where its leader stood: arms itself, keeps watch, and meets all comers."""
    team = mind.team_play
    leaders_place = _place_of(mind, team.leader) or mind.position
    base = team.homes[team.own_flag.team] if team.own_flag else leaders_place

    def sees_intruder() -> bool:
        return mind.target is not None and dist(mind.target.seen.motion.position, base) < within + CLOSE / 2

    while True:
        started = mind.now
        if sees_intruder() and mind.distance(base) < LEASH * within:
            yield from manoeuvre(mind, fighting_range(mind))
        else:
            for _ in _keep_watch(mind, base, within):
                yield
                if sees_intruder() and mind.distance(base) < within:
                    break
        if mind.now == started:
            return False


@action
@Conduct(moves=True)
def return_flag(mind: Mind) -> Steps:
    """Touches its own dropped flag."""
    team = mind.team_play
    while team.own_flag and team.own_flag.state == "dropped":
        if not approach(mind, (team.own_flag.x, team.own_flag.y)):
            return False
        mind.diary.errand = "returning the flag"
        mind.intent.hurry = True
        yield
    return True


@action
@Conduct(moves=True, needs_gun="somewhere", fails="with no carrier to escort")
def escort(mind: Mind) -> Steps:
    """Keeps near the team-mate who has the flag, and takes on whoever comes close."""
    enemy_flag = mind.team_play.enemy_flag
    if enemy_flag is None:
        return False
    return (yield from _accompany(mind, enemy_flag.carrier, "escorting the carrier"))


def _obey_order_to_follow(mind: Mind) -> Steps:
    """Unlike `follow`, it strays to fight and to gather."""
    return (yield from _accompany(mind, mind.team_play.leader, "following"))


def _place_of(mind: Mind, mate: int | None) -> Point | None:
    for friend in mind.seen.friends:
        if friend.player == mate:
            return friend.motion.position
    return None


def _is_past(mind: Mind, lane: Point, goal: Point) -> bool:
    lane_to_goal = mind.graph.seconds_between(lane, goal, mind.spec.moves.forbid)
    return mind.distance(lane) < BESIDE or mind.seconds_to(goal) < lane_to_goal


def _hunt(mind: Mind) -> Steps:
    if mind.target:
        return (yield from fight(mind))
    for _ in explore(mind):
        yield
        if mind.target:
            break
    return True


def _skirmish(mind: Mind, seconds: float) -> Steps:
    """Trades shots with a near enemy, then presses on for as long again."""
    until = mind.now + ticks(seconds)
    while mind.now < until and mind.rested(_skirmish) and mind.target:
        enemy = mind.target.seen.motion.position
        started = mind.now
        if mind.distance(enemy) < IN_RANGE * fighting_range(mind) and mind.has_line(enemy):
            yield from manoeuvre(mind, fighting_range(mind))
        if mind.now == started:
            break
    if mind.now >= until:
        mind.rest(_skirmish, seconds)
    return True


def _run_home(mind: Mind, home: Point) -> Steps:
    yield from pick_up_nearby(mind, share=0.15, toward=home)
    if mind.go(home):
        mind.diary.errand = "running the flag home"
        yield
    return True


def _keep_alive(mind: Mind, home: Point) -> Steps:
    picked_up = yield from pick_up_nearby(mind, share=0.5)
    if picked_up:
        return True
    if mind.target and mind.health < TOO_HURT:
        return (yield from retreat(mind))
    if mind.target and mind.distance(mind.target.seen.motion.position) < FINAL_RUN:
        return (yield from manoeuvre(mind, fighting_range(mind)))
    spot = somewhere_else(mind, home, FINAL_RUN)
    if spot is None:
        return False
    return (yield from travel(mind, spot, "waiting for our flag", seconds=2))


def _keep_watch(mind: Mind, base: Point, within: float) -> Steps:
    if mind.distance(base) < LEASH * within:
        picked_up = yield from pick_up_nearby(mind, share=0.6)
        if picked_up:
            return True
    for _ in range(POST_TRIES):
        post = mind.survey.spot_near(base, 0, within, mind.chance) or base
        if mind.distance(post) > NEXT_POST and mind.physics.clear_line(*post, *base):
            break
    keeps_moving = mind.chance.random() < mind.tactics.footwork
    overhead = aloft(mind.graph.layout.terrain, post)
    if keeps_moving and mind.go(overhead):
        post = overhead
    arrived = yield from travel(mind, post, "guarding")
    if arrived and (not keeps_moving or mind.distance(post) < 1):
        yield from stay(mind, mind.chance.uniform(0.5, 2), "guarding")
    return arrived


def _accompany(mind: Mind, mate: int | None, errand: str) -> Steps:
    while place := _place_of(mind, mate):
        started = mind.now
        gap = mind.distance(place)
        if mind.target and _threatens(mind, mind.target.seen.motion.position, place):
            yield from manoeuvre(mind, fighting_range(mind))
        elif gap < BESIDE and mind.team_play.role == "follow":
            yield from pick_up_nearby(mind, share=1)
        if mind.now == started:
            is_beside = gap < BESIDE / 2 and mind.has_line(place)
            if not keep_up(mind, place, is_beside, errand, hurry=gap > BESIDE):
                return False
            yield
    return False


def _threatens(mind: Mind, enemy: Point, mate: Point) -> bool:
    """An escort stays close to the flag. One who merely follows goes out to meet whoever it sees."""
    if mind.team_play.role == "escort":
        return mind.distance(mate) < 2 * BESIDE and mind.distance(enemy) < FINAL_RUN
    return mind.distance(mate) < CLOSE


ROLE_ACTIONS: dict[str, Callable[[Mind], Steps]] = {
    "attack": take_flag,
    "defend": defend,
    "follow": _obey_order_to_follow,
    "escort": escort,
    "chase": chase_carrier,
    "return": return_flag,
    "carry": carry_flag,
}
