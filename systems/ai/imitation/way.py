"""The shortest way through the air to a place nearby, which tells the network where it is going."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from systems.kernel import inner, large_inner
from systems.movement.terrain import BLOCKS, KILLS, TileGrid, cell, properties_at, ray

IMPASSABLE = BLOCKS | KILLS
# The length of a step to a neighbouring tile, in fifths of a tile.
STRAIGHT = 5
DIAGONAL = 7
UNREACHED = 30_000
QUEUED = UNREACHED - 1
LONGEST_WAY = 60  # tiles
SPARE = 14  # tiles further off than the body, up to which distances are known
LEAST_SPARE = 9  # tiles
NO_WAY = 1000.0  # tiles


class Way(NamedTuple):
    lengths: NDArray[np.int16]  # to the goal, by [y, x]
    # The count of the tiles that have a length, and then the column and row of each.
    reached: NDArray[np.int16]


def new_way(height: int, width: int) -> Way:
    most_tiles = min(height * width, (2 * LONGEST_WAY + 3) ** 2)
    return Way(np.full((height, width), UNREACHED, np.int16), np.zeros((most_tiles + 1, 2), np.int16))


@inner
def _length_at(way: Way, column: int, row: int) -> int:
    if 0 <= row < way.lengths.shape[0] and 0 <= column < way.lengths.shape[1]:
        return int(way.lengths[row, column])
    return UNREACHED


@inner
def _is_open(grid: TileGrid, column: int, row: int) -> bool:
    return row >= 0 and properties_at(grid, column, row) & IMPASSABLE == 0


@large_inner
def _best_step(way: Way, column: int, row: int) -> tuple[int, int, int]:
    """The length by way of the best neighbour, and the step to it. No step cuts a corner."""
    best = UNREACHED
    best_dx = 0
    best_dy = 0
    for dy in range(-1, 2):
        for dx in range(-1, 2):
            length = _length_at(way, column + dx, row + dy)
            if dx and dy:
                sides = max(_length_at(way, column + dx, row), _length_at(way, column, row + dy))
                length += DIAGONAL if sides < UNREACHED else UNREACHED
            else:
                length += STRAIGHT if dx or dy else UNREACHED
            if length < best:
                best = length
                best_dx = dx
                best_dy = dy
    return best, best_dx, best_dy


@inner
def _enter(way: Way, column: int, row: int) -> None:
    count = way.reached[0, 0] + 1
    way.reached[0, 0] = count
    way.reached[count, 0] = column
    way.reached[count, 1] = row
    way.lengths[row, column] = QUEUED


@large_inner
def find_way(way: Way, grid: TileGrid, goal_x: float, goal_y: float, x: float, y: float) -> None:
    """Spreads lengths from the goal until they are a little past the body at (x, y)."""
    for index in range(1, way.reached[0, 0] + 1):
        way.lengths[way.reached[index, 1], way.reached[index, 0]] = UNREACHED
    way.reached[0, 0] = 0
    height, width = way.lengths.shape
    _enter(way, min(max(cell(goal_x), 0), width - 1), min(max(cell(goal_y), 0), height - 1))
    limit = LONGEST_WAY * STRAIGHT
    index = 0
    while index < way.reached[0, 0]:
        index += 1
        column = int(way.reached[index, 0])
        row = int(way.reached[index, 1])
        length = _best_step(way, column, row)[0] if index > 1 else 0
        way.lengths[row, column] = length
        if column == cell(x) and row == cell(y):
            limit = min(limit, length + SPARE * STRAIGHT)
        if length < limit:
            for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                if _is_open(grid, column + dx, row + dy) and way.lengths[row + dy, column + dx] == UNREACHED:
                    _enter(way, column + dx, row + dy)


@inner
def keep_way(way: Way, grid: TileGrid, goal_x: float, goal_y: float, x: float, y: float) -> None:
    """As `find_way`, unless the lengths in hand are to that goal, and go far enough past the body."""
    count = way.reached[0, 0]
    is_same_goal = count > 0 and way.reached[1, 0] == cell(goal_x) and way.reached[1, 1] == cell(goal_y)
    if is_same_goal:
        furthest = _length_at(way, int(way.reached[count, 0]), int(way.reached[count, 1]))
        if _length_at(way, cell(x), cell(y)) + LEAST_SPARE * STRAIGHT <= furthest:
            return
    find_way(way, grid, goal_x, goal_y, x, y)


@inner
def straight_distance(grid: TileGrid, x: float, y: float, to_x: float, to_y: float) -> float:
    """NO_WAY if there is a wall between."""
    distance = max(math.sqrt((to_x - x) ** 2 + (to_y - y) ** 2), 1e-6)
    _, struck, _, _ = ray(grid, x, y, (to_x - x) / distance, (to_y - y) / distance, distance, IMPASSABLE)
    return NO_WAY if struck else distance


@inner
def roundabout_distance(way: Way, x: float, y: float) -> float:
    length = _length_at(way, cell(x), cell(y))
    return length / STRAIGHT if length < QUEUED else NO_WAY


@inner
def further_along(way: Way, x: float, y: float, tiles: float) -> tuple[float, float]:
    """The middle of the tile that is so much nearer to the goal."""
    column = cell(x)
    row = cell(y)
    length = _length_at(way, column, row)
    wanted = max(length - tiles * STRAIGHT, 0)
    while wanted < length < QUEUED:
        _, dx, dy = _best_step(way, column, row)
        column += dx
        row += dy
        length = _length_at(way, column, row)
    return column + 0.5, row + 0.5
