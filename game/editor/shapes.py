"""The cells that each tool covers, as masks over a grid indexed [y, x] with row 0 at the bottom."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.units import Point

Cell = tuple[int, int]
Mask = NDArray[np.bool_]


class Box(NamedTuple):
    """Cells from (left, bottom) up to, and not including, (right, top)."""

    left: int
    bottom: int
    right: int
    top: int

    @classmethod
    def between(cls, a: Cell, b: Cell) -> "Box":
        return cls(min(a[0], b[0]), min(a[1], b[1]), max(a[0], b[0]) + 1, max(a[1], b[1]) + 1)

    @classmethod
    def around(cls, cell: Cell, size: int) -> "Box":
        return cls(0, 0, size, size).moved(cell[0] - size // 2, cell[1] - size // 2)

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.top - self.bottom

    @property
    def slices(self) -> tuple[slice, slice]:
        """For indexing a grid, which gives the part of the box that lies on it."""
        left, bottom, right, top = (max(0, edge) for edge in self)
        return slice(bottom, top), slice(left, right)

    def holds(self, cell: Cell) -> bool:
        return self.left <= cell[0] < self.right and self.bottom <= cell[1] < self.top

    def moved(self, dx: int, dy: int) -> "Box":
        return Box(self.left + dx, self.bottom + dy, self.right + dx, self.top + dy)

    def mirrored(self, width: int) -> "Box":
        return Box(width - self.right, self.bottom, width - self.left, self.top)

    def within(self, other: "Box") -> "Box | None":
        shared = Box(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))
        return shared if shared.width > 0 and shared.height > 0 else None


def filled(shape: tuple[int, ...], box: Box) -> Mask:
    mask = np.zeros(shape, bool)
    mask[box.slices] = True
    return mask


def stroke(shape: tuple[int, ...], path: list[Cell], size: int) -> Mask:
    """A square brush dragged from cell to cell, with no gaps however fast the mouse went."""
    mask = np.zeros(shape, bool)
    for (x, y), (to_x, to_y) in pairwise(path):
        steps = max(abs(to_x - x), abs(to_y - y), 1)
        for step in range(steps + 1):
            cell = x + round((to_x - x) * step / steps), y + round((to_y - y) * step / steps)
            mask[Box.around(cell, size).slices] = True
    return mask


def regions(mask: Mask) -> NDArray[np.int32]:
    """Gives cells of the mask that are joined by their sides the same number, and cells outside it 0."""
    starts = mask.copy()
    starts[:, 1:] &= ~mask[:, :-1]
    runs = starts.cumsum(dtype=np.int32).reshape(mask.shape) * mask
    joins = mask[:-1] & mask[1:] & (starts[:-1] | starts[1:])
    lower = runs[:-1][joins]
    upper = runs[1:][joins]
    root = np.arange(runs.max() + 1, dtype=np.int32)
    while (apart := root[lower] != root[upper]).any():
        lower = root[lower[apart]]
        upper = root[upper[apart]]
        np.minimum.at(root, np.maximum(lower, upper), np.minimum(lower, upper))
        while (root != root[root]).any():
            root = root[root]
    return root[runs]


def flood(grid: NDArray[np.str_], cell: Cell) -> Mask:
    """The cell and all like it that it is joined to."""
    x, y = cell
    numbers = regions(grid == grid[y, x])
    return numbers == numbers[y, x]


def inside_polygon(shape: tuple[int, ...], corners: list[Point]) -> Mask:
    """The cells whose centres it encloses."""
    height, width = shape
    centres = np.arange(height) + 0.5
    crossings = np.zeros((height, width + 1), np.int32)
    for (ax, ay), (bx, by) in pairwise([*corners, corners[0]]):
        rows = np.flatnonzero((ay < centres) != (by < centres))
        xs = ax + (centres[rows] - ay) * (bx - ax) / (by - ay or 1)
        crossings[rows, np.clip(np.ceil(xs - 0.5), 0, width).astype(int)] += 1
    return crossings.cumsum(axis=1)[:, :width] % 2 == 1
