"""Where a fighter is and how it is moving."""

from typing import NamedTuple

from components.units import TICK, Point

# Positions and speeds are whole multiples of 1 / PRECISION, so they cross the network and replays exactly.
PRECISION = 256

LEAP_SLACK = 1.5  # tiles; more than a corner's slip, or a blast into a wall, moves a body in one tick

HOOK_IDLE, HOOK_FLYING, HOOK_ON_WALL, HOOK_ON_FIGHTER, HOOK_SPENT = range(5)


class Motion(NamedTuple):
    """All that the movement function remembers of a fighter. Timers count ticks left."""

    x: float
    y: float
    vx: float = 0.0
    vy: float = 0.0
    hook_x: float = 0.0
    hook_y: float = 0.0
    on_ground: int = 0
    air_jumps: int = 0
    dashes: int = 0
    coyote: int = 0
    jump_buffer: int = 0
    jump_rising: int = 0  # rising from a jump that letting go would cut short
    dash_timer: int = 0
    dash_cooldown: int = 0
    dash_x: int = 0
    dash_y: int = 0
    dash_surplus: int = 0  # the speed before a dash, kept when it was above the exit speed; in 1 / PRECISION
    hook: int = HOOK_IDLE
    hook_aim: int = 0
    hook_timer: int = 0
    hook_target: int = 0  # the player held, while HOOK_ON_FIGHTER
    jump_count: int = 0  # the button counts last acted on
    dash_count: int = 0
    hook_count: int = 0

    @property
    def position(self) -> Point:
        return self.x, self.y


def has_leapt(before: Motion, after: Motion, ticks: int = 1) -> bool:
    """Whether a body has come further than its speed explains, as by a teleporter, and so passed nothing between."""
    dx = abs(after.x - before.x) - LEAP_SLACK
    dy = abs(after.y - before.y) - LEAP_SLACK
    if dx < 0 and dy < 0:
        return False
    seconds = ticks * TICK
    return dx > max(abs(before.vx), abs(after.vx)) * seconds or dy > max(abs(before.vy), abs(after.vy)) * seconds
