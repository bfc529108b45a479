"""Turns a patch of tiles into rectangles and pieces of outline.

Outlines are found on cells that are centred on the tiles' corners. The four tiles under a cell tell whether it holds
a straight edge or a corner, and straight edges merge into runs, so no grid of squares is ever drawn.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from components.layout import AIR, PLATFORM, Tiles
from game.client.scene.gpu import Rows, table

Mask = NDArray[np.bool_]
Kinds = NDArray[np.uint8]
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


def cells(mask: Mask) -> Kinds:
    """Which of the four tiles under each cell are set."""
    m = mask.view(np.uint8)
    return m[:-1, :-1] * LOWER_LEFT + m[:-1, 1:] * LOWER_RIGHT + m[1:, :-1] * UPPER_LEFT + m[1:, 1:] * UPPER_RIGHT


def shrunk(mask: Mask) -> Mask:
    """The tiles whose eight neighbours are all set."""
    across = mask.copy()
    across[:, 1:] &= mask[:, :-1]
    across[:, :-1] &= mask[:, 1:]
    result = across.copy()
    result[1:] &= across[:-1]
    result[:-1] &= across[1:]
    return result


def runs(mask: Mask) -> tuple[Indices, Indices, Indices]:
    """The row, start and end of each unbroken run along a row."""
    height, width = mask.shape
    padded = np.zeros((height, width + 2), bool)
    padded[:, 1:-1] = mask
    rows, changes = np.divmod(np.flatnonzero(padded[:, 1:] != padded[:, :-1]), width + 1)
    return rows[::2], changes[::2], changes[1::2]


def chance(x: NDArray[np.integer], y: NDArray[np.integer], salt: int) -> NDArray[np.float64]:
    """A number from 0 to 1 that is always the same for a place, so an edit moves nothing elsewhere."""
    mixed = (x.astype(np.uint32) * 0x9E3779B1) ^ (y.astype(np.uint32) * 0x85EBCA77 + salt * 0x632BE5AB % 2**32)
    mixed = (mixed ^ (mixed >> 15)) * 0x2C1B3C6D
    return ((mixed ^ (mixed >> 13)) * 0x297A2D39 >> 8) / 2**24


@dataclass(frozen=True, slots=True)
class Patch:
    """Part of the world, whose tile [0, 0] is at `left`, `bottom`."""

    tiles: Tiles
    left: int
    bottom: int

    @classmethod
    def cut(cls, tiles: Tiles, left: int, bottom: int, right: int, top: int) -> "Patch":
        """Beyond the map its outermost ground carries on, so that the world has no visible end."""
        xs = np.arange(left, right)
        ys = np.arange(bottom, top)
        inside_xs = xs.clip(0, tiles.shape[1] - 1)
        inside_ys = ys.clip(0, tiles.shape[0] - 1)
        patch = tiles.take(inside_ys, axis=0).take(inside_xs, axis=1)
        patch[(patch == PLATFORM) & ((ys != inside_ys)[:, None] | (xs != inside_xs))] = AIR
        return cls(patch, left, bottom)

    def blocks(self, chosen: Mask) -> Rows:
        """Left, bottom, right and top of rectangles that cover the chosen cells once."""
        row, start, end = runs(chosen)
        order = np.lexsort((row, end, start))
        row = row[order]
        start = start[order]
        end = end[order]
        opens = np.ones(len(row), bool)
        opens[1:] = (start[1:] != start[:-1]) | (end[1:] != end[:-1]) | (row[1:] != row[:-1] + 1)
        x, y = self.left + 0.5, self.bottom + 0.5
        return table(
            int(opens.sum()), start[opens] + x, row[opens] + y, end[opens] + x, row[np.roll(opens, -1)] + 1 + y
        )

    def outline(self, kinds: Kinds, reach: float) -> Rows:
        """Rows for edge.vert, as far as the corner's sign. Straight runs reach only `reach` into the air."""
        x = self.left + 1
        y = self.bottom + 1
        pieces = []
        for kind, way, below, above in ((FLOOR, 1, 0.5, reach), (CEILING, -1, reach, 0.5)):
            row, start, end = runs(kinds == kind)
            at = row + y
            pieces.append(table(len(row), start + x - 0.5, at - below, end + x - 0.5, at + above, 0, at, 0, way, 1))
        for kind, way, before, after in ((LEFT_WALL, 1, 0.5, reach), (RIGHT_WALL, -1, reach, 0.5)):
            column, start, end = runs((kinds == kind).T)
            at = column + x
            pieces.append(table(len(at), at - before, start + y - 0.5, at + after, end + y - 0.5, at, 0, way, 0, 1))
        row, column = np.divmod(np.flatnonzero((kinds != 0) & (kinds != FULL)), kinds.shape[1])
        at_x = column + x
        at_y = row + y
        found = kinds[row, column]
        squares = table(len(row), at_x - 0.5, at_y - 0.5, at_x + 0.5, at_y + 0.5, at_x, at_y)
        for corners in CORNERS[:, found]:
            pieces.append(np.hstack([squares, corners])[corners[:, 2] != 0])
        return np.concatenate(pieces)
