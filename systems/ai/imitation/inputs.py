"""The network's inputs. Training and play make them with this same code."""

import math

import numpy as np
from numpy.typing import NDArray

from components.body import HOOK_FLYING, HOOK_ON_FIGHTER, HOOK_ON_WALL, HOOK_SPENT
from components.command import AIM_STEPS
from systems.ai.imitation.recent import STEP
from systems.ai.imitation.situation import WEAPON_KINDS
from systems.ai.imitation.way import NO_WAY, Way, further_along, roundabout_distance, straight_distance
from systems.kernel import Record, inner, large_inner
from systems.movement.grapple import AIM_X, AIM_Y
from systems.movement.terrain import FLOOR, HOLDS_HOOK, KILLS, STOPS_HOOK, TileGrid, ray

Floats = NDArray[np.float32]

RAYS = 32
RAY_STEPS = AIM_STEPS // RAYS
SIGHT = 16.0  # tiles
USUAL_SPEED = 20.0  # tiles a second
USUAL_DISTANCE = 15.0  # tiles
WAYPOINTS = (3.0, 7.0, 14.0)  # tiles along the way
FURTHEST_GOAL = 22.0  # tiles; one that is further looks no different
LONGEST_GUESS = 0.3  # seconds for which an enemy is pictured going straight on
NEARLY_AIMED = 0.3  # radians
KIND_COUNT = len(WEAPON_KINDS)
PER_WAYPOINT = 5  # inputs

# Where each group starts.
NEARNESS = 0
HOLDS = NEARNESS + RAYS
DEADLY = HOLDS + RAYS
BODY = DEADLY + RAYS
KEYS = BODY + 12
AGES = KEYS + 4
MOUSE = AGES + 6 * 5
WAY = MOUSE + 13
ENEMY = WAY + PER_WAYPOINT * len(WAYPOINTS) + 1
ENEMY_DISTANCE = ENEMY + 8
KIT = ENEMY + 15
INPUTS = KIT + KIND_COUNT + 4

# Directions as seen from the aim: a cosine, and then a sine.
WAY_FROM_AIM = WAY + PER_WAYPOINT + 3
ENEMY_FROM_AIM = ENEMY + 1
MARK_FROM_AIM = ENEMY + 3
LAST_TURN = MOUSE + 2


@inner
def _nearness(distance: float) -> float:
    """From 1 at no distance to 0 at the limit of sight, and most telling up close."""
    return (SIGHT - min(distance, SIGHT)) / (SIGHT + 4 * distance)


@inner
def signed_root(value: float) -> float:
    return math.copysign(math.sqrt(abs(value)), value)


@inner
def _clipped(value: float, limit: float) -> float:
    return min(max(value, -limit), limit)


@large_inner
def look_along(grid: TileGrid, body: Record, aim: int, hook_length: float) -> tuple[float, bool, bool]:
    """How near the first tile is, whether the hook would hold there, and whether it kills.

    The recorded people had no platforms, so from above one looks like a floor of metal.
    """
    dy = AIM_Y[aim]
    stopped_by = STOPS_HOOK | KILLS | (FLOOR if dy < 0 else 0)
    distance, struck, _, _ = ray(grid, body.x, body.y, AIM_X[aim], dy, SIGHT, stopped_by)
    return _nearness(distance), struck & HOLDS_HOOK != 0 and distance < hook_length, struck & KILLS != 0


@inner
def _write_rays(out: Floats, grid: TileGrid, body: Record, hook_length: float) -> None:
    for index in range(RAYS):
        nearness, holds, kills = look_along(grid, body, index * RAY_STEPS, hook_length)
        out[NEARNESS + index] = 2 * nearness
        out[HOLDS + index] = holds
        out[DEADLY + index] = kills


@inner
def _write_body(out: Floats, body: Record) -> None:
    out[BODY] = _clipped(body.vx / USUAL_SPEED, 2)
    out[BODY + 1] = _clipped(body.vy / USUAL_SPEED, 2)
    out[BODY + 2] = abs(out[BODY])
    out[BODY + 3] = body.on_ground != 0
    out[BODY + 4] = body.air_jumps > 0
    out[BODY + 5] = body.hook == HOOK_FLYING
    out[BODY + 6] = body.hook == HOOK_ON_WALL
    out[BODY + 7] = body.hook == HOOK_ON_FIGHTER
    out[BODY + 8] = body.hook == HOOK_SPENT
    if HOOK_FLYING <= body.hook <= HOOK_ON_FIGHTER:
        dx, dy, length = _direction(body.hook_x - body.x, body.hook_y - body.y)
        out[BODY + 9] = dx
        out[BODY + 10] = dy
        out[BODY + 11] = 2 * length / USUAL_DISTANCE


@inner
def _direction(dx: float, dy: float) -> tuple[float, float, float]:
    """As a unit vector, and its length."""
    length = max(math.sqrt(dx * dx + dy * dy), 1e-6)
    return dx / length, dy / length, length


@inner
def _write_from_aim(out: Floats, at: int, aim: int, dx: float, dy: float) -> None:
    out[at] = dx * AIM_X[aim] + dy * AIM_Y[aim]
    out[at + 1] = dy * AIM_X[aim] - dx * AIM_Y[aim]


@inner
def _write_keys(out: Floats, recent: Record) -> None:
    out[KEYS + 1 + recent.move] = 1
    out[KEYS + 3] = recent.last_move
    ages = recent.move_age, recent.hook_age, recent.ground_age, recent.jump_age, recent.shot_age, recent.turn_age
    for index, age in enumerate(ages):
        at = AGES + 5 * index
        if age < 3:
            out[at + age] = 1
        out[at + 3] = max(8 - age, 0) / 8
        out[at + 4] = max(25 - age, 0) / 25


@inner
def _write_mouse(out: Floats, grid: TileGrid, body: Record, recent: Record, hook_length: float) -> None:
    out[MOUSE] = AIM_X[recent.aim]
    out[MOUSE + 1] = AIM_Y[recent.aim]
    for index, turn in enumerate((recent.turn_1, recent.turn_2, recent.turn_3, recent.turn_4, recent.spin)):
        out[LAST_TURN + index] = 2 * signed_root(turn)
    out[MOUSE + 7] = 2 * math.sqrt(recent.stir)
    out[MOUSE + 8] = abs(out[LAST_TURN])
    out[MOUSE + 9] = abs(out[LAST_TURN + 1])
    out[MOUSE + 10] = recent.turn_2 == 0
    nearness, holds, _ = look_along(grid, body, recent.aim, hook_length)
    out[MOUSE + 11] = 2 * nearness
    out[MOUSE + 12] = holds


@inner
def _write_way(out: Floats, grid: TileGrid, way: Way, body: Record, aim: int, situation: Record) -> None:
    straight = straight_distance(grid, body.x, body.y, situation.goal_x, situation.goal_y)
    distance = straight if straight < NO_WAY else roundabout_distance(way, body.x, body.y)
    x = body.x
    y = body.y
    passed = 0.0
    for index, tiles in enumerate(WAYPOINTS):
        if straight < NO_WAY or tiles >= distance or distance >= NO_WAY:
            x = situation.goal_x
            y = situation.goal_y
        else:
            x, y = further_along(way, x, y, tiles - passed)
        passed = tiles
        dx, dy, length = _direction(x - body.x, y - body.y)
        at = WAY + PER_WAYPOINT * index
        out[at] = dx
        out[at + 1] = dy
        out[at + 2] = min(length / tiles, 1)
        _write_from_aim(out, at + 3, aim, dx, dy)
    out[ENEMY - 1] = 2 * min(distance / FURTHEST_GOAL, 1)


@inner
def _write_enemy(out: Floats, grid: TileGrid, body: Record, aim: int, situation: Record, seconds: float) -> None:
    moved_x = situation.enemy_vx * min(seconds, LONGEST_GUESS)
    moved_y = situation.enemy_vy * min(seconds, LONGEST_GUESS)
    x = situation.enemy_x + moved_x
    y = situation.enemy_y + moved_y
    dx, dy, distance = _direction(x - body.x, y - body.y)
    mark_dx, mark_dy, _ = _direction(situation.mark_x + moved_x - body.x, situation.mark_y + moved_y - body.y)
    closing_x = situation.enemy_vx - body.vx
    closing_y = situation.enemy_vy - body.vy
    out[ENEMY] = 1
    _write_from_aim(out, ENEMY_FROM_AIM, aim, dx, dy)
    _write_from_aim(out, MARK_FROM_AIM, aim, mark_dx, mark_dy)
    out[ENEMY + 5] = _clipped(out[MARK_FROM_AIM + 1] / NEARLY_AIMED, 1)
    out[ENEMY + 6] = dx
    out[ENEMY + 7] = dy
    out[ENEMY_DISTANCE] = min(distance / USUAL_DISTANCE, 2)
    out[ENEMY + 9] = 4 * _nearness(distance)
    out[ENEMY + 10] = straight_distance(grid, body.x, body.y, x, y) < NO_WAY
    out[ENEMY + 11] = _clipped(situation.enemy_vx / USUAL_SPEED, 2)
    out[ENEMY + 12] = _clipped(situation.enemy_vy / USUAL_SPEED, 2)
    out[ENEMY + 13] = _clipped((closing_x * dx + closing_y * dy) / USUAL_SPEED, 2)
    out[ENEMY + 14] = _clipped((closing_y * dx - closing_x * dy) / distance / 3, 2)


@inner
def _write_kit(out: Floats, recent: Record, situation: Record) -> None:
    wait = situation.reload - (recent.shot_age + 1) * STEP
    out[KIT + int(situation.weapon_kind)] = 1
    out[KIT + KIND_COUNT] = _clipped(wait / STEP / 4, 1)
    out[KIT + KIND_COUNT + 1] = wait > STEP
    out[KIT + KIND_COUNT + 2] = situation.one_hit
    out[KIT + KIND_COUNT + 3] = situation.has_flag


@inner
def write_inputs(
    out: Floats,
    grid: TileGrid,
    way: Way,
    body: Record,
    recent: Record,
    situation: Record,
    hook_length: float,
    seconds: float,
) -> None:
    """For a moment so many `seconds` after that of the situation."""
    for index in range(BODY, INPUTS):
        out[index] = 0
    _write_rays(out, grid, body, hook_length)
    _write_body(out, body)
    _write_keys(out, recent)
    _write_mouse(out, grid, body, recent, hook_length)
    _write_way(out, grid, way, body, recent.aim, situation)
    if situation.has_enemy:
        _write_enemy(out, grid, body, recent.aim, situation, seconds)
    _write_kit(out, recent, situation)
