"""The nodes of the graph: places to stand, to pass through, and to hang from the hook. Neighbouring tiles share one.

A pad, the far end of a teleporter and a stretch of water each give back air jumps and dashes, as the ground does.
So each is a ground node, on a ledge of its own.
"""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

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

Labels = NDArray[np.int32]  # by [y, x]: a node, or NOWHERE


class Sites(NamedTuple):
    """Ground nodes come first. Each hang node stands twice: with air jump or dash spent, then with both in hand."""

    nodes: Records
    cells: Records
    grounds: int
    hangs: int


class _Stretches(NamedTuple):
    """The level runs of a mask, cut up. Both ends of a run get a node, as moves leave from there."""

    rows: NDArray[np.int64]  # of each stretch's node
    columns: NDArray[np.int64]
    runs: NDArray[np.int64]  # the run that each is part of
    labels: Labels


class _NodeGroup(NamedTuple):
    nodes: Records
    labels: Labels  # counted from the group's first


def find_sites(terrain: Terrain, has_hook: bool) -> Sites:
    cells = np.full(terrain.tiles.shape, NOWHERE, CELL)
    standing = terrain.standing
    ground = _numbered([_ground_nodes(terrain, standing)], cells["ground"], first=0)
    afloat = standing & terrain.by_kind(lambda kind: kind.is_liquid)
    cells["passing"][afloat] = cells["ground"][afloat]
    groups = [_swim_nodes(terrain, standing), *_pad_nodes(terrain), _gate_nodes(terrain)]
    passing = _numbered(groups, cells["passing"], first=len(ground))
    passing["ledge"] = ground["ledge"].max(initial=NOWHERE) + 1 + np.arange(len(passing))
    grounds = len(ground) + len(passing)
    hangs = _numbered(_hang_nodes(terrain, standing) if has_hook else [], cells["hang"], first=grounds)
    return Sites(np.concatenate([ground, passing, hangs, hangs]), cells, grounds, len(hangs))


def _numbered(groups: Iterable[_NodeGroup], labels: Labels, first: int) -> Records:
    """Their nodes, one after another. It writes each tile's into `labels`."""
    nodes = np.empty(0, NODE)
    for group in groups:
        np.copyto(labels, first + len(nodes) + group.labels, where=group.labels != NOWHERE)
        nodes = np.concatenate([nodes, group.nodes])
    return nodes


def _nodes_at(x: NDArray, y: NDArray, **fields: ArrayLike) -> Records:
    nodes = np.zeros(len(x), NODE)
    for name, values in {"x": x, "y": y, "ledge": NOWHERE, **fields}.items():
        nodes[name] = values
    return nodes


def _ground_nodes(terrain: Terrain, standing: Mask) -> _NodeGroup:
    moving = terrain.by_kind(lambda kind: kind.moves_bodies)
    drifting = moving | _beside(moving, 0, -1)
    rows, columns, ledges, labels = _stretches(standing, GROUND_SPACING)
    footings = np.where(drifting[rows, columns], DRIFTING, FIRM)
    return _NodeGroup(_nodes_at(columns + 0.5, rows + BODY_HALF, ledge=ledges, footing=footings), labels)


def _swim_nodes(terrain: Terrain, standing: Mask) -> _NodeGroup:
    """Each has a stretch of an even row. A tile of an odd row goes with the one below it, where there is one."""
    submerged = terrain.by_kind(lambda kind: kind.swim_speed > 0 and kind.is_open and not kind.sends_away) & ~standing
    follows = submerged & _beside(submerged, 0, -1)
    follows[::2] = False
    rows, columns, _, labels = _stretches(submerged & ~follows, SWIM_SPACING)
    labels[follows] = labels[_beside(follows, 0, 1)]
    return _NodeGroup(_nodes_at(columns + 0.5, rows + 0.5, footing=SUBMERGED), labels)


def _pad_nodes(terrain: Terrain) -> Iterator[_NodeGroup]:
    """Each is where a body touches the pad. A pad with no room for one there has none, and moves play on past it."""
    for code, kind in enumerate(terrain.kinds):
        if kind.launches and not kind.kills:
            rows, columns, _, labels = _stretches(terrain.tiles == code, GROUND_SPACING)
            dx, dy = _touching(kind)
            nodes = _nodes_at(columns + dx, rows + dy, footing=PAD)
            has_room = np.array([terrain.kind_at(x, y).is_open for x, y in nodes[["x", "y"]].tolist()], np.bool_)
            numbers = np.where(has_room, has_room.cumsum() - 1, NOWHERE)
            yield _NodeGroup(nodes[has_room], np.append(numbers, NOWHERE).astype(np.int32)[labels])


def _touching(pad: TileKind) -> Point:
    """From a pad's lower left corner: inside it or, if it is a wall, against the side that it throws from."""
    if not pad.blocks:
        return 0.5, BODY_HALF
    if pad.launch_y:
        return 0.5, 0.5 + math.copysign(0.5 + BODY_HALF, pad.launch_y)
    return 0.5 + math.copysign(0.5 + BODY_HALF, pad.launch_x), 0.5


def _gate_nodes(terrain: Terrain) -> _NodeGroup:
    from_columns, from_rows = np.array(list(terrain.exits), np.int64).reshape(-1, 2).T
    columns, rows = np.array(list(terrain.exits.values()), np.int64).reshape(-1, 2).T
    labels = np.full(terrain.tiles.shape, NOWHERE, np.int32)
    labels[rows, columns] = np.arange(len(rows))
    ways_in = {"anchor_x": from_columns + 0.5, "anchor_y": from_rows + 0.5}
    return _NodeGroup(_nodes_at(columns + 0.5, rows + BODY_HALF, footing=GATE, **ways_in), labels)


def _hang_nodes(terrain: Terrain, standing: Mask) -> Iterator[_NodeGroup]:
    anchors = terrain.holds_hook & ~terrain.kills
    unclaimed = terrain.open & ~standing & ~_beside(terrain.blocks, 0, -HANGING_ROOM)
    for dx, dy in ANCHOR_SIDES:
        faces = unclaimed & _beside(anchors, dx, dy)
        unclaimed &= ~faces
        if dy:
            rows, columns, _, labels = _stretches(faces, HANG_SPACING)
        else:  # runs lie up a wall, so the grid is turned
            columns, rows, _, turned = _stretches(faces.T, HANG_SPACING)
            labels = turned.T
        x = columns + 0.5
        y = rows + 0.5
        yield _NodeGroup(_nodes_at(x, y, anchor_x=x + dx / 2, anchor_y=y + dy / 2), labels)


def _beside(mask: Mask, dx: int, dy: int) -> Mask:
    """For each tile, the mask that far from it. It is False outside the map."""
    margin = max(abs(dx), abs(dy))
    height, width = mask.shape
    return np.pad(mask, margin)[margin + dy : margin + dy + height, margin + dx : margin + dx + width]


def _stretches(mask: Mask, spacing: float) -> _Stretches:
    padded = np.pad(mask, ((0, 0), (1, 1)))
    edge_rows, edge_columns = np.nonzero(padded[:, 1:] != padded[:, :-1])
    starts = edge_columns[::2]
    spans = edge_columns[1::2] - 1 - starts
    gaps = np.where(spans > 1, np.maximum(np.rint(spans / spacing), 1), 0).astype(np.int64)  # between a run's nodes

    runs = np.arange(len(starts)).repeat(gaps + 1)
    places_in_run = np.arange(len(runs)) - np.searchsorted(runs, runs)
    rows = edge_rows[::2][runs]
    columns = starts[runs] + np.rint(spans[runs] * places_in_run / np.maximum(gaps, 1)[runs]).astype(np.int64)

    halfways = (np.roll(columns, 1) + columns + 1) // 2
    begins = np.zeros(mask.shape, np.bool_)
    begins[rows, np.where(places_in_run == 0, columns, halfways)] = True
    labels = np.where(mask, begins.cumsum(dtype=np.int32).reshape(mask.shape) - 1, NOWHERE)
    return _Stretches(rows, columns, runs, labels)
