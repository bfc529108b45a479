"""Where the graph stops short, and which nodes might get further by trying harder."""

import numpy as np
from numpy.typing import NDArray

from components.layout import Layout
from components.tiles import Mask, tile_at
from components.units import Point
from systems.ai.navigation.graph import layered
from systems.ai.navigation.sampling import Nodes
from systems.ai.navigation.sites import NOWHERE, Sites
from systems.ai.navigation.topology import Indices, Marks, nearest_nodes, reached_from
from systems.movement.records import Records

Floats = NDArray[np.floating]

NEIGHBOURS = 4  # the reached nodes that try everything to get to a place that is not,
FARTHEST_LEAP = 45.0  # if it is within this many tiles
ITEM_WEIGHT = 0.3  # on the distance to an item, so that it is tried for before other places
MOST_PLACES = 200  # of those not reached, the sample that is aimed for
MOST_REGIONS = 16  # of spawns that cannot reach each other, the ones that harder tries set out from


class Frontier:
    """Here a hang node is one node. Its second copy matters only in working out what leads where."""

    def __init__(self, layout: Layout, sites: Sites, cover: Records) -> None:
        self._sites = sites
        self._count = sites.grounds + sites.hangs
        self._xs = sites.nodes["x"][: self._count].copy()
        self._ys = sites.nodes["y"][: self._count].copy()
        unsealed = _unsealed(layout)
        items = [(x, y) for x, y in layout.item_positions if unsealed[int(y), int(x)]]
        self._unsealed = unsealed[self._ys.astype(np.int64), self._xs.astype(np.int64)]
        self._items = np.array(items).reshape(-1, 2)
        self._item_nodes = self._nodes_near(items)
        self._cover = cover
        self._sources: list[Indices] = []
        self._targets: list[Indices] = []
        self.spawns = sorted(set(self._nodes_near([spawn.position for spawn in layout.spawns])))
        self.item_cut_off = False  # as of the latest call to `promising`

    def add(self, edges: Records) -> None:
        _, sources, targets = layered(edges, self._sites.grounds, self._sites.hangs)
        self._sources.append(sources)
        self._targets.append(targets)

    def promising(self, untried: Marks) -> Nodes:
        """Reached nodes from which a harder try might get further, or back; the most promising first."""
        columns, rows = self._items.astype(np.int64).T
        untouched = self._items[np.isinf(self._cover["seconds"][rows, columns]).all(axis=1)]
        self.item_cut_off = bool(len(untouched))
        leaps = np.full(self._count, np.inf)  # how far each node would have to get
        for onward, back in self._regions():
            missed = self._unsealed & ~onward
            if onward[self._item_nodes].all():
                missed[self._sites.grounds :] = False  # only on the way to an item is a new place to hang worth it
            else:
                self.item_cut_off = True
            nodes = np.flatnonzero(onward & untried)
            self._note_leaps(leaps, nodes, untouched, ITEM_WEIGHT)
            self._note_leaps(leaps, nodes, np.column_stack([self._xs[missed], self._ys[missed]]), 1.0)
            self._note_ways_out(leaps, nodes[~back[nodes]])
        near = np.flatnonzero(leaps < FARTHEST_LEAP)
        return near[np.argsort(leaps[near], kind="stable")]

    def _nodes_near(self, spots: list[Point]) -> list[int]:
        nearest = self._sites.cells["nearest"]
        nodes = [int(nearest[int(y), int(x)]) for x, y in spots]
        return [node for node in nodes if node != NOWHERE]

    def _regions(self) -> list[tuple[Marks, Marks]]:
        """What each spawn leads to, and what leads to it. Of spawns that lead to each other, one stands for all."""
        sources = np.concatenate(self._sources)
        targets = np.concatenate(self._targets)
        self._sources = [sources]
        self._targets = [targets]
        regions: list[tuple[Marks, Marks]] = []
        covered = np.zeros(self._count, np.bool_)
        for spawn in self.spawns:
            if len(regions) < MOST_REGIONS and not covered[spawn]:
                onward = self._closure(sources, targets, spawn)
                back = self._closure(targets, sources, spawn)
                covered |= onward & back
                regions.append((onward, back))
        return regions

    def _closure(self, sources: Indices, targets: Indices, start: int) -> Marks:
        """All that a node leads to, with a hang node marked if either of its copies is."""
        marked = reached_from([start], sources, targets, len(self._sites.nodes))
        marked[self._sites.grounds : self._count] |= marked[self._count :]
        return marked[: self._count]

    def _note_leaps(self, leaps: Floats, nodes: Nodes, wanted: Floats, weight: float) -> None:
        """For each wanted place, notes the distance to it from the few of these nodes that are nearest."""
        if not len(nodes):
            return
        xs = self._xs[nodes]
        ys = self._ys[nodes]
        for x, y in wanted[:: len(wanted) // MOST_PLACES + 1]:
            distance = np.sqrt(np.square(xs - x) + np.square(ys - y))
            nearest = _least(distance, NEIGHBOURS)
            leaps[nodes[nearest]] = np.minimum(leaps[nodes[nearest]], distance[nearest] * weight)

    def _note_ways_out(self, leaps: Floats, trapped: Nodes) -> None:
        """The way out of a trap is likeliest from its highest nodes."""
        if len(trapped):
            heights = self._ys[trapped]
            below_rim = heights.max() - heights
            leaps[trapped] = np.minimum(leaps[trapped], FARTHEST_LEAP / 3 + below_rim)


def _unsealed(layout: Layout) -> Mask:
    """The tiles that no wall parts from some spawn or teleporter. No try would get to any other."""
    starts = np.full(layout.tiles.shape, NOWHERE, np.int32)
    for column, row in (*(tile_at(spawn.position) for spawn in layout.spawns), *layout.terrain.exits):
        starts[row, column] = 0
    return nearest_nodes(starts, ~layout.terrain.blocks) != NOWHERE


def _least(values: Floats, count: int) -> NDArray[np.int64]:
    """Their indices. Of equals it takes the first, where numpy's own choice would depend on the processor."""
    last = min(count, len(values)) - 1
    candidates = np.flatnonzero(values <= np.partition(values, last)[last])
    return candidates[np.argsort(values[candidates], kind="stable")[:count]]
