"""Cuts each agent's view out of the whole match. Compiled, since it runs for every agent and thing at every step."""

from collections.abc import Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from components.units import VIEW_HEIGHT, VIEW_WIDTH
from systems.kernel import inner, kernel
from systems.sight import SCREEN, in_view

Table = NDArray[np.float64]
Vector = NDArray[np.float32]

COLUMNS = int(VIEW_WIDTH)
ROWS = int(VIEW_HEIGHT)
PER_TILE = 1 / SCREEN.half_width  # one scale for both axes, so that angles survive
FIGHTERS = 7
SHOTS = 8
PICKUPS = 6

# A table has a row for each thing: these columns, then its details.
X, Y, SIDE, DETAILS = range(4)
# An agent is told that it is there, where it is from the agent, whether it is an enemy's, and its details.
ADDED = 1
NO_SIDE = -1

inner(in_view)


def table_of(rows: Sequence[tuple[float, ...]], columns: int) -> Table:
    return np.fromiter(chain.from_iterable(rows), np.float64, len(rows) * columns).reshape(-1, columns)


@inner
def _list_nearest(things: Table, me: Table, skip: int, slots: int, vector: Vector, at: int) -> int:
    """Writes the things in view at `at`, nearest first. Returns where the next part starts."""
    width = things.shape[1] + ADDED
    last_distance = -1.0
    last = -1
    for slot in range(slots):
        least = np.inf
        nearest = -1
        for row in range(len(things)):
            dx = things[row, X] - me[X]
            dy = things[row, Y] - me[Y]
            distance = dx * dx + dy * dy
            listed = distance < last_distance or (distance == last_distance and row <= last)
            if distance < least and not listed and row != skip and in_view(SCREEN, dx, dy):
                least = distance
                nearest = row
        if nearest < 0:
            break
        last_distance = least
        last = nearest
        start = at + slot * width
        vector[start] = 1
        vector[start + 1] = (things[nearest, X] - me[X]) * PER_TILE
        vector[start + 2] = (things[nearest, Y] - me[Y]) * PER_TILE
        vector[start + 3] = things[nearest, SIDE] != me[SIDE] and things[nearest, SIDE] != NO_SIDE
        for column in range(DETAILS, things.shape[1]):
            vector[start + ADDED + column] = things[nearest, column]
    return at + slots * width


@kernel
def look_round(
    vector: Vector, at: int, row: int, fighters: Table, shots: Table, pickups: Table, ground: Vector
) -> None:
    """Fills the vector from `at` on, for the fighter in `row`. `ground` has a margin of one view on each side."""
    me = fighters[row]
    at = _list_nearest(fighters, me, row, FIGHTERS, vector, at)
    at = _list_nearest(shots, me, -1, SHOTS, vector, at)
    at = _list_nearest(pickups, me, -1, PICKUPS, vector, at)
    for place in range(at):
        vector[place] = min(1.0, max(-1.0, vector[place]))
    left = min(max(int(me[X] + COLUMNS) - COLUMNS // 2, 0), ground.shape[1] - COLUMNS)
    low = min(max(int(me[Y] + ROWS) - ROWS // 2, 0), ground.shape[0] - ROWS)
    for y in range(ROWS):
        for x in range(COLUMNS):
            vector[at + y * COLUMNS + x] = ground[low + y, left + x]
