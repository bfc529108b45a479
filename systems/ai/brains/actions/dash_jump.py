"""Crossing level ground by jumping out of dashes, where the rules pay for that."""

from collections import deque

from components.steering import Steering
from components.units import ticks
from systems.ai.brains.library import Steps
from systems.ai.mind import Mind
from systems.ai.tactics.stakes import Goal

# In tiles.
WORTH_A_LEAP = 12.0
LEVEL = 3.0
BEFORE_AN_EDGE = 2.8  # at which it dashes

BRAKING = 0.3  # seconds of its speed that it drifts once it lets go
SPREAD = 0.5  # of the logarithm of the time between two presses
QUICKEST = 0.02  # seconds


def suits_a_dash_jump(mind: Mind, goal: Goal) -> bool:
    x, y = goal.place
    is_able = {"dash", "jump"}.isdisjoint(mind.nav.moves.forbid)
    is_ahead = abs(x - mind.x) > WORTH_A_LEAP and abs(y - mind.y) < LEVEL + _height(mind)
    return is_able and is_ahead and goal.prospect.aim in ("enter", "touch") and mind.has_line(goal.place)


def dash_jump_to(mind: Mind, goal: Goal) -> Steps:
    """It ends on landing, since the next leap may need another way."""
    x, _ = goal.place
    way = 1 if x > mind.x else -1
    while not mind.me.motion.on_ground:
        if (floor := mind.survey.floor_under(mind.x, mind.y)) is None:
            break
        mind.go((mind.x, floor))
        yield
    while mind.me.motion.on_ground:
        run_up = _run_up(mind, way)
        is_due = run_up <= ticks(mind.spec.senses.turn)
        if is_due and _has_a_dash(mind):
            yield from _take_off(mind, way, run_up)
            break
        _hold(mind, Steering(0 if is_due else way, urgent=True))
        yield
    while not mind.me.motion.on_ground and not goal.is_reached_at(mind.position):
        is_over_it = way * (x - mind.x - BRAKING * mind.me.motion.vx) < 0
        _hold(mind, Steering(0 if is_over_it else way, jump=True, urgent=True))
        yield
    return True


def _take_off(mind: Mind, way: int, run_up: int) -> Steps:
    """The jump follows the dash as closely as its hands allow. If that is too late, the speed is lost."""
    gap = ticks(QUICKEST + mind.spec.hands.click_time * mind.chance.lognormvariate(0, SPREAD))
    keys = deque([Steering(way, urgent=True)] * run_up)
    keys += [Steering(way, dash=True, urgent=True)] * gap
    keys += [Steering(way, jump=True, urgent=True)] * 2
    while keys:
        mind.intent.hurry = True
        mind.intent.keys = keys
        yield
    return True


def _run_up(mind: Mind, way: int) -> int:
    """Ticks to run before the dash, so as to jump at the next edge. 0 if a leap from here would end before that."""
    tuning = mind.nav.tuning
    leap = tuning.dash_exit_speed * 2 * tuning.jump_speed / tuning.gravity
    for tiles in range(int(leap)):
        column = int(mind.x) + way * tiles + 0.5
        if mind.survey.floor_under(column, mind.y) is None:
            return ticks(max(abs(column - mind.x) - BEFORE_AN_EDGE, 0) / tuning.run_speed)
    return 0


def _has_a_dash(mind: Mind) -> bool:
    motion = mind.me.motion
    return bool(motion.dashes) and not (motion.dash_cooldown or motion.dash_timer)


def _height(mind: Mind) -> float:
    floor = mind.survey.floor_under(mind.x, mind.y)
    return 0.0 if floor is None else mind.y - floor


def _hold(mind: Mind, keys: Steering) -> None:
    mind.intent.hurry = True
    mind.intent.waiting = not keys.move
    mind.intent.keys = deque([keys])
