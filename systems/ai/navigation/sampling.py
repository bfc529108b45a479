"""Which moves of the repertoire each node tries."""

import math
from collections.abc import Iterator

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from components.tiles import Terrain
from systems.ai.navigation.plans import DASH, HOOK
from systems.ai.navigation.repertoire import Repertoire
from systems.ai.navigation.sites import Sites
from systems.ai.navigation.survey import TRIALS_AT_ONCE
from systems.ai.navigation.topology import Marks
from systems.ai.navigation.walks import altered_nodes

Nodes = NDArray[np.int64]
Moves = NDArray[np.int64]
Batch = tuple[Nodes, Moves]  # a row of moves for each node

IMPROVISED_PER_NODE = 70
SMALL_MAP = 1000  # nodes
THOROUGH_UP_TO = 4000  # nodes
LEAST_THOROUGHNESS = 1 / 6
DISTRICT = 16  # tiles a side
CROWD = 60  # nodes, in a district and the eight round it
LEGS_FAVOUR = 2.5  # times the share of other moves, since some bots have no others
GOLDEN_RATIO = (1 + math.sqrt(5)) / 2


class Sampler:
    """On a very large map a node among many is sparing: it tries a part of the usual moves, and the rest try others."""

    def __init__(self, terrain: Terrain, sites: Sites, moves: Repertoire) -> None:
        count = sites.grounds + sites.hangs
        self.thoroughness = min(max(THOROUGH_UP_TO / max(count, 1), LEAST_THOROUGHNESS), 1.0)
        self.sparing = _are_crowded(sites) & (self.thoroughness < 1)
        self._moves = moves
        self._grounds = sites.grounds
        self._offsets = _offsets(sites)
        passing = sites.cells["passing"]
        self._swimming = np.zeros(count + 1, np.bool_)  # the last is for NOWHERE
        self._swimming[passing[terrain.by_kind(lambda kind: kind.is_liquid)]] = True
        self._riding = np.zeros(count + 1, np.bool_)
        self._riding[altered_nodes(terrain, sites)] = True
        self._riding[passing[terrain.by_kind(lambda kind: kind.sends_away)]] = True
        self._riding &= ~self._swimming

    def usual(self, nodes: Nodes) -> list[Batch]:
        """The standard moves, and each node's own share of the improvised."""
        sparing = self.sparing[nodes]
        return [*self._usual(nodes[~sparing], 1), *self._usual(nodes[sparing], self.thoroughness)]

    def unusual(self, nodes: Nodes, last_resorts: bool) -> list[Batch]:
        """All the improvised moves, any usual ones that were spared, and perhaps the last resorts."""
        on_ground, in_air = self._ground_and_air(nodes)
        tries = [(on_ground, self._moves.ground.improvised), (in_air, self._moves.air.improvised)]
        if last_resorts:
            tries += [(on_ground, self._moves.ground.last_resorts), (in_air, self._moves.air.last_resorts)]
        batches: list[Batch] = []
        for group, rows in tries:
            batches += _batches(group, self._in_turn(group, rows, len(rows)))
        return [*batches, *self._usual(nodes[self.sparing[nodes]], 1)]

    def _usual(self, nodes: Nodes, thoroughness: float) -> Iterator[Batch]:
        if not len(nodes):
            return
        moves = self._moves
        standards = np.array(moves.ground.standard)
        by_legs = moves.summaries["needs"][standards] & (1 << DASH | 1 << HOOK) == 0
        improvised = round(IMPROVISED_PER_NODE * thoroughness)
        on_ground, in_air = self._ground_and_air(nodes)
        from_ground = (
            self._sample(on_ground, standards[by_legs], LEGS_FAVOUR * thoroughness),
            self._sample(on_ground, standards[~by_legs], thoroughness),
            self._in_turn(on_ground, moves.ground.improvised, improvised),
        )
        yield from _batches(on_ground, np.hstack(from_ground))
        from_air = (
            self._sample(in_air, np.array(moves.air.standard), thoroughness),
            self._in_turn(in_air, moves.air.improvised, improvised),
        )
        yield from _batches(in_air, np.hstack(from_air))
        for marked, rows in ((self._riding, moves.rides), (self._swimming, moves.swims)):
            group = nodes[marked[nodes]]
            if thoroughness < 1:
                yield from _batches(group, self._sample(group, np.array(rows), thoroughness))
            else:
                yield from _batches(group, self._in_turn(group, rows, len(rows)))

    def _ground_and_air(self, nodes: Nodes) -> tuple[Nodes, Nodes]:
        on_ground = nodes < self._grounds
        return nodes[on_ground], nodes[~on_ground]

    def _in_turn(self, nodes: Nodes, moves: range, count: int) -> Moves:
        """For each node, so many moves on from its offset, wrapping round."""
        return moves.start + (self._offsets[nodes, None] + np.arange(count)) % len(moves)

    def _sample(self, nodes: Nodes, moves: Moves, share: float) -> Moves:
        """For each node, a share of the moves that is spread evenly among them."""
        if share >= 1:
            return np.tile(moves, (len(nodes), 1))
        shuffled = moves[np.argsort(np.arange(len(moves)) * GOLDEN_RATIO % 1)]
        return shuffled[self._in_turn(nodes, range(len(moves)), round(share * len(moves)))]


def _offsets(sites: Sites) -> NDArray[np.int64]:
    """Where in a list of moves each node starts.

    On a small map each starts where the one before leaves off. Elsewhere it goes by the node's place alone,
    so that an edit which renumbers the nodes leaves each its moves.
    """
    nodes = sites.nodes[: sites.grounds + sites.hangs]
    if len(nodes) <= SMALL_MAP:
        return np.arange(len(nodes)) * IMPROVISED_PER_NODE
    tiles = nodes["y"].astype(np.int64) << 16 | nodes["x"].astype(np.int64)
    return tiles * tiles % 2_147_483_647 * 48_271 % 2_147_483_647 >> 4


def _are_crowded(sites: Sites) -> Marks:
    nodes = sites.nodes[: sites.grounds + sites.hangs]
    rows = (nodes["y"] // DISTRICT).astype(np.int64)
    columns = (nodes["x"] // DISTRICT).astype(np.int64)
    height, width = sites.cells.shape
    counts = np.zeros((height // DISTRICT + 3, width // DISTRICT + 3), np.int64)
    np.add.at(counts, (rows + 1, columns + 1), 1)
    return sliding_window_view(counts, (3, 3)).sum(axis=(2, 3))[rows, columns] >= CROWD


def _batches(nodes: Nodes, moves: Moves) -> Iterator[Batch]:
    size = TRIALS_AT_ONCE // moves.shape[1]
    for start in range(0, len(nodes), size):
        yield nodes[start : start + size], moves[start : start + size]
