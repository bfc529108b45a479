"""The one thing that drives a fighter, whoever or whatever is playing."""

import math
from typing import NamedTuple

from components.units import ticks

AIM_STEPS = 4096
PRESS_WRAP = 256
RESPAWN_HOLD = ticks(1)  # so that a slip of the finger costs nothing


class Command(NamedTuple):
    """A tick's wishes.

    `jump`, `dash`, `hook` and `fire` count presses and releases, so an odd count is a held button, and a tap
    survives a slow frame or a lost packet.
    """

    move: int = 0
    up: bool = False
    down: bool = False
    jump: int = 0
    dash: int = 0
    hook: int = 0
    fire: int = 0
    weapon: str = ""  # the weapon wanted; "" keeps the one in hand
    aim: int = 0  # AIM_STEPS to a turn, anticlockwise from +x
    respawn: bool = False  # held for RESPAWN_HOLD ticks on end, it gives up this life


def counted(count: int, held: bool) -> int:
    """The button's count once it is held or let go."""
    return count if count & 1 == held else (count + 1) % PRESS_WRAP


def was_pressed(before: int, now: int) -> bool:
    return (now - before) % PRESS_WRAP > before & 1


def aim_steps(radians: float) -> int:
    return round(radians * AIM_STEPS / math.tau) % AIM_STEPS


def aim_radians(steps: int) -> float:
    """From -pi up to pi."""
    return ((steps + AIM_STEPS // 2) % AIM_STEPS - AIM_STEPS // 2) * math.tau / AIM_STEPS
