"""Where a fall kills. The network swings well where there is much to hook, and fails where only one move will do."""

from functools import lru_cache
from math import dist

import numpy as np
from numpy.typing import NDArray

from components.tiles import NO_LANDING, Mask, Terrain, tile_at
from components.units import Point
from systems.ai.navigation.graph import NavGraph

LONG = 12  # tiles: more than a running jump and an air jump clear with ease
STRIDE = 2  # tiles between the places that it tries
HOOK_REACH = 12  # tiles, under the tunings at which the network drives
FEW_HOLDS = 16  # tiles that hold a hook, within reach


class Pits:
    def __init__(self, terrain: Terrain) -> None:
        self._is_above = terrain.open & (terrain.landing_rows == NO_LANDING)
        self._is_bare = self._is_above & (_count_near(terrain.holds_hook, HOOK_REACH) < FEW_HOLDS)
        self._is_any_bare = bool(self._is_bare.any())

    def lie_under(self, x: float, y: float) -> bool:
        return _at(self._is_above, x, y)

    def make_hard(self, start: Point, end: Point) -> bool:
        """Whether a straight leg ends over a pit with little to hook, or is long and crosses one."""
        if not self._is_any_bare:
            return False
        x, y = start
        end_x, end_y = end
        length = dist(start, end)
        count = int(length // STRIDE) if length >= LONG else 1
        shares = ((index + 1) / count for index in range(count))
        return any(_at(self._is_bare, x + (end_x - x) * share, y + (end_y - y) * share) for share in shares)


@lru_cache(maxsize=4)
def pits_of(graph: NavGraph) -> Pits:
    """Shared by a match's bots."""
    return Pits(graph.layout.terrain)


def _at(mask: Mask, x: float, y: float) -> bool:
    height, width = mask.shape
    column, row = tile_at((x, y))
    return mask.item(min(max(row, 0), height - 1), min(max(column, 0), width - 1))


def _count_near(mask: Mask, reach: int) -> NDArray[np.int32]:
    """For each tile, in the square round it."""
    side = 2 * reach + 1
    sums = np.pad(mask, (reach + 1, reach)).cumsum(0, np.int32).cumsum(1, np.int32)
    return sums[side:, side:] - sums[:-side, side:] - sums[side:, :-side] + sums[:-side, :-side]
