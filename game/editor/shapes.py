"""The cells that each tool covers, as masks over a grid indexed [y, x] with row 0 at the bottom."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.tiles import Mask
from components.units import Point

Cell = tuple[int, int]  # x and y


class Box(NamedTuple):
    """Cells from (left, bottom) up to, and not including, (right, top)."""

    left: int
    bottom: int
    right: int
    top: int

    @classmethod
    def between(cls, corner: Cell, opposite: Cell) -> "Box":
        """Both corners are in it."""
        x, y = corner
        other_x, other_y = opposite
        return cls(min(x, other_x), min(y, other_y), max(x, other_x) + 1, max(y, other_y) + 1)

    @classmethod
    def around(cls, cell: Cell, size: int) -> "Box":
        return cls.centred(cell, size, size)

    @classmethod
    def centred(cls, cell: Cell, width: int, height: int) -> "Box":
        x, y = cell
        return cls(0, 0, width, height).moved(x - width // 2, y - height // 2)

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.top - self.bottom

    @property
    def slices(self) -> tuple[slice, slice]:
        """For indexing a grid, which gives the part of the box that lies on it."""
        rows = slice(max(0, self.bottom), max(0, self.top))
        columns = slice(max(0, self.left), max(0, self.right))
        return rows, columns

    def holds(self, cell: Cell) -> bool:
        x, y = cell
        return self.left <= x < self.right and self.bottom <= y < self.top

    def moved(self, dx: int, dy: int) -> "Box":
        return Box(self.left + dx, self.bottom + dy, self.right + dx, self.top + dy)

    def moved_to(self, corner: Cell) -> "Box":
        """With its bottom left there."""
        x, y = corner
        return self.moved(x - self.left, y - self.bottom)

    def mirrored(self, width: int) -> "Box":
        return Box(width - self.right, self.bottom, width - self.left, self.top)

    def within(self, other: "Box") -> "Box | None":
        """The part that the two share, if any."""
        shared = Box(
            left=max(self.left, other.left),
            bottom=max(self.bottom, other.bottom),
            right=min(self.right, other.right),
            top=min(self.top, other.top),
        )
        return shared if shared.width > 0 and shared.height > 0 else None


def filled(shape: tuple[int, ...], box: Box) -> Mask:
    mask = np.zeros(shape, bool)
    mask[box.slices] = True
    return mask


def cells_of(mask: Mask) -> NDArray[np.int64]:
    """A row of (x, y) for each."""
    ys, xs = np.nonzero(mask)
    return np.column_stack([xs, ys])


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
    # Each unbroken run of cells along a row gets a number. Runs that touch from row to row are then joined.
    starts = mask.copy()
    starts[:, 1:] &= ~mask[:, :-1]
    runs = starts.cumsum(dtype=np.int32).reshape(mask.shape) * mask
    first_touches = mask[:-1] & mask[1:] & (starts[:-1] | starts[1:])
    lower_runs = runs[:-1][first_touches]
    upper_runs = runs[1:][first_touches]
    return _joined(runs.max() + 1, lower_runs, upper_runs)[runs]


def _joined(count: int, firsts: NDArray[np.int32], seconds: NDArray[np.int32]) -> NDArray[np.int32]:
    """For each number below `count`, the lowest that the pairs (first, second) link it to, however far round."""
    lowest = np.arange(count, dtype=np.int32)
    while True:
        unjoined = lowest[firsts] != lowest[seconds]
        if not unjoined.any():
            return lowest
        firsts = lowest[firsts[unjoined]]
        seconds = lowest[seconds[unjoined]]
        np.minimum.at(lowest, np.maximum(firsts, seconds), np.minimum(firsts, seconds))
        while (lowest != lowest[lowest]).any():
            lowest = lowest[lowest]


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
        first_columns_past = np.clip(np.ceil(xs - 0.5), 0, width).astype(int)
        crossings[rows, first_columns_past] += 1
    edges_to_the_left = crossings.cumsum(axis=1)[:, :width]
    return edges_to_the_left % 2 == 1
