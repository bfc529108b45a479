"""Riding its own blast up to a goal."""

from collections import deque
from math import pi, radians, remainder, tau

from components.command import aim_radians
from components.steering import Steering
from components.units import ticks
from systems.ai.brains.library import Steps
from systems.ai.instincts.blast_jumping import launch_site
from systems.ai.mind import Mind
from systems.ai.tactics.stakes import Goal

UNDER_IT = 3.0  # tiles to either side, from which it can steer the rest
IN_LINE = 0.8  # tiles
AT_ITS_FEET = radians(20)
DRIFT = 0.25  # seconds of its sideways speed that it allows for
LONGEST_WAIT = ticks(0.4)  # for the jump and the click
NOT_YET = ticks(10)


def blast_up_to(mind: Mind, goal: Goal) -> Steps:
    """Gets under it, looks down, jumps and fires as one, and steers. After a miss it tries again."""
    x, _ = goal.place
    while not goal.is_reached_at(mind.position):
        mind.intent.hurry = True
        site = launch_site(mind, goal.place)
        if abs(x - mind.x) > UNDER_IT or (mind.me.motion.on_ground and not mind.has_line(goal.place)):
            if not (site and mind.go(site)):
                return False
        elif not mind.me.motion.on_ground:
            _steer(mind, x, holds_jump=mind.me.motion.vy > 0)
        elif site is None:
            return False
        elif _is_set(mind):
            yield from _take_off(mind, x)
            continue
        else:
            mind.intent.waiting = True
            mind.intent.boost_at = mind.now + NOT_YET
        yield
    return True


def _is_set(mind: Mind) -> bool:
    is_loaded = mind.now >= mind.senses.fired_at + ticks(mind.guns[mind.me.weapon].spec.reload)
    return is_loaded and abs(remainder(aim_radians(mind.me.command.aim) + pi / 2, tau)) < AT_ITS_FEET


def _take_off(mind: Mind, x: float) -> Steps:
    """The click follows the key as closely as its hands allow, and the later it is, the weaker the lift."""
    began = mind.now
    click_at = began + ticks(mind.chance.random() * mind.spec.hands.click_time)
    while mind.senses.fired_at < began and mind.now < began + LONGEST_WAIT:
        mind.intent.hurry = True
        mind.intent.boost_at = click_at
        _steer(mind, x, holds_jump=True)
        yield
    return True


def _steer(mind: Mind, x: float, holds_jump: bool) -> None:
    gap = x - mind.x - DRIFT * mind.me.motion.vx
    move = 0 if abs(gap) < IN_LINE else 1 if gap > 0 else -1
    mind.intent.keys = deque([Steering(move, jump=holds_jump, urgent=True)])
