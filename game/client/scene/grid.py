"""Turns a patch of tiles into rectangles and pieces of outline.

Outlines are found on cells that are centred on the tiles' corners. The four tiles under a cell tell whether it holds
a straight edge or a corner, and straight edges merge into runs, so no grid of squares is ever drawn.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from components.tiles import Mask
from game.client.scene.rows import Rows, table
from game.common.tile_looks import AIR, PLATFORM, Looks

Cells = NDArray[np.uint8]  # for each, the sum of the corners below whose tiles are set
Indices = NDArray[np.intp]

LOWER_LEFT = 1
LOWER_RIGHT = 2
UPPER_LEFT = 4
UPPER_RIGHT = 8
FULL = 15
OUTWARD = {LOWER_LEFT: (1, 1), LOWER_RIGHT: (-1, 1), UPPER_LEFT: (1, -1), UPPER_RIGHT: (-1, -1)}
FLOOR = LOWER_LEFT | LOWER_RIGHT
CEILING = UPPER_LEFT | UPPER_RIGHT
LEFT_WALL = LOWER_LEFT | UPPER_LEFT
RIGHT_WALL = LOWER_RIGHT | UPPER_RIGHT

# A piece of outline is a box (left, bottom, right, top), a point of the outline, the way out along x and y, and a sign.
SIGN_COLUMN = 8  # 1 where the ground is in the corner, -1 where the air is


def _corner_table() -> Rows:
    """For each kind of cell, up to two corners: the way out along x and y, and 1 for ground or -1 for air."""
    corners = np.zeros((2, 16, 3), np.float32)
    for tile, way in OUTWARD.items():
        corners[0, tile] = (*way, 1)
        corners[0, FULL - tile] = (*way, -1)
    for pair in ((LOWER_LEFT, UPPER_RIGHT), (LOWER_RIGHT, UPPER_LEFT)):
        corners[:, sum(pair)] = [(*OUTWARD[tile], 1) for tile in pair]
    return corners


CORNERS = _corner_table()


def cells(mask: Mask) -> Cells:
    """Which of the four tiles under each cell are set."""
    tiles = mask.view(np.uint8)
    lower = tiles[:-1, :-1] * LOWER_LEFT + tiles[:-1, 1:] * LOWER_RIGHT
    upper = tiles[1:, :-1] * UPPER_LEFT + tiles[1:, 1:] * UPPER_RIGHT
    return lower + upper


def places(mask: Mask) -> tuple[Indices, Indices]:
    """The rows and columns that are set. Quicker than `np.nonzero` on a grid."""
    _, width = mask.shape
    return np.divmod(np.flatnonzero(mask), width)


def runs(mask: Mask) -> tuple[Indices, Indices, Indices]:
    """The row, start and end of each unbroken run along a row."""
    height, width = mask.shape
    padded = np.zeros((height, width + 2), bool)
    padded[:, 1:-1] = mask
    rows, changes = places(padded[:, 1:] != padded[:, :-1])
    return rows[::2], changes[::2], changes[1::2]


def chance(x: NDArray[np.integer], y: NDArray[np.integer], salt: int) -> NDArray[np.float64]:
    """A number from 0 to 1 that is always the same for a place, so an edit moves nothing elsewhere."""
    mixed = (x.astype(np.uint32) * 0x9E3779B1) ^ (y.astype(np.uint32) * 0x85EBCA77 + salt * 0x632BE5AB % 2**32)
    mixed = (mixed ^ (mixed >> 15)) * 0x2C1B3C6D
    return ((mixed ^ (mixed >> 13)) * 0x297A2D39 >> 8) / 2**24


def _window_on(grid: NDArray[Any], left: int, bottom: int, right: int, top: int) -> tuple[NDArray[Any], Mask]:
    """A copy in which the grid's rim is repeated outward, and which of its places are such repeats."""
    xs = np.arange(left, right)
    ys = np.arange(bottom, top)
    height, width = grid.shape
    inside_xs = xs.clip(0, width - 1)
    inside_ys = ys.clip(0, height - 1)
    return grid.take(inside_ys, axis=0).take(inside_xs, axis=1), (ys != inside_ys)[:, None] | (xs != inside_xs)


@dataclass(frozen=True, slots=True)
class Patch:
    """Part of the world, whose tile [0, 0] is at `left`, `bottom`."""

    tiles: Looks
    left: int
    bottom: int

    @classmethod
    def cut(cls, tiles: Looks, left: int, bottom: int, right: int, top: int) -> "Patch":
        """Beyond the map its outermost ground carries on, so that the world has no visible end."""
        patch, beyond_map = _window_on(tiles, left, bottom, right, top)
        patch[beyond_map & (patch == PLATFORM)] = AIR
        return cls(patch, left, bottom)

    def part_of(self, whole_map: Mask, carries_on: bool) -> Mask:
        """The same part of another grid, which `carries_on` beyond the map or not."""
        height, width = self.tiles.shape
        part, beyond_map = _window_on(whole_map, self.left, self.bottom, self.left + width, self.bottom + height)
        return part if carries_on else part & ~beyond_map

    def tile_blocks(self, chosen: Mask) -> Rows:
        """Like `blocks`, for tiles and not cells."""
        return self.blocks(chosen) - np.float32(0.5)

    def blocks(self, chosen: Mask) -> Rows:
        """Left, bottom, right and top of rectangles that cover the chosen cells once."""
        row, start, end = runs(chosen)
        order = np.lexsort((row, end, start))
        row = row[order]
        start = start[order]
        end = end[order]
        # A run that lies exactly on the one before it makes that one's rectangle taller.
        first = np.ones(len(row), bool)
        first[1:] = (start[1:] != start[:-1]) | (end[1:] != end[:-1]) | (row[1:] != row[:-1] + 1)
        last = np.roll(first, -1)
        x = self.left + 0.5
        y = self.bottom + 0.5
        return table(int(first.sum()), start[first] + x, row[first] + y, end[first] + x, row[last] + 1 + y)

    def outline(self, shape: Cells, reach: float) -> Rows:
        """The pieces of a shape's outline. Straight runs reach only `reach` into the air."""
        pieces = [
            self._level_pieces(shape == FLOOR, way_out=1, below=0.5, above=reach),
            self._level_pieces(shape == CEILING, way_out=-1, below=reach, above=0.5),
            self._upright_pieces(shape == LEFT_WALL, way_out=1, before=0.5, after=reach),
            self._upright_pieces(shape == RIGHT_WALL, way_out=-1, before=reach, after=0.5),
            *self._corner_pieces(shape),
        ]
        return np.concatenate(pieces)

    def _level_pieces(self, chosen: Mask, way_out: int, below: float, above: float) -> Rows:
        row, start, end = runs(chosen)
        y = row + self.bottom + 1
        left = start + self.left + 0.5
        right = end + self.left + 0.5
        return table(len(y), left, y - below, right, y + above, 0, y, 0, way_out, 1)

    def _upright_pieces(self, chosen: Mask, way_out: int, before: float, after: float) -> Rows:
        column, start, end = runs(chosen.T)
        x = column + self.left + 1
        bottom = start + self.bottom + 0.5
        top = end + self.bottom + 0.5
        return table(len(x), x - before, bottom, x + after, top, x, 0, way_out, 0, 1)

    def _corner_pieces(self, shape: Cells) -> Iterator[Rows]:
        row, column = places((shape != 0) & (shape != FULL))
        x = column + self.left + 1
        y = row + self.bottom + 1
        squares = table(len(x), x - 0.5, y - 0.5, x + 0.5, y + 0.5, x, y)
        for corners in CORNERS[:, shape[row, column]]:
            pieces = np.hstack([squares, corners])
            yield pieces[pieces[:, SIGN_COLUMN] != 0]
