"""The hook: its flight, what it catches, and its pull."""

import math

import numpy as np
from numpy.typing import NDArray

from components.body import HOOK_FLYING, HOOK_IDLE, HOOK_ON_FIGHTER, HOOK_ON_WALL, HOOK_SPENT
from components.command import AIM_STEPS
from components.units import BODY_HALF, TICK
from systems.kernel import Record, inner
from systems.movement.collision import snap
from systems.movement.legs import add_within, whole_ticks
from systems.movement.records import HOOK_HIT_FIGHTER, HOOK_HIT_WALL, HOOK_SLIPPED, HOOK_THROWN
from systems.movement.terrain import HOLDS_HOOK, STOPS_HOOK, TileGrid, ray

Positions = NDArray[np.float64]  # [player, (x, y)], NaN for a player who is not there

CATCH_RADIUS = 2 * BODY_HALF
NOBODY = -1
# The unit direction of each aim.
AIM_X = np.cos(np.arange(AIM_STEPS) * math.tau / AIM_STEPS).round(9)
AIM_Y = np.sin(np.arange(AIM_STEPS) * math.tau / AIM_STEPS).round(9)


@inner
def _rope_left(body: Record, dx: float, dy: float, length: float) -> float:
    """How much further the hook can fly before it is `length` from the body."""
    out_x = body.hook_x - body.x
    out_y = body.hook_y - body.y
    along = out_x * dx + out_y * dy
    spare = along * along - (out_x * out_x + out_y * out_y - length**2)
    return max(math.sqrt(spare) - along, 0.0) if spare > 0 else 0.0


@inner
def _first_fighter_in_the_way(body: Record, dx: float, dy: float, distance: float, others: Positions, me: int) -> int:
    caught = NOBODY
    nearest = math.inf
    for player in range(len(others)):
        to_x = others[player, 0] - body.hook_x
        to_y = others[player, 1] - body.hook_y
        ahead = to_x * dx + to_y * dy
        passes = player != me and 0 <= ahead < nearest and ahead <= distance + BODY_HALF
        if passes and abs(to_x * dy - to_y * dx) < CATCH_RADIUS:
            caught = player
            nearest = ahead
    return caught


@inner
def _fly(body: Record, tuning: Record, grid: TileGrid, others: Positions, me: int) -> int:
    dx = AIM_X[body.hook_aim]
    dy = AIM_Y[body.hook_aim]
    rope_left = _rope_left(body, dx, dy, tuning.hook_length)
    flight = tuning.hook_speed * TICK
    distance, struck, _, _ = ray(grid, body.hook_x, body.hook_y, dx, dy, min(flight, rope_left), STOPS_HOOK)
    caught = NOBODY
    if tuning.hook_hold_time > 0:
        caught = _first_fighter_in_the_way(body, dx, dy, distance, others, me)
    body.hook_x = snap(body.hook_x + dx * distance)
    body.hook_y = snap(body.hook_y + dy * distance)
    if caught != NOBODY:
        body.hook = HOOK_ON_FIGHTER
        body.hook_target = caught
        body.hook_timer = whole_ticks(tuning.hook_hold_time)
        return HOOK_HIT_FIGHTER
    if struck & HOLDS_HOOK:
        body.hook = HOOK_ON_WALL
        return HOOK_HIT_WALL
    if struck:
        body.hook = HOOK_SPENT
        return HOOK_SLIPPED
    if rope_left <= flight:
        body.hook = HOOK_SPENT
    return 0


@inner
def _pull_to_wall(body: Record, move: int, tuning: Record) -> None:
    dx = body.hook_x - body.x
    dy = body.hook_y - body.y
    distance = math.sqrt(dx * dx + dy * dy)
    if distance <= tuning.hook_slack:
        return
    pull = tuning.hook_acceleration * TICK / distance
    share_x = tuning.hook_with_steering if dx * move > 0 else tuning.hook_against_steering
    share_y = 1.0 if dy > 0 else tuning.hook_downward
    vx = body.vx + dx * pull * share_x
    vy = body.vy + dy * pull * share_y
    squared = vx * vx + vy * vy
    if squared < tuning.hook_pull_speed**2 or squared < body.vx * body.vx + body.vy * body.vy:
        body.vx = vx
        body.vy = vy
    body.jump_rising = 0


@inner
def _hold_fighter(body: Record, tuning: Record, others: Positions) -> tuple[float, float]:
    """Returns the pull on the one who is held."""
    if body.hook_timer <= 0 or body.hook_target >= len(others) or math.isnan(others[body.hook_target, 0]):
        body.hook = HOOK_SPENT
        return 0.0, 0.0
    body.hook_timer -= 1
    body.hook_x = snap(others[body.hook_target, 0])
    body.hook_y = snap(others[body.hook_target, 1])
    dx = body.hook_x - body.x
    dy = body.hook_y - body.y
    if dx * dx + dy * dy <= tuning.hook_slack**2:
        return 0.0, 0.0
    pull = tuning.hook_acceleration * TICK / max(tuning.hook_length, 1.0)
    body.vx = add_within(body.vx, dx * pull * tuning.hook_holder_pull, tuning.hook_pull_speed)
    body.vy = add_within(body.vy, dy * pull * tuning.hook_holder_pull, tuning.hook_pull_speed)
    return -dx * pull * tuning.hook_victim_pull, -dy * pull * tuning.hook_victim_pull


@inner
def _throw(body: Record, aim: int) -> None:
    body.hook = HOOK_FLYING
    body.hook_aim = aim
    body.hook_x = body.x
    body.hook_y = body.y


@inner
def _put_away(body: Record) -> None:
    body.hook = HOOK_IDLE
    body.hook_aim = 0
    body.hook_timer = 0
    body.hook_target = 0
    body.hook_x = 0.0
    body.hook_y = 0.0


@inner
def grapple(
    body: Record, order: Record, pressed: bool, tuning: Record, grid: TileGrid, others: Positions, me: int
) -> tuple[int, float, float]:
    """Returns its feats, and the pull on the fighter it holds."""
    feats = 0
    pull_x = 0.0
    pull_y = 0.0
    if pressed and tuning.hook_length > 0:
        _throw(body, order.aim)
        feats = HOOK_THROWN
    elif order.hook & 1 == 0:
        _put_away(body)
    if body.hook == HOOK_FLYING:
        feats |= _fly(body, tuning, grid, others, me)
    if body.hook == HOOK_ON_WALL and body.dash_timer == 0:
        _pull_to_wall(body, order.move, tuning)
    elif body.hook == HOOK_ON_FIGHTER:
        pull_x, pull_y = _hold_fighter(body, tuning, others)
    return feats, pull_x, pull_y
