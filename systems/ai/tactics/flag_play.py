"""Playing for the team: an action for each role."""

from collections.abc import Callable
from math import dist

from components.units import Point, ticks
from systems.ai.brains.conditions import carrying_flag
from systems.ai.brains.library import Seconds, Steps, Tiles, action
from systems.ai.mind import Mind
from systems.ai.tactics.fighting import fight, fighting_range, manoeuvre, retreat
from systems.ai.tactics.roaming import explore, wander
from systems.ai.tactics.roles import CLOSE, FINAL_RUN
from systems.ai.tactics.supplies import pick_up_nearby
from systems.ai.tactics.tracking import chase_carrier
from systems.ai.tactics.travel import approach, other_lane, somewhere_else, stay, travel

STAND_OFF = ticks(12)  # how long a carrier waits for the team to win its own flag back
RETRY = ticks(2)  # after which a role that could not be played is tried again
BESIDE = 7  # tiles


@action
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
def take_flag(mind: Mind, skirmish: Seconds = 2.5) -> Steps:
    """Goes for the enemy's flag, gathering what lies on the way, and fighting those in the way for a while."""
    team = mind.team_play
    lane = team.own and team.prize and other_lane(mind, team.homes[team.own.team], team.homes[team.prize.team])
    while (prize := team.prize) and prize.state != "carried":
        goal = prize.x, prize.y
        if prize.state == "home" and mind.distance(goal) > FINAL_RUN:
            yield from _skirmish(mind, skirmish)
            yield from pick_up_nearby(mind, 0.6, toward=goal)
        if lane and (prize.state != "home" or _is_past(mind, lane, goal) or not mind.go(lane)):
            lane = None
        if not lane and not approach(mind, goal):
            return False
        mind.diary.errand = "going for the flag"
        mind.intent.hurry = mind.distance(goal) < CLOSE
        yield
    return prize is not None and prize.carrier == mind.player


@action
def carry_flag(mind: Mind) -> Steps:
    """Runs the flag home. While its own flag is away it keeps alive near the base, and at last goes after it."""
    team = mind.team_play
    waiting_since = mind.now
    while carrying_flag(mind) and (own := team.own):
        home = team.homes[own.team]
        lost = (own.x, own.y)
        if own.state == "home":
            waiting_since = mind.now
        alone = not any(view.team == own.team and view.player != mind.player for view in mind.seen.players.values())
        own_job = own.state == "dropped" and not team.nearer_mates(lost)
        if own.state != "home" and (own_job or alone or mind.now - waiting_since > STAND_OFF):
            steps = return_flag(mind) if own.state == "dropped" else chase_carrier(mind)
        elif own.state != "home" and mind.distance(home) < CLOSE:
            steps = _keep_alive(mind, home)
        else:
            steps = _run_home(mind, home)
        started = mind.now
        for _ in steps:
            mind.intent.hurry = True
            yield
            if not carrying_flag(mind) or team.own is None or team.own.state != own.state:
                break
        if mind.now == started:
            return False
    return True


@action
def defend(mind: Mind, within: Tiles = 16) -> Steps:
    """Guards its flag or, with no flags, where its leader stood: arms itself, keeps watch, and meets all comers."""
    team = mind.team_play
    base = team.homes[team.own.team] if team.own else team.place_of(team.leader) or (mind.x, mind.y)

    def intruder() -> bool:
        return mind.target is not None and dist(mind.target.seen.motion.position, base) < within + CLOSE / 2

    while True:
        started = mind.now
        if intruder() and mind.distance(base) < 1.5 * within:
            yield from manoeuvre(mind, fighting_range(mind))
        else:
            for _ in _keep_watch(mind, base, within):
                yield
                if intruder() and mind.distance(base) < within:
                    break
        if mind.now == started:
            return False


@action
def return_flag(mind: Mind) -> Steps:
    """Touches its own dropped flag."""
    while (own := mind.team_play.own) and own.state == "dropped":
        if not approach(mind, (own.x, own.y)):
            return False
        mind.diary.errand = "returning the flag"
        mind.intent.hurry = True
        yield
    return True


@action
def escort(mind: Mind) -> Steps:
    """Keeps near the team-mate who has the flag, and takes on whoever comes close."""
    prize = mind.team_play.prize
    return prize is not None and (yield from _accompany(mind, prize.carrier, "escorting the carrier"))


@action
def follow(mind: Mind) -> Steps:
    """Keeps near the team-mate who gave its last order."""
    return (yield from _accompany(mind, mind.team_play.leader, "following"))


def _is_past(mind: Mind, lane: Point, goal: Point) -> bool:
    lane_to_goal = mind.graph.seconds_between(lane, goal, mind.spec.moves.forbid)
    return mind.distance(lane) < BESIDE or mind.nav.seconds_to(mind.me.motion, *goal) < lane_to_goal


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
    while mind.now < until and mind.rested(_skirmish) and (target := mind.target):
        enemy = target.seen.motion.position
        started = mind.now
        if mind.distance(enemy) < 1.5 * fighting_range(mind) and mind.has_line(enemy):
            yield from manoeuvre(mind, fighting_range(mind))
        if mind.now == started:
            break
    if mind.now >= until:
        mind.rest(_skirmish, seconds)
    return True


def _run_home(mind: Mind, home: Point) -> Steps:
    yield from pick_up_nearby(mind, 0.15, toward=home)
    if mind.go(home):
        mind.diary.errand = "running the flag home"
        yield
    return True


def _keep_alive(mind: Mind, home: Point) -> Steps:
    if (yield from pick_up_nearby(mind, 0.5)):
        return True
    if mind.target and mind.health < 0.5:
        return (yield from retreat(mind))
    if mind.target and mind.distance(mind.target.seen.motion.position) < FINAL_RUN:
        return (yield from manoeuvre(mind, fighting_range(mind)))
    spot = somewhere_else(mind, home, FINAL_RUN)
    return spot is not None and (yield from travel(mind, spot, "waiting for our flag", seconds=2))


def _keep_watch(mind: Mind, base: Point, within: float) -> Steps:
    if mind.distance(base) < 1.5 * within and (yield from pick_up_nearby(mind, 0.6)):
        return True
    for _ in range(4):
        post = mind.survey.spot_near(base, 0, within, mind.chance) or base
        if mind.distance(post) > 4 and mind.physics.clear_line(*post, *base):
            break
    arrived = yield from travel(mind, post, "guarding")
    if arrived and (mind.chance.random() >= mind.tactics.footwork or mind.distance(post) < 1):
        yield from stay(mind, mind.chance.uniform(0.5, 2), "guarding")
    return arrived


def _accompany(mind: Mind, mate: int | None, errand: str) -> Steps:
    while place := mind.team_play.place_of(mate):
        started = mind.now
        gap = mind.distance(place)
        if mind.target and _threatens(mind, mind.target.seen.motion.position, place):
            yield from manoeuvre(mind, fighting_range(mind))
        elif gap < BESIDE and mind.team_play.role == "follow":
            yield from pick_up_nearby(mind, 1)
        if mind.now == started:
            if gap < BESIDE / 2 and mind.has_line(place):
                mind.intent.waiting = True
            elif not approach(mind, place):
                return False
            mind.diary.errand = errand
            mind.intent.hurry = gap > BESIDE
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
    "follow": follow,
    "escort": escort,
    "chase": chase_carrier,
    "return": return_flag,
    "carry": carry_flag,
}
