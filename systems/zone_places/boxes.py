"""Fits a box of one size at every foothold, and judges it as a place to stand and fight."""

import math

import numpy as np

from components.layout import Area
from components.tiles import Mask
from systems.zone_places.footholds import Footholds
from systems.zone_places.travel import Floats

# Of a larger box, only so many tiles round the foothold are judged.
JUDGED_WIDTH = 16
JUDGED_HEIGHT = 12
MARGIN = max(JUDGED_WIDTH, JUDGED_HEIGHT)
LEAST_FLOOR = 4  # tiles, for two to fight on
# A flaw is priced in seconds, so that it can be weighed against unfairness. Each is for a box that is nothing else.
ROCK_PRICE = 10.0
DEADLY_PRICE = 30.0
RESTLESS_PRICE = 12.0  # tiles that alter movement
LEAK_PRICE = 30.0
LEAKED_FLOOR_PRICE = 15.0  # ground in another room, from which the zone could be held through a wall
NO_FLOOR_PRICE = 3.0
CRAMPED_PRICE = 12.0
MOSTLY_ROCK_PRICE = 20.0
SENT_AWAY_PRICE = 15.0  # for any pad or teleporter


class FittedBoxes:
    """A box rests on its foothold's floor, or is sunk into it where the ceiling is low."""

    def __init__(self, footholds: Footholds, width: float, height: float) -> None:
        self.half_width = width / 2
        self.half_height = height / 2
        terrain = footholds.graph.layout.terrain
        self._blocks = _in_half_tiles(terrain.blocks, outside=True)
        self._kills = _in_half_tiles(terrain.kills)
        self._restless = _in_half_tiles(terrain.by_kind(lambda kind: kind.alters_movement))
        self._sends_away = _in_half_tiles(terrain.by_kind(lambda kind: kind.sends_away))
        self._standing = _in_half_tiles(terrain.standing)
        self._empty = _in_half_tiles(terrain.by_kind(lambda kind: kind.is_empty and not kind.sends_away))
        # Where each foothold is in those grids: between this column and the one before.
        self._rows = footholds.rows + MARGIN
        self._columns = (2 * (footholds.x + MARGIN)).astype(int)
        self._reach = min(math.ceil(width), JUDGED_WIDTH)  # in half tiles, to each side
        self._rows_judged = min(math.ceil(height), JUDGED_HEIGHT)

        # At the deepest, the middle is in the foothold's own tile, which is always open.
        highest = min(self.half_height, JUDGED_HEIGHT / 2)
        rises = np.maximum(highest - np.arange(int(highest) + 1), 0.5)
        flaws = np.array([self._flaws(sunk, rise) for sunk, rise in enumerate(rises)])
        self.flaws = flaws.min(axis=0)
        self.x = footholds.x
        self.y = footholds.rows + rises[flaws.argmin(axis=0)]

    def area(self, index: int) -> Area:
        return Area(float(self.x[index]), float(self.y[index]), self.half_width, self.half_height)

    def depths_in(self, other: Area) -> Floats:
        """How far each box overlaps another: 0 if not at all, and 1 if their middles meet."""
        across = abs(self.x - other.x) / (self.half_width + other.half_width)
        up = abs(self.y - other.y) / (self.half_height + other.half_height)
        return np.maximum(1 - np.maximum(across, up), 0)

    def _flaws(self, sunk: int, rise: float) -> Floats:
        """Of boxes that are `sunk` rows into the floor, with their middles `rise` above it."""
        rows = self._rows + np.arange(-sunk, self._rows_judged - sunk)[:, None, None]
        columns = self._columns + np.arange(-self._reach, self._reach)[:, None]
        cells = rows * self._blocks.shape[1] + columns  # by [row, column, foothold]
        passable = ~self._blocks.take(cells)
        standing = self._standing.take(cells)
        room = _joined_to(sunk, self._reach, passable)
        elsewhere = passable & ~room
        rock = 1 - _share(passable)
        floor = (standing & room)[sunk].sum(axis=0) / 2
        width = self._reach

        flaws = ROCK_PRICE * rock + MOSTLY_ROCK_PRICE * (rock > 0.5)
        flaws += DEADLY_PRICE * _share(self._kills.take(cells))
        flaws += RESTLESS_PRICE * _share(self._restless.take(cells))
        flaws += SENT_AWAY_PRICE * self._sends_away.take(cells).any(axis=(0, 1))
        flaws += LEAK_PRICE * _share(elsewhere)
        flaws += LEAKED_FLOOR_PRICE * (standing & elsewhere).any(axis=0).mean(axis=0)
        flaws += NO_FLOOR_PRICE * (1 - floor / width)
        flaws += CRAMPED_PRICE * np.maximum(1 - floor / min(LEAST_FLOOR, width), 0)
        return np.where(self._clear_up_to(rise), flaws, np.inf)

    def _clear_up_to(self, rise: float) -> Mask:
        """Whether one who was let go at the box's middle would drop to the foothold."""
        rows = self._rows + np.arange(1, int(rise) + 1)[:, None]
        return (self._empty[rows, self._columns] & self._empty[rows, self._columns - 1]).all(axis=0)


def _in_half_tiles(mask: Mask, outside: bool = False) -> Mask:
    """With a margin, and each column twice, since a box may begin in the middle of a tile."""
    return np.pad(mask, MARGIN, constant_values=outside).repeat(2, axis=1)


def _share(windows: Mask) -> Floats:
    rows, columns, _ = windows.shape
    return windows.sum(axis=(0, 1), dtype=np.int16) / (rows * columns)


def _joined_to(row: int, column: int, passable: Mask) -> Mask:
    """In each window, the cells that can be got to from one of them without leaving it."""
    joined = np.zeros_like(passable)
    joined[row, column] = True
    while True:
        grown = joined.copy()
        grown[1:] |= joined[:-1]
        grown[:-1] |= joined[1:]
        grown[:, 1:] |= joined[:, :-1]
        grown[:, :-1] |= joined[:, 1:]
        grown &= passable
        if np.array_equal(grown, joined):
            return joined
        joined = grown
