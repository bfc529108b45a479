"""Running, jumping and dashing."""

import math

from components.body import PRECISION
from components.command import AIM_STEPS
from components.units import TICK, TICK_RATE
from systems.kernel import Record, inner
from systems.movement.records import AIR_JUMPED, DASHED, JUMPED

DIAGONAL = math.sqrt(0.5)


@inner
def whole_ticks(seconds: float) -> int:
    return int(seconds * TICK_RATE + 0.5)


@inner
def add_within(speed: float, change: float, limit: float) -> float:
    """Changes a speed up to ±limit, and leaves alone one that is already past it."""
    if change > 0:
        return speed if speed > limit else min(speed + change, limit)
    return speed if speed < -limit else max(speed + change, -limit)


@inner
def steer(body: Record, move: int, tuning: Record) -> None:
    if move == 0:
        friction = tuning.ground_friction if body.on_ground else tuning.air_friction
        body.vx *= 1 - friction
    elif not body.on_ground:
        body.vx = add_within(body.vx, move * tuning.air_acceleration * TICK, tuning.air_speed)
    elif body.vx * move > tuning.run_speed:
        body.vx = move * max(body.vx * move - tuning.run_drag * TICK, tuning.run_speed)
    else:
        body.vx = add_within(body.vx, move * tuning.run_acceleration * TICK, tuning.run_speed)


@inner
def _along_each_axis(body: Record, speed: float) -> float:
    """A speed in the direction of the dash."""
    return speed * DIAGONAL if body.dash_x and body.dash_y else speed


@inner
def _start_dash(body: Record, order: Record, tuning: Record) -> None:
    body.dash_x = order.move
    body.dash_y = order.vertical
    if order.move == 0 and order.vertical == 0:
        aims_left = AIM_STEPS // 4 < order.aim < AIM_STEPS * 3 // 4
        body.dash_x = -1 if aims_left else 1
    speed = _along_each_axis(body, tuning.dash_speed)
    ahead = max(body.vx * body.dash_x, 0.0)
    body.dash_surplus = int(ahead * PRECISION)
    body.vx = body.dash_x * max(speed, ahead)
    body.vy = body.dash_y * max(speed, body.vy * body.dash_y)
    body.dash_timer = whole_ticks(tuning.dash_time)
    body.dashes -= 1
    body.jump_rising = 0
    if body.dash_y > 0:
        body.coyote = 0


@inner
def end_dash(body: Record, tuning: Record) -> None:
    leaving = _along_each_axis(body, tuning.dash_exit_speed)
    if body.vx * body.dash_x > 0:
        body.vx = body.dash_x * min(abs(body.vx), max(leaving, body.dash_surplus / PRECISION))
    if body.dash_y > 0:
        body.vy = min(body.vy, leaving * tuning.dash_exit_up)
    body.dash_timer = 0
    body.dash_x = 0
    body.dash_y = 0
    body.dash_surplus = 0
    body.dash_cooldown = whole_ticks(tuning.dash_cooldown)


@inner
def dash(body: Record, order: Record, pressed: bool, tuning: Record) -> int:
    if body.dash_timer > 1:
        body.dash_timer -= 1
    elif body.dash_timer == 1:
        end_dash(body, tuning)
    elif body.dash_cooldown > 0:
        body.dash_cooldown -= 1
    elif pressed and body.dashes > 0:
        _start_dash(body, order, tuning)
        return DASHED
    return 0


@inner
def _take_off(body: Record, speed: float, tuning: Record) -> None:
    if body.dash_timer > 0:
        end_dash(body, tuning)
    body.jump_rising = body.vy < speed
    body.vy = max(body.vy, speed)
    body.coyote = 0
    body.jump_buffer = 0


@inner
def jump(body: Record, pressed: bool, held: bool, tuning: Record) -> int:
    if (pressed or body.jump_buffer > 0) and (body.on_ground or body.coyote > 0):
        _take_off(body, tuning.jump_speed, tuning)
        return JUMPED
    if pressed and body.air_jumps > 0:
        body.air_jumps -= 1
        _take_off(body, tuning.air_jump_speed, tuning)
        return AIR_JUMPED
    body.jump_buffer = whole_ticks(tuning.jump_buffer) if pressed else max(body.jump_buffer - 1, 0)
    if body.jump_rising and (body.vy <= 0 or not held):
        if body.vy > 0:
            body.vy *= tuning.jump_cut
        body.jump_rising = 0
    return 0


@inner
def refill(body: Record, tuning: Record) -> None:
    body.air_jumps = int(tuning.air_jumps)
    if body.dash_timer == 0:
        body.dashes = int(tuning.dashes)


@inner
def refresh(body: Record, tuning: Record) -> None:
    """What the ground gives back."""
    if body.on_ground:
        body.coyote = whole_ticks(tuning.coyote_time)
        refill(body, tuning)
