"""A recorded player's movement, laid over the simulated graph so that a bot prefers the ways that they took."""

import zlib
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.layout import Layout
from components.specs.trails import MOST_SQUARES, TrailSpec
from systems.ai.navigation.graph import NavGraph

SIDE = 4  # tiles, of a square
MOST_TILES = 99_999  # of traffic one way through a square
SAMPLED_AT = (0.1, 0.5, 0.9)  # shares of the way along an edge
STRANGE_WAY = 2  # what a move that the player never made costs on top, in times its own cost
NEIGHBOURLY = 0.5  # of a square's traffic counts for the one below it, since flights pass over ledges


class TrailSquare(NamedTuple):
    column: int
    row: int
    checksum: str  # of its ground


Traffic = dict[TrailSquare, NDArray[np.float64]]  # tiles travelled right, up, left and down


def add_path(traffic: Traffic, layout: Layout, path: NDArray[np.float64]) -> None:
    """`path` has a row of x and y for each tick of one life."""
    places = (path[1:] // SIDE).astype(int)
    squares, which = np.unique(places, axis=0, return_inverse=True)
    sums = np.zeros((len(squares), 4))
    steps = np.diff(path, axis=0)
    for arrival in layout.terrain.teleports_along(path.tolist()):
        steps[arrival - 1] = 0
    np.add.at(sums, which.ravel(), _by_direction(steps))
    for (column, row), tiles in zip(squares.tolist(), sums, strict=True):
        if 0 <= column * SIDE < layout.width and 0 <= row * SIDE < layout.height:
            square = TrailSquare(column, row, _checksum(layout, column, row))
            traffic[square] = traffic.get(square, 0) + tiles


def as_trail(map_name: str, traffic: Traffic) -> TrailSpec:
    busiest = sorted(traffic, key=lambda square: -traffic[square].sum())[:MOST_SQUARES]
    lines = []
    for square in sorted(busiest):
        right, up, left, down = traffic[square].round().clip(0, MOST_TILES).astype(int)
        lines.append(f"{square.column} {square.row} {square.checksum} {right} {up} {left} {down}\n")
    return TrailSpec(map=map_name, squares="".join(lines))


def edge_scales(trails: Iterable[TrailSpec], map_name: str, graph: NavGraph) -> NDArray[np.float64]:
    """A factor for the cost of each edge: 1 along a well-worn way, and more the less it was used."""
    flow = _flow([trail for trail in trails if trail.map == map_name], graph.layout)
    if not flow.any():
        return np.ones(len(graph.edges))
    flow = _shared_with_neighbours(flow)
    places = np.stack([graph.nodes["x"], graph.nodes["y"]], axis=1)
    start = places[graph.edges["source"]]
    end = places[graph.edges["target"]]
    heading = _by_direction(end - start)
    heading /= heading.sum(1, keepdims=True) + 1e-9
    well_worn = np.median(flow.max(2)[flow.any(2)])
    worn = np.zeros(len(start))
    for share in SAMPLED_AT:
        columns, rows = ((start + share * (end - start)) // SIDE).astype(int).T
        traffic = flow[rows.clip(0, len(flow) - 1), columns]
        going_its_way = (traffic * heading).sum(1)
        worn += np.minimum(going_its_way / well_worn, 1)
    return 1 + STRANGE_WAY * (1 - worn / len(SAMPLED_AT))


def _flow(trails: Iterable[TrailSpec], layout: Layout) -> NDArray[np.float64]:
    """Traffic by [row, column, direction], without the squares whose ground has changed since."""
    rows = layout.height // SIDE + 1
    columns = layout.width // SIDE + 1
    flow = np.zeros((rows, columns, 4))
    for trail in trails:
        for line in trail.squares.split("\n"):
            if not line.strip():
                continue
            x, y, checksum, *tiles = line.split()
            column = int(x)
            row = int(y)
            if row < rows and column < columns and checksum == _checksum(layout, column, row):
                flow[row, column] += list(map(int, tiles))
    return flow


def _shared_with_neighbours(flow: NDArray[np.float64]) -> NDArray[np.float64]:
    """Each row takes a share of the one above it, and the top row of the one below."""
    shared = flow.copy()
    shared[:-1] += NEIGHBOURLY * flow[1:]
    if len(flow) > 1:
        shared[-1] += NEIGHBOURLY * flow[-2]
    return shared


def _by_direction(steps: NDArray[np.floating]) -> NDArray[np.float64]:
    """Each step of x and y, as tiles right, up, left and down."""
    return np.hstack([steps, -steps], dtype=float).clip(0)


def _checksum(layout: Layout, column: int, row: int) -> str:
    """Of the square and those round it, which hold its floor and whatever the hook caught."""
    tiles = layout.tiles[_with_neighbours(row), _with_neighbours(column)]
    return f"{zlib.crc32(tiles.tobytes()) & 0xFFFF:04x}"


def _with_neighbours(square: int) -> slice:
    return slice(max(square - 1, 0) * SIDE, (square + 2) * SIDE)
