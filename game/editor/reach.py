"""How far each move carries, found by running the game's own movement."""

import math
from itertools import product

import numpy as np

from components.command import Command, counted
from components.layout import SOLID, UNHOOKABLE, Tiles
from components.specs.movement import TuningSpec
from components.units import BODY_HALF, Point
from systems.movement.physics import Physics

DEPTH = 4  # outlines end this many tiles below the take-off
_RUN_UP = 40
_FLOOR = DEPTH + 30
_LONGEST_TICKS = 500
_SLIGHTEST_BEND = 0.02
_HOOK_RAYS = 120
# An air jump or a dash is tried at the top of the arc, and at these shares of the jump's speed on the way down.
_WAITS = (0, 0.25, 0.5, 0.75, 1, 1.2)
_DASHES = ((1, False), (1, True), (0, True))


def outlines(tuning: TuningSpec) -> dict[str, list[Point]]:
    """For each move that the tuning allows, the edge of what the feet reach in open air after a run to the right."""
    tiles = np.zeros((400, 600), np.uint8)
    tiles[_FLOOR - 1, :_RUN_UP] = SOLID
    physics = Physics(tiles, tuning)
    waits = _WAITS if tuning.air_jumps else (math.inf,)
    flights = {"Jump": [_flight(physics)]}
    if tuning.air_jumps:
        flights["Air jump"] = [_flight(physics, wait) for wait in waits]
    if tuning.dashes:
        flights["Dash"] = [_flight(physics, *plan) for plan in product(waits, _WAITS[::2], _DASHES)]
    return {move: _edge([point for path in paths for point in path]) for move, paths in flights.items()}


def hook_holds(tiles: Tiles, tuning: TuningSpec, x: float, y: float) -> list[tuple[Point, bool]]:
    """Where hooks thrown all round meet a wall, and whether each holds."""
    physics = Physics(tiles, tuning)
    found = []
    for ray in range(_HOOK_RAYS if physics.fits(x, y) else 0):
        dx, dy = math.cos(ray * math.tau / _HOOK_RAYS), math.sin(ray * math.tau / _HOOK_RAYS)
        if hit := physics.cast(x, y, dx, dy, tuning.hook_length):
            found.append(((x + dx * hit.distance, y + dy * hit.distance), hit.tile != UNHOOKABLE))
    return found


def _flight(
    physics: Physics, jump_wait: float = math.inf, dash_wait: float = math.inf, way: tuple[int, bool] = (1, False)
) -> list[Point]:
    tuning = physics.tuning
    motion = physics.at_rest(_RUN_UP - 0.5, _FLOOR + BODY_HALF)._replace(vx=tuning.run_speed, on_ground=1)
    command = Command(move=1, jump=1)
    path = [(0.0, 0.0)]
    while len(path) < _LONGEST_TICKS and path[-1][1] > -DEPTH:
        motion = physics.advance(motion, command)
        path.append((motion.x - _RUN_UP + 0.5, motion.y - BODY_HALF - _FLOOR))
        falling = -motion.vy / max(tuning.jump_speed, 1)
        command = command._replace(move=way[0] if motion.dash_timer else 1, dash=counted(command.dash, False))
        if motion.air_jumps and falling >= jump_wait:
            command = command._replace(jump=counted(counted(command.jump, False), True))
        elif not motion.air_jumps and motion.dashes and falling >= dash_wait:
            command = command._replace(move=way[0], up=way[1], dash=counted(command.dash, True))
    return path


def _edge(points: list[Point]) -> list[Point]:
    """The upper right of the points' convex hull, from straight above the take-off."""
    hull = [(0.0, max(y for _, y in points))]
    for x, y in sorted(point for point in points if point[0] > 0):
        while len(hull) > 1:
            (ax, ay), (bx, by) = hull[-2:]
            if (bx - ax) * (y - ay) - (by - ay) * (x - ax) < -_SLIGHTEST_BEND:
                break
            hull.pop()
        hull.append((x, y))
    return hull
