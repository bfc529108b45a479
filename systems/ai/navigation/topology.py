"""Passes over the whole graph: what leads where, and which node is nearest to a tile."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from components.tiles import Mask
from systems.ai.navigation.sites import NOWHERE
from systems.kernel import in_place_kernel

Indices = NDArray[np.int32]
Marks = NDArray[np.bool_]  # by node

_NEIGHBOURS = ((0, 1), (0, -1), (1, 0), (-1, 0))


def reached_from(starts: Sequence[int], sources: Indices, targets: Indices, node_count: int) -> Marks:
    """The starts, and all that they lead to. With sources and targets swapped, all that leads to them."""
    marked = np.zeros(node_count, np.bool_)
    marked[list(starts)] = True
    _spread(sources, targets, marked)
    return marked


def nearest_nodes(ground_nodes: Indices, is_open: Mask) -> Indices:
    """For each tile, the ground node that is nearest through open tiles."""
    nearest = ground_nodes.copy()
    starts = np.flatnonzero(nearest != NOWHERE)
    queue = np.zeros(nearest.size, np.int32)
    queue[: len(starts)] = starts
    _flood(is_open, nearest, queue, len(starts))
    return nearest


@in_place_kernel
def _spread(sources: Indices, targets: Indices, marked: Marks) -> None:
    """Sweeps the edges forward and backward in turn, until no more nodes are marked."""
    changed = True
    backward = False
    while changed:
        changed = False
        for count in range(len(sources)):
            edge = len(sources) - 1 - count if backward else count
            if marked[sources[edge]] and not marked[targets[edge]]:
                marked[targets[edge]] = True
                changed = True
        backward = not backward


@in_place_kernel
def _flood(is_open: Mask, labels: Indices, queue: Indices, count: int) -> None:
    """Spreads the labels of the first `count` queued tiles."""
    height, width = is_open.shape
    head = 0
    while head < count:
        row = queue[head] // width
        column = queue[head] % width
        head += 1
        for dx, dy in _NEIGHBOURS:
            x = column + dx
            y = row + dy
            if 0 <= y < height and 0 <= x < width and is_open[y, x] and labels[y, x] == NOWHERE:
                labels[y, x] = labels[row, column]
                queue[count] = y * width + x
                count += 1
