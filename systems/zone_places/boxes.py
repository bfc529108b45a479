"""Fits a box of one size at every foothold, and judges it as a place to stand and fight."""

import math

import numpy as np

from components.layout import Area
from components.tiles import Mask
from systems.zone_places.footholds import Footholds
from systems.zone_places.travel import Floats

# Of a larger box, only so much round the foothold is judged.
JUDGED_WIDTH = 16
JUDGED_HEIGHT = 12
# A flaw is priced in seconds, so that it can be weighed against unfairness. Each is for a box that is nothing else.
ROCK_PRICE = 5.0
MOSTLY_ROCK_PRICE = 20.0
DEADLY_PRICE = 25.0
LEAK_PRICE = 15.0
LEAKED_FLOOR_PRICE = 12.0  # ground in another room, from which the zone could be held through a wall
NO_FLOOR_PRICE = 4.0


class FittedBoxes:
    """A box rests on its foothold's floor, or is sunk into it where the ceiling is low."""

    def __init__(self, footholds: Footholds, width: float, height: float) -> None:
        self._footholds = footholds
        self.half_width = width / 2
        self.half_height = height / 2
        terrain = footholds.graph.layout.terrain
        self._blocks = np.pad(terrain.blocks, JUDGED_WIDTH, constant_values=True)
        self._kills = np.pad(terrain.kills, JUDGED_WIDTH)
        self._standing = np.pad(terrain.standing, JUDGED_WIDTH)
        self._empty = np.pad(terrain.empty, JUDGED_WIDTH)
        self._across = min(math.ceil(width), JUDGED_WIDTH)
        self._up = min(math.ceil(height), JUDGED_HEIGHT)

        # At the deepest, the middle is in the foothold's own tile, which is always open.
        top_rise = min(self.half_height, JUDGED_HEIGHT / 2)
        rises = np.maximum(top_rise - np.arange(int(top_rise) + 1), 0.5)
        flaws = np.array([self._flaws_when_sunk(sunk, rise) for sunk, rise in enumerate(rises)])
        self.flaws = flaws.min(axis=0)
        self.x = footholds.x
        self.y = footholds.rows + rises[flaws.argmin(axis=0)]

    def area(self, index: int) -> Area:
        return Area(float(self.x[index]), float(self.y[index]), self.half_width, self.half_height)

    def gaps_to(self, other: Area) -> Floats:
        """Tiles between each box and another. Below 0 they overlap."""
        across = abs(self.x - other.x) - self.half_width - other.half_width
        up = abs(self.y - other.y) - self.half_height - other.half_height
        return np.maximum(across, up)

    def _flaws_when_sunk(self, sunk: int, rise: float) -> Floats:
        blocks = self._windows(self._blocks, sunk)
        standing = self._windows(self._standing, sunk)
        room = _joined_to(sunk, self._across // 2, ~blocks)
        elsewhere = ~blocks & ~room
        rock = blocks.mean(axis=(0, 1))
        flaws = ROCK_PRICE * rock + MOSTLY_ROCK_PRICE * (rock > 0.5)
        flaws += DEADLY_PRICE * self._windows(self._kills, sunk).mean(axis=(0, 1))
        flaws += LEAK_PRICE * elsewhere.mean(axis=(0, 1))
        flaws += LEAKED_FLOOR_PRICE * (standing & elsewhere).any(axis=0).mean(axis=0)
        flaws += NO_FLOOR_PRICE * (1 - (standing & room)[sunk].mean(axis=0))
        return np.where(self._clear_up_to(rise), flaws, np.inf)

    def _clear_up_to(self, rise: float) -> Mask:
        """Whether one who was let go at the box's middle would drop to the foothold."""
        rows = self._footholds.rows + JUDGED_WIDTH + np.arange(1, int(rise) + 1)[:, None]
        x = self._footholds.x + JUDGED_WIDTH
        either_side = self._empty[rows, x.astype(int)] & self._empty[rows, (x - 0.25).astype(int)]
        return either_side.all(axis=0)

    def _windows(self, padded: Mask, sunk: int) -> Mask:
        """The tiles of every box, by [row, column, foothold]."""
        rows = self._footholds.rows - sunk + JUDGED_WIDTH
        columns = self._footholds.x.astype(int) - self._across // 2 + JUDGED_WIDTH
        return padded[rows + np.arange(self._up)[:, None, None], columns + np.arange(self._across)[:, None]]


def _joined_to(row: int, column: int, passable: Mask) -> Mask:
    """In each window, the tiles that can be got to from one of them without leaving it."""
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
