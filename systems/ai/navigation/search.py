"""A* from the goal backward, which leaves each node near the best route with its cost to go."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from systems.ai.navigation.sites import NOWHERE
from systems.kernel import as_index, in_place_kernel, inner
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


def new_scratch(node_count: int) -> NDArray[np.int32]:
    """Room for a search's queue."""
    return np.empty((len(_Queue._fields), node_count), np.int32)


def search_everywhere(table: EdgeTable, costs: NDArray[np.float32], field: Records, scratch: NDArray[np.int32]) -> None:
    """Spreads the field's finite costs to every node."""
    if len(field):  # the kernel reads its origin's node, and checks no index
        search(table, costs, field, 0, math.inf, scratch)


class _Queue(NamedTuple):
    """A binary heap of nodes, least key first."""

    heap: NDArray[np.int32]
    places: NDArray[np.int32]  # by node: where in the heap it is, or NOWHERE
    keys: NDArray[np.float32]  # by node


@inner
def _sift(queue: _Queue, size: int, place: int, node: int) -> None:
    """Puts `node` into the heap, starting from the hole at `place`."""
    heap = queue.heap
    keys = queue.keys
    while place > 0:
        parent = (place - 1) >> 1
        if keys[heap[parent]] <= keys[node]:
            break
        heap[place] = heap[parent]
        queue.places[heap[place]] = place
        place = parent
    while 2 * place + 1 < size:
        child = 2 * place + 1
        if child + 1 < size and keys[heap[child + 1]] < keys[heap[child]]:
            child += 1
        if keys[heap[child]] >= keys[node]:
            break
        heap[place] = heap[child]
        queue.places[heap[place]] = place
        place = child
    heap[place] = node
    queue.places[node] = place


@in_place_kernel
def seed_goal(table: EdgeTable, field: Records, x: float, y: float, forbidden: int) -> None:
    """Clears the field, but for the nodes from which one move passes through the goal."""
    for node in range(len(field)):
        field[node].cost = np.inf
        field[node].edge = NOWHERE
        field[node].next = NOWHERE
    height, width, ways = table.cover.shape
    goal_row = int(y)
    goal_column = int(x)
    for row in range(max(goal_row - GOAL_REACH, 0), min(goal_row + GOAL_REACH + 1, height)):
        for column in range(max(goal_column - GOAL_REACH, 0), min(goal_column + GOAL_REACH + 1, width)):
            charge = BESIDE_CHARGE * (abs(row - goal_row) + abs(column - goal_column))
            for slot in range(ways):
                way = table.cover[row, column, slot]
                cost = way.seconds + charge
                if cost < np.inf and not way.uses & forbidden and cost < field[way.source].cost:
                    field[way.source].cost = cost
                    field[way.source].move = way.move


@in_place_kernel
def search(
    table: EdgeTable, costs: NDArray[np.float32], field: Records, origin: int, slack: float, scratch: NDArray
) -> None:
    """Spreads the field's finite costs. Stops once all routes from `origin` within `slack` of the best are known."""
    nodes = table.nodes
    queue = _Queue(scratch[0], scratch[1], scratch[2].view(np.float32))
    from_x = nodes[origin].x
    from_y = nodes[origin].y
    pace = 1 / table.top_speed if slack < np.inf else 0.0  # the fewest seconds that a tile can take
    size = 0
    for node in range(len(field)):
        queue.places[node] = NOWHERE
        if field[node].cost < np.inf:
            queue.keys[node] = field[node].cost + math.hypot(nodes[node].x - from_x, nodes[node].y - from_y) * pace
            size += 1
            _sift(queue, size, size - 1, node)
    while size and queue.keys[queue.heap[0]] <= field[origin].cost + slack:
        node = as_index(queue.heap[0])
        size -= 1
        _sift(queue, size, 0, as_index(queue.heap[size]))
        queue.places[node] = NOWHERE
        so_far = field[node].cost
        for edge in range(table.into[node], table.into[node + 1]):
            source = as_index(table.sources[edge])
            entry = field[source]
            cost = so_far + costs[edge]
            if cost < entry.cost:
                entry.cost = cost
                entry.edge = edge
                entry.next = node
                entry.move = table.moves[edge]
                dx = nodes[source].x - from_x
                dy = nodes[source].y - from_y
                queue.keys[source] = cost + math.sqrt(dx * dx + dy * dy) * pace
                if queue.places[source] == NOWHERE:
                    queue.places[source] = size
                    size += 1
                _sift(queue, size, as_index(queue.places[source]), source)
