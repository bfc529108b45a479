"""The nodes of the graph: places to stand, and places to hang from the hook. Neighbouring tiles share one."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.layout import AIR, DEADLY, SOLID, Tiles
from components.units import BODY_HALF
from systems.layout import standing_places
from systems.movement.records import Records

GROUND_SPACING = 2.5
HANG_SPACING = 3.5
NOWHERE = -1

# `ledge` numbers the level stretch that a ground node is on. `hazard` marks nodes from which some move kills.
NODE = np.dtype(
    [(name, "f4") for name in ("x", "y", "anchor_x", "anchor_y")] + [("ledge", "i4"), ("hazard", "i2"), ("trap", "i2")]
)
# For each tile: the node of one who stands in it, of one whose hook holds beside it, and the nearest ground node.
CELL = np.dtype([(name, "i4") for name in ("ground", "hang", "nearest")])


class Sites(NamedTuple):
    """Ground nodes come first. Each hang node stands twice: with air jump or dash spent, then with both in hand."""

    nodes: Records
    cells: Records
    grounds: int
    hangs: int


def _runs(mask: NDArray[np.bool_]) -> Iterator[tuple[int, int, int]]:
    """Row, first column and the column after the last, of each unbroken run."""
    padded = np.pad(mask, ((0, 0), (1, 1)))
    rows, columns = np.nonzero(padded[:, 1:] != padded[:, :-1])
    return zip(rows[::2].tolist(), columns[::2].tolist(), columns[1::2].tolist(), strict=True)


def _shares(start: int, stop: int, spacing: float) -> Iterator[tuple[int, int, int]]:
    """Cuts a run into stretches, each with the tile of its node. Both ends get a node, as moves leave from there."""
    span = stop - 1 - start
    count = max(round(span / spacing), 1) if span > 1 else 0
    centres = [start + round(span * index / max(count, 1)) for index in range(count + 1)]
    cuts = [start, *((left + right + 1) // 2 for left, right in pairwise(centres)), stop]
    return zip(centres, cuts, cuts[1:], strict=False)


def find_sites(tiles: Tiles, has_hook: bool) -> Sites:
    padded = np.pad(tiles, 2, constant_values=AIR)
    height, width = tiles.shape

    def beside(dx: int, dy: int) -> Tiles:
        return padded[2 + dy : 2 + dy + height, 2 + dx : 2 + dx + width]

    free = tiles < DEADLY
    standing = standing_places(tiles)
    cells = np.full(tiles.shape, NOWHERE, CELL)
    nodes: list[tuple[float, ...]] = []
    for ledge, (row, start, stop) in enumerate(_runs(standing)):
        for column, first, after in _shares(start, stop, GROUND_SPACING):
            cells["ground"][row, first:after] = len(nodes)
            nodes.append((column + 0.5, row + BODY_HALF, 0, 0, ledge, 0, 0))
    grounds = len(nodes)

    unclaimed = free & ~standing & (beside(0, -2) < SOLID) & has_hook
    for dx, dy in ((0, 1), (-1, 0), (1, 0)):
        faces = unclaimed & (beside(dx, dy) == SOLID)
        unclaimed &= ~faces
        hang = cells["hang"] if dy else cells["hang"].T
        for line, start, stop in _runs(faces if dy else faces.T):
            for along, first, after in _shares(start, stop, HANG_SPACING):
                hang[line, first:after] = len(nodes)
                x, y = (along + 0.5, line + 0.5) if dy else (line + 0.5, along + 0.5)
                nodes.append((x, y, x + dx / 2, y + dy / 2, NOWHERE, 0, 0))
    return Sites(np.array(nodes + nodes[grounds:], NODE), cells, grounds, len(nodes) - grounds)
