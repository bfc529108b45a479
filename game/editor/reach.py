"""How far each move carries, found by running the game's own movement."""

import math
from itertools import product
from typing import NamedTuple

import numpy as np

from components.body import Motion
from components.command import Command, counted
from components.specs.movement import TuningSpec
from components.tiles import TILE_KINDS, Terrain, TileKind, code_of
from components.units import BODY_HALF, Point
from game.editor.mirroring import turned_round
from systems.movement.physics import Physics

DEPTH = 4  # outlines end this many tiles below the take-off
_SKY_WIDTH = 600
_SKY_HEIGHT = 400
_RUN_UP = 40
_FLOOR = DEPTH + 30
_LONGEST_TICKS = 500
_SLIGHTEST_BEND = 0.02
_HOOK_RAYS = 120
# An air jump or a dash is tried at the top of the arc, and at these shares of the jump's speed on the way down.
_JUMP_WAITS = (0, 0.25, 0.5, 0.75, 1, 1.2)
_DASH_WAITS = (0, 0.5, 1)
_NEVER = math.inf


class _DashKeys(NamedTuple):
    move: int
    up: bool


_FORWARD = _DashKeys(move=1, up=False)
_DASHES = (_FORWARD, _DashKeys(move=1, up=True), _DashKeys(move=0, up=True))


class _FlightPlan(NamedTuple):
    """What follows a running jump."""

    jump_wait: float = _NEVER
    dash_wait: float = _NEVER
    dash: _DashKeys = _FORWARD


class HookContact(NamedTuple):
    """Where a hook meets a wall."""

    position: Point
    holds: bool


def outlines(tuning: TuningSpec, start: TileKind | None = None) -> dict[str, list[Point]]:
    """For each move that the tuning allows, the edge of what the feet reach in open air after a run, left to right.

    `start` is a kind of tile to take off from, or out of.
    """
    rightward = _rightward(tuning, start)
    leftward = _rightward(tuning, turned_round(start)) if start else rightward
    return {move: [(-x, y) for x, y in reversed(leftward[move])] + edge for move, edge in rightward.items()}


def _rightward(tuning: TuningSpec, start: TileKind | None) -> dict[str, list[Point]]:
    physics = Physics(_ledge_in_open_air(start), tuning)
    found = {}
    for move, plans in _plans(tuning).items():
        found[move] = _edge([point for plan in plans for point in _flight(physics, plan)])
    return found


def hook_holds(terrain: Terrain, tuning: TuningSpec, x: float, y: float) -> list[HookContact]:
    """For hooks thrown all round."""
    physics = Physics(terrain, tuning)
    if not physics.fits(x, y):
        return []
    found = []
    for ray in range(_HOOK_RAYS):
        angle = ray * math.tau / _HOOK_RAYS
        dx = math.cos(angle)
        dy = math.sin(angle)
        hit = physics.cast(x, y, dx, dy, tuning.hook_length)
        if hit:
            position = x + dx * hit.distance, y + dy * hit.distance
            found.append(HookContact(position, hit.holds_hook))
    return found


def _ledge_in_open_air(start: TileKind | None) -> Terrain:
    tiles = np.full((_SKY_HEIGHT, _SKY_WIDTH), code_of("air"), np.uint8)
    tiles[_FLOOR - 1, :_RUN_UP] = code_of("solid")
    if start is None:
        return Terrain(tiles)
    tiles[_FLOOR - 1 if start.floor else _FLOOR, :_RUN_UP] = len(TILE_KINDS)
    return Terrain(tiles, (*TILE_KINDS, start))


def _plans(tuning: TuningSpec) -> dict[str, list[_FlightPlan]]:
    plans = {"Jump": [_FlightPlan()]}
    jump_waits = _JUMP_WAITS if tuning.air_jumps else (_NEVER,)
    if tuning.air_jumps:
        plans["Air jump"] = [_FlightPlan(wait) for wait in jump_waits]
    if tuning.dashes:
        plans["Dash"] = [_FlightPlan(*choices) for choices in product(jump_waits, _DASH_WAITS, _DASHES)]
    return plans


def _flight(physics: Physics, plan: _FlightPlan) -> list[Point]:
    """The path of the feet, measured from the take-off."""
    standing = physics.at_rest(_RUN_UP - 0.5, _FLOOR + BODY_HALF)
    motion = standing._replace(vx=physics.tuning.run_speed, on_ground=1)
    command = Command(move=1, jump=1)
    path = [(0.0, 0.0)]
    height = 0.0
    while len(path) < _LONGEST_TICKS and height > -DEPTH:
        motion = physics.advance(motion, command)
        height = motion.y - BODY_HALF - _FLOOR
        path.append((motion.x - _RUN_UP + 0.5, height))
        command = _next_command(command, motion, plan, physics.tuning)
    return path


def _next_command(last: Command, motion: Motion, plan: _FlightPlan, tuning: TuningSpec) -> Command:
    falling = -motion.vy / max(tuning.jump_speed, 1)
    move = plan.dash.move if motion.dash_timer else 1
    command = last._replace(move=move, dash=counted(last.dash, False))
    if motion.air_jumps and falling >= plan.jump_wait:
        released = counted(command.jump, False)
        return command._replace(jump=counted(released, True))
    if not motion.air_jumps and motion.dashes and falling >= plan.dash_wait:
        return command._replace(move=plan.dash.move, up=plan.dash.up, dash=counted(command.dash, True))
    return command


def _edge(points: list[Point]) -> list[Point]:
    """The upper right of the points' convex hull, from straight above the take-off."""
    hull = [(0.0, max(y for _, y in points))]
    for point in sorted((x, y) for x, y in points if x > 0):
        while len(hull) > 1 and not _bends_right(hull[-2], hull[-1], point):
            hull.pop()
        hull.append(point)
    return hull


def _bends_right(start: Point, middle: Point, end: Point) -> bool:
    start_x, start_y = start
    middle_x, middle_y = middle
    end_x, end_y = end
    cross_product = (middle_x - start_x) * (end_y - start_y) - (middle_y - start_y) * (end_x - start_x)
    return cross_product < -_SLIGHTEST_BEND
