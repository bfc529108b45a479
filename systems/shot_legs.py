"""One straight leg of a shot's flight: where a wall ends it, and which targets it may touch.

Compiled, since it is asked for every shot in every tick, and in most of them the answer is none of either.
"""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from components.tiles import Tiles
from systems.kernel import in_place_kernel, inner, machine_code
from systems.movement.physics import Physics
from systems.movement.terrain import BLOCKS, TileGrid, ray

Paths = NDArray[np.float64]  # for each target in turn: x and y as the tick began and as it ended, and its player

WALL_GAP = 0.01  # keeps a shot that has met a wall on its own side of it
NONE_NEAR = -1
_PATH_SIZE = 5


@inner
def _are_apart(one: float, one_end: float, other: float, other_end: float, reach: float) -> bool:
    """Of two spans along an axis."""
    return min(one, one_end) > max(other, other_end) + reach or max(one, one_end) < min(other, other_end) - reach


@inner
def _first_near(
    paths: Paths, first: int, x: float, y: float, to_x: float, to_y: float, reach: float, owner: int
) -> int:
    for target in range(first, len(paths) // _PATH_SIZE):
        at = target * _PATH_SIZE
        if paths[at + 4] == owner or _are_apart(x, to_x, paths[at], paths[at + 2], reach):
            continue
        if not _are_apart(y, to_y, paths[at + 1], paths[at + 3], reach):
            return target
    return NONE_NEAR


@in_place_kernel
def first_near(paths: Paths, first: int, x: float, y: float, to_x: float, to_y: float, reach: float, owner: int) -> int:
    """From the target at `first` on, the next whose path comes within about `reach` of the leg. Never the owner."""
    return _first_near(paths, first, x, y, to_x, to_y, reach, owner)


@in_place_kernel
def next_leg(
    tiles: Tiles,
    properties: NDArray[np.uint8],
    paths: Paths,
    x: float,
    y: float,
    dx: float,
    dy: float,
    distance: float,
    reach: float,
    owner: int,
) -> tuple[float, float, float, int, int, int, int]:
    """Along a unit direction. Gives where it ends, its length, the first target near it, any wall, and its normal."""
    to_wall, wall, normal_x, normal_y = ray(TileGrid(tiles, properties), x, y, dx, dy, distance, BLOCKS)
    length = max(to_wall - WALL_GAP, 0.0) if wall else distance
    to_x = x + dx * length
    to_y = y + dy * length
    return to_x, to_y, length, _first_near(paths, 0, x, y, to_x, to_y, reach, owner), wall, normal_x, normal_y


class ShotLegs:
    """The two kernels, ready to call on one terrain."""

    def __init__(self, physics: Physics) -> None:
        grid = physics.terrain_arrays.grid
        paths = np.zeros(0)
        self.first_near = machine_code(first_near, paths, 0, 0.0, 0.0, 0.0, 0.0, 0.0, 0)
        self.next_leg = partial(machine_code(next_leg, *grid, paths, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0), *grid)
