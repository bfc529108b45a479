"""Passes over the whole graph: what leads where, which edges add nothing, and which node is nearest to a tile."""

import numpy as np
from numpy.typing import NDArray

from components.layout import DEADLY, Tiles
from systems.ai.navigation.plans import MOVE_KINDS, SPENDS
from systems.ai.navigation.sites import NOWHERE
from systems.kernel import kernel

Indices = NDArray[np.int32]
Marks = NDArray[np.bool_]

DETOUR_SHARE, DETOUR_SECONDS = 1.12, 0.06  # an edge is dropped if two others do its work within this
CLASSES = 1 << len(MOVE_KINDS)


@kernel
def spread(sources: Indices, targets: Indices, marked: Marks) -> None:
    """Marks all that the marked nodes lead to."""
    changed = True
    backward = False
    while changed:
        changed = False
        for count in range(len(sources)):
            edge = len(sources) - 1 - count if backward else count
            if marked[sources[edge]] and not marked[targets[edge]]:
                marked[targets[edge]] = changed = True
        backward = not backward


@kernel
def mark_needed(
    starts: Indices,
    targets: Indices,
    costs: NDArray[np.float32],
    uses: Indices,
    grounds: int,
    best: NDArray,
    keep: Marks,
) -> None:
    """Keeps each edge unless cheaper ones, of no kinds of move but its own, get there about as fast.

    Edges are sorted by source, then cost. `best[node, uses]` is scratch, and comes and goes full of infinity.
    """
    for source in range(len(starts) - 1):
        for edge in range(starts[source], starts[source + 1]):
            via = targets[edge]
            kinds = uses[edge]
            cost = costs[edge]
            subset = kinds
            while best[via, subset] > cost and subset:
                subset = (subset - 1) & kinds
            keep[edge] = best[via, subset] > cost
            if keep[edge]:
                best[via, kinds] = 0
                for onward in range(starts[via], starts[via + 1]):
                    if via < grounds or not (kinds & SPENDS and uses[onward] & SPENDS):
                        # Each leg must be cheaper than the edge it replaces, or two edges could replace each other.
                        bound = max((cost + costs[onward] - DETOUR_SECONDS) / DETOUR_SHARE, costs[onward] + 0.001)
                        both = kinds | uses[onward]
                        best[targets[onward], both] = min(best[targets[onward], both], bound)
        for edge in range(starts[source], starts[source + 1]):
            if keep[edge]:
                via = targets[edge]
                best[via, uses[edge]] = np.inf
                for onward in range(starts[via], starts[via + 1]):
                    best[targets[onward], uses[edge] | uses[onward]] = np.inf


@kernel
def flood(tiles: Tiles, nearest: Indices, queue: Indices, count: int) -> None:
    """Spreads the labels of the first `count` queued tiles through the air."""
    height, width = tiles.shape
    head = 0
    while head < count:
        row, column = queue[head] // width, queue[head] % width
        head += 1
        for way in range(4):
            y = row + (way == 0) - (way == 1)
            x = column + (way == 2) - (way == 3)
            if 0 <= y < height and 0 <= x < width and tiles[y, x] < DEADLY and nearest[y, x] == NOWHERE:
                nearest[y, x] = nearest[row, column]
                queue[count] = y * width + x
                count += 1
