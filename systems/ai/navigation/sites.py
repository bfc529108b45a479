"""The nodes of the graph: places to stand, to pass through, and to hang from the hook. Neighbouring tiles share one.

A pad, the far end of a teleporter and a stretch of water each give back air jumps and dashes, as the ground does.
So each is a ground node, on a ledge of its own.
"""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.tiles import Mask, Terrain, TileKind
from components.units import BODY_HALF, Point
from systems.movement.records import Records

GROUND_SPACING = 2.5
HANG_SPACING = 3.5
SWIM_SPACING = 3.5
HANGING_ROOM = 2  # rows below a place to hang, at which there must be no wall
NOWHERE = -1
# From a place to hang to the tile that holds the hook: a ceiling if there is one, or else a wall.
ANCHOR_SIDES = ((0, 1), (-1, 0), (1, 0))

# A ground node's footing. DRIFTING is where one who lets go of the keys is carried along, or floats.
FIRM, DRIFTING, SUBMERGED, PAD, GATE = range(5)
FIRST_PASSING = SUBMERGED  # no one stays at a node with this footing, or a later one

NODE = np.dtype(
    [
        ("x", "f4"),
        ("y", "f4"),
        ("anchor_x", "f4"),  # where the hook holds; for a GATE, the way in
        ("anchor_y", "f4"),
        ("ledge", "i4"),  # numbers the level stretch that a ground node is on; NOWHERE for a hang node
        ("hazard", "i2"),  # whether some move from it kills
        ("trap", "i2"),
        ("footing", "i4"),
    ]
)
# For each tile, the node of one who: stands in it; is thrown by it, teleported to it or swims in it; has a hook in
# the wall beside it. Then the nearest ground node.
CELL = np.dtype([("ground", "i4"), ("passing", "i4"), ("hang", "i4"), ("nearest", "i4")])

_Tiles = tuple[list[int], list[int]]  # their rows, and their columns


class Sites(NamedTuple):
    """Ground nodes come first. Each hang node stands twice: with air jump or dash spent, then with both in hand."""

    nodes: Records
    cells: Records
    grounds: int
    hangs: int


class _NodeRow(NamedTuple):
    x: float
    y: float
    anchor_x: float = 0
    anchor_y: float = 0
    ledge: int = NOWHERE
    hazard: int = 0
    trap: int = 0
    footing: int = FIRM


def find_sites(terrain: Terrain, has_hook: bool) -> Sites:
    cells = np.full(terrain.tiles.shape, NOWHERE, CELL)
    standing = terrain.standing
    grounds = _ground_nodes(terrain, standing, cells["ground"])
    afloat = standing & terrain.by_kind(lambda kind: kind.is_liquid)
    cells["passing"][afloat] = cells["ground"][afloat]
    for node, tiles in (*_swim_nodes(terrain, standing), *_pad_nodes(terrain), *_gate_nodes(terrain)):
        cells["passing"][tiles] = len(grounds)
        grounds.append(node._replace(ledge=grounds[-1].ledge + 1 if grounds else 0))
    hangs = _hang_nodes(terrain, standing, cells["hang"], len(grounds)) if has_hook else []
    return Sites(np.array(grounds + hangs + hangs, NODE), cells, len(grounds), len(hangs))


def _ground_nodes(terrain: Terrain, standing: Mask, labels: NDArray[np.int32]) -> list[_NodeRow]:
    """Also writes each tile's node into `labels`."""
    nodes: list[_NodeRow] = []
    moving = terrain.by_kind(lambda kind: kind.moves_bodies)
    drifting = moving | _beside(moving, 0, -1)
    for ledge, (row, start, stop) in enumerate(_runs(standing)):
        for column, first, after in _stretches(start, stop, GROUND_SPACING):
            labels[row, first:after] = len(nodes)
            footing = DRIFTING if drifting[row, column] else FIRM
            nodes.append(_NodeRow(column + 0.5, row + BODY_HALF, ledge=ledge, footing=footing))
    return nodes


def _swim_nodes(terrain: Terrain, standing: Mask) -> Iterator[tuple[_NodeRow, _Tiles]]:
    """Each has a stretch of an even row. A tile of an odd row goes with the one below it, where there is one."""
    submerged = terrain.by_kind(lambda kind: kind.swim_speed > 0 and kind.is_open and not kind.sends_away) & ~standing
    follows = submerged & _beside(submerged, 0, -1)
    follows[::2] = False
    followed = _beside(follows, 0, 1)
    for row, start, stop in _runs(submerged & ~follows):
        for column, first, after in _stretches(start, stop, SWIM_SPACING):
            own = list(range(first, after))
            above = [x for x in own if followed[row, x]]
            tiles = [row] * len(own) + [row + 1] * len(above), own + above
            yield _NodeRow(column + 0.5, row + 0.5, footing=SUBMERGED), tiles


def _pad_nodes(terrain: Terrain) -> Iterator[tuple[_NodeRow, _Tiles]]:
    """Each is where a body touches the pad. A pad with no room for one there has none, and moves play on past it."""
    for code, kind in enumerate(terrain.kinds):
        if kind.launches and not kind.kills:
            for row, start, stop in _runs(terrain.tiles == code):
                for column, first, after in _stretches(start, stop, GROUND_SPACING):
                    x, y = _touching(kind, column, row)
                    if terrain.kind_at(x, y).is_open:
                        yield _NodeRow(x, y, footing=PAD), ([row] * (after - first), list(range(first, after)))


def _touching(pad: TileKind, column: int, row: int) -> Point:
    """Inside a pad or, if it is a wall, against the side that it throws from."""
    x = column + 0.5
    y = row + 0.5
    if not pad.blocks:
        return x, row + BODY_HALF
    if pad.launch_y:
        return x, y + math.copysign(0.5 + BODY_HALF, pad.launch_y)
    return x + math.copysign(0.5 + BODY_HALF, pad.launch_x), y


def _gate_nodes(terrain: Terrain) -> Iterator[tuple[_NodeRow, _Tiles]]:
    for (from_column, from_row), (column, row) in terrain.exits.items():
        node = _NodeRow(column + 0.5, row + BODY_HALF, from_column + 0.5, from_row + 0.5, footing=GATE)
        yield node, ([row], [column])


def _hang_nodes(terrain: Terrain, standing: Mask, labels: NDArray[np.int32], first_number: int) -> list[_NodeRow]:
    """Also writes each tile's node into `labels`."""
    nodes: list[_NodeRow] = []
    anchors = terrain.holds_hook & ~terrain.kills
    unclaimed = terrain.open & ~standing & ~_beside(terrain.blocks, 0, -HANGING_ROOM)
    for dx, dy in ANCHOR_SIDES:
        faces = unclaimed & _beside(anchors, dx, dy)
        unclaimed &= ~faces
        # Runs lie along a ceiling but up a wall, so for walls the grids are turned.
        is_ceiling = dy != 0
        face_lines = faces if is_ceiling else faces.T
        label_lines = labels if is_ceiling else labels.T
        for line, start, stop in _runs(face_lines):
            for along, first, after in _stretches(start, stop, HANG_SPACING):
                label_lines[line, first:after] = first_number + len(nodes)
                x, y = (along + 0.5, line + 0.5) if is_ceiling else (line + 0.5, along + 0.5)
                nodes.append(_NodeRow(x, y, anchor_x=x + dx / 2, anchor_y=y + dy / 2))
    return nodes


def _beside(mask: Mask, dx: int, dy: int) -> Mask:
    """For each tile, the mask that far from it. It is False outside the map."""
    margin = max(abs(dx), abs(dy))
    height, width = mask.shape
    return np.pad(mask, margin)[margin + dy : margin + dy + height, margin + dx : margin + dx + width]


def _runs(mask: Mask) -> Iterator[tuple[int, int, int]]:
    """Row, first column and the column after the last, of each unbroken run."""
    padded = np.pad(mask, ((0, 0), (1, 1)))
    rows, columns = np.nonzero(padded[:, 1:] != padded[:, :-1])
    return zip(rows[::2].tolist(), columns[::2].tolist(), columns[1::2].tolist(), strict=True)


def _stretches(start: int, stop: int, spacing: float) -> Iterator[tuple[int, int, int]]:
    """Cuts a run up: the tile of each stretch's node, its first tile, and the tile after its last.

    Both ends of the run get a node, as moves leave from there.
    """
    span = stop - 1 - start
    gaps = max(round(span / spacing), 1) if span > 1 else 0
    centres = [start + round(span * index / max(gaps, 1)) for index in range(gaps + 1)]
    halfways = [(left + right + 1) // 2 for left, right in pairwise(centres)]
    return zip(centres, [start, *halfways], [*halfways, stop], strict=True)
