"""A* from the goal backward, which leaves each node near the best route with its cost to go."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from systems.ai.navigation.sites import NOWHERE
from systems.kernel import inner, kernel
from systems.movement.records import Records

# The first `move` on the best route from a node, the `edge` that it belongs to, and the `next` node.
FIELD = np.dtype([("cost", "f4"), ("edge", "i4"), ("next", "i4"), ("move", "i4")])
GOAL_REACH = 1  # tiles round the goal whose ways also count, at a charge
BESIDE_CHARGE = 0.4


class EdgeTable(NamedTuple):
    """Edges are sorted by target: those into node n are `into[n]` up to `into[n + 1]`."""

    nodes: Records
    cover: Records
    into: NDArray[np.int32]
    sources: NDArray[np.int32]
    moves: NDArray[np.int32]
    top_speed: float


@inner
def _sift(heap: NDArray[np.int32], places: NDArray[np.int32], keys: NDArray, size: int, place: int, node: int) -> None:
    """Puts `node` into the binary heap, starting from the hole at `place`."""
    while place > 0 and keys[heap[(place - 1) >> 1]] > keys[node]:
        heap[place] = heap[(place - 1) >> 1]
        places[heap[place]] = place
        place = (place - 1) >> 1
    while 2 * place + 1 < size:
        child = 2 * place + 1
        if child + 1 < size and keys[heap[child + 1]] < keys[heap[child]]:
            child += 1
        if keys[heap[child]] >= keys[node]:
            break
        heap[place] = heap[child]
        places[heap[place]] = place
        place = child
    heap[place] = node
    places[node] = place


@kernel
def seed_goal(network: EdgeTable, field: Records, x: float, y: float, forbidden: int) -> None:
    """Clears the field, but for the nodes from which one move passes through the goal."""
    for node in range(len(field)):
        field[node].cost = np.inf
        field[node].edge = NOWHERE
        field[node].next = NOWHERE
    cover = network.cover
    for row in range(max(int(y) - GOAL_REACH, 0), min(int(y) + GOAL_REACH + 1, cover.shape[0])):
        for column in range(max(int(x) - GOAL_REACH, 0), min(int(x) + GOAL_REACH + 1, cover.shape[1])):
            for slot in range(cover.shape[2]):
                way = cover[row, column, slot]
                cost = way.seconds + BESIDE_CHARGE * (abs(row - int(y)) + abs(column - int(x)))
                if cost < np.inf and not way.uses & forbidden and cost < field[way.source].cost:
                    field[way.source].cost = cost
                    field[way.source].move = way.move


@kernel
def search(
    network: EdgeTable, costs: NDArray[np.float32], field: Records, origin: int, slack: float, scratch: NDArray
) -> None:
    """Spreads the field's finite costs. Stops once all routes from `origin` within `slack` of the best are known."""
    nodes = network.nodes
    heap = scratch[0]
    places = scratch[1]
    keys = scratch[2].view(np.float32)
    from_x = nodes[origin].x
    from_y = nodes[origin].y
    pace = 1 / network.top_speed if slack < np.inf else 0.0
    size = 0
    for node in range(len(field)):
        places[node] = NOWHERE
        if field[node].cost < np.inf:
            keys[node] = field[node].cost + math.hypot(nodes[node].x - from_x, nodes[node].y - from_y) * pace
            size += 1
            _sift(heap, places, keys, size, size - 1, node)
    while size and keys[heap[0]] <= field[origin].cost + slack:
        node = int(heap[0])
        size = size - 1
        _sift(heap, places, keys, size, 0, int(heap[size]))
        places[node] = NOWHERE
        so_far = field[node].cost
        for edge in range(network.into[node], network.into[node + 1]):
            source = int(network.sources[edge])
            entry = field[source]
            cost = so_far + costs[edge]
            if cost < entry.cost:
                entry.cost = cost
                entry.edge = edge
                entry.next = node
                entry.move = network.moves[edge]
                dx, dy = nodes[source].x - from_x, nodes[source].y - from_y
                keys[source] = cost + math.sqrt(dx * dx + dy * dy) * pace
                if places[source] == NOWHERE:
                    places[source] = size
                    size += 1
                _sift(heap, places, keys, size, int(places[source]), source)
