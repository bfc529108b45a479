"""A recorded player's movement, laid over the simulated graph so that a bot prefers the ways that they took."""

import zlib
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from components.layout import Layout
from components.specs.trails import MOST_SQUARES, TrailSpec
from systems.ai.navigation.graph import NavGraph

SIDE = 4  # tiles
MOST_TILES = 99_999
STRANGE_WAY = 2  # what a move that the player never made costs on top, in times its own cost
NEIGHBOURLY = 0.5  # of a square's traffic counts for those above and below it, since flights pass over ledges

Square = tuple[int, int, str]  # column, row and checksum
Traffic = dict[Square, NDArray[np.float64]]  # tiles travelled right, up, left and down


def add_path(traffic: Traffic, layout: Layout, path: NDArray[np.float64]) -> None:
    """`path` has a row of x and y for each tick of one life."""
    places = (path[1:] // SIDE).astype(int)
    squares, which = np.unique(places, axis=0, return_inverse=True)
    sums = np.zeros((len(squares), 4))
    np.add.at(sums, which.ravel(), _by_direction(np.diff(path, axis=0)))
    for (column, row), tiles in zip(squares.tolist(), sums, strict=True):
        if 0 <= column * SIDE < layout.width and 0 <= row * SIDE < layout.height:
            square = column, row, _checksum(layout, column, row)
            traffic[square] = traffic.get(square, 0) + tiles


def as_trail(map_name: str, traffic: Traffic) -> TrailSpec:
    busiest = sorted(traffic, key=lambda square: -traffic[square].sum())[:MOST_SQUARES]
    lines = ((*square, *traffic[square].round().clip(0, MOST_TILES).astype(int)) for square in sorted(busiest))
    return TrailSpec(map=map_name, squares="".join(" ".join(map(str, line)) + "\n" for line in lines))


def edge_scales(trails: Iterable[TrailSpec], map_name: str, graph: NavGraph) -> NDArray[np.float64]:
    """A factor for the cost of each edge: 1 along a well-worn way, and more the less it was used."""
    flow = _flow([trail for trail in trails if trail.map == map_name], graph.layout)
    if not flow.any():
        return np.ones(len(graph.edges))
    flow[1:], flow[:-1] = flow[1:] + NEIGHBOURLY * flow[:-1], flow[:-1] + NEIGHBOURLY * flow[1:]
    places = np.stack([graph.nodes["x"], graph.nodes["y"]], axis=1)
    start = places[graph.edges["source"]]
    end = places[graph.edges["target"]]
    heading = _by_direction(end - start)
    heading /= heading.sum(1, keepdims=True) + 1e-9
    well_worn = np.median(flow.max(2)[flow.any(2)])
    worn = np.zeros(len(start))
    shares = (0.1, 0.5, 0.9)
    for share in shares:
        columns, rows = ((start + share * (end - start)) // SIDE).astype(int).T
        worn += np.minimum((flow[rows.clip(0, len(flow) - 1), columns] * heading).sum(1) / well_worn, 1)
    return 1 + STRANGE_WAY * (1 - worn / len(shares))


def _flow(trails: Iterable[TrailSpec], layout: Layout) -> NDArray[np.float64]:
    """Traffic by [row, column, direction], without the squares whose ground has changed since."""
    flow = np.zeros((layout.height // SIDE + 1, layout.width // SIDE + 1, 4))
    for trail in trails:
        for x, y, checksum, *tiles in filter(None, map(str.split, trail.squares.split("\n"))):
            column, row = int(x), int(y)
            if row < flow.shape[0] and column < flow.shape[1] and checksum == _checksum(layout, column, row):
                flow[row, column] += list(map(int, tiles))
    return flow


def _by_direction(steps: NDArray[np.floating]) -> NDArray[np.float64]:
    return np.hstack([steps, -steps], dtype=float).clip(0)


def _checksum(layout: Layout, column: int, row: int) -> str:
    """Of the square and those round it, which hold its floor and whatever the hook caught."""
    rows, columns = (slice(max(at - 1, 0) * SIDE, (at + 2) * SIDE) for at in (row, column))
    return f"{zlib.crc32(layout.tiles[rows, columns].tobytes()) & 0xFFFF:04x}"
