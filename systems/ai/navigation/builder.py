"""Builds the graph by simulation: outward from the spawns, trying harder wherever it stops short."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

from components.layout import Layout
from components.specs.movement import TuningSpec
from components.units import Point
from systems.ai.navigation.graph import Findings, layered
from systems.ai.navigation.pruning import prune
from systems.ai.navigation.repertoire import repertoire
from systems.ai.navigation.sites import FIRST_PASSING, NOWHERE, find_sites
from systems.ai.navigation.survey import EDGE, Surveyor
from systems.ai.navigation.topology import Indices, Marks, nearest_nodes, reached_from
from systems.ai.navigation.walks import altered_nodes, walking_edges
from systems.movement.records import Records

Nodes = NDArray[np.int64]
Floats = NDArray[np.floating]

IMPROVISED_PER_NODE = 70
RETRIES = 30  # nodes that try every move,
RETRY_SHARE = 0.02  # and this share of all nodes besides
NEIGHBOURS = 4  # the reached nodes that try everything to get to a place that is not,
FARTHEST_LEAP = 45.0  # if it is within this many tiles
ITEM_WEIGHT = 0.3  # on the distance to an item, so that it is tried for before other places
MOST_PLACES = 200  # of those not reached, the sample that is aimed for
MOST_REGIONS = 16  # of spawns that cannot reach each other, the ones that harder tries set out from
BATCH = 256  # nodes; keeps the GIL free and memory small on large maps
ASSESSED_AT_ONCE = 10_000  # edges; takes about as long
ROUNDING = 0.001  # seconds
# About how the time divides up: trying every node, the harder tries, and the rest for assessing the edges found.
SURVEY_SHARE = 0.6
RETRYING_SHARE = 0.1
ROUND_SHARE = 0.9  # of what is left, for a round of assessing


def build_findings(layout: Layout, tuning: TuningSpec, progress: Callable[[float], None] = lambda _: None) -> Findings:
    """`progress` is told the share done several times a second, and may raise to stop the work."""
    return GraphBuilder(layout, tuning, progress).build()


class GraphBuilder:
    """Here a hang node is one node. Its second copy matters only in working out what leads where."""

    def __init__(self, layout: Layout, tuning: TuningSpec, progress: Callable[[float], None]) -> None:
        terrain = layout.terrain
        self._layout = layout
        self._progress = progress
        self._share_done = 0.0
        self._moves = repertoire(tuning)
        self._sites = find_sites(terrain, has_hook=tuning.hook_length > 0)
        cells = self._sites.cells
        cells["nearest"] = nearest_nodes(np.maximum(cells["ground"], cells["passing"]), terrain.open)
        self._count = self._sites.grounds + self._sites.hangs
        self._places = np.column_stack([self._sites.nodes["x"], self._sites.nodes["y"]])[: self._count]
        self._surveyor = Surveyor(terrain, tuning, self._sites)
        self._found = [walking_edges(terrain, tuning, self._sites)]
        self._passing = self._sites.nodes["footing"] >= FIRST_PASSING
        self._swimming = cells["passing"][terrain.by_kind(lambda kind: kind.is_liquid)]
        sending = cells["passing"][terrain.by_kind(lambda kind: kind.sends_away)]
        self._riding = np.setdiff1d(np.r_[altered_nodes(terrain, self._sites), sending], self._swimming)
        self._surveyed = np.zeros(self._count, np.bool_)
        self._tried_everything = np.zeros(self._count, np.bool_)
        self._item_cut_off = False

    def build(self) -> Findings:
        sites = self._sites
        spawns = sorted(set(self._nodes_near([spawn.position for spawn in self._layout.spawns])))
        self._explore(np.array(spawns, np.int64))
        self._retry_where_stuck(spawns)
        # A knock can throw a bot where no move leads, and it must find its way back from there too.
        self._try_usual_moves(np.flatnonzero(~self._surveyed), covering=False)
        sites.nodes["hazard"][self._count :] = sites.nodes["hazard"][sites.grounds : self._count]
        edges = prune(self._edges(), sites, self._assess)
        return Findings(sites.nodes, sites.cells, edges, self._surveyor.cover)

    def _advance(self, share: float) -> None:
        self._share_done += share
        self._progress(self._share_done)

    def _nodes_near(self, spots: list[Point]) -> list[int]:
        nearest = self._sites.cells["nearest"]
        nodes = [int(nearest[int(y), int(x)]) for x, y in spots]
        return [node for node in nodes if node != NOWHERE]

    def _explore(self, wave: Nodes) -> None:
        """Surveys these nodes and their ledges, then the nodes that they lead to, and so on."""
        ledges = self._sites.nodes["ledge"][: self._count]
        while True:
            wave = wave[~self._surveyed[wave]]
            if not len(wave):
                return
            on_same_ledges = np.isin(ledges, ledges[wave]) & (ledges != NOWHERE)
            wave = np.union1d(wave, np.flatnonzero(on_same_ledges))
            self._surveyed[wave] = True
            wave = self._try_usual_moves(wave, covering=True)

    def _retry_where_stuck(self, spawns: list[int]) -> None:
        allowed = RETRIES + int(RETRY_SHARE * self._count)
        retries = allowed
        while retries > 0:
            stuck = self._frontier(spawns)[: min(retries, RETRIES // 2)]
            if not len(stuck):
                return
            known = self._surveyed.sum()
            self._tried_everything[stuck] = True
            self._explore(self._try_every_move(stuck))
            got_further = self._surveyed.sum() > known
            spent = 1 if got_further else len(stuck)
            retries -= spent
            self._advance(RETRYING_SHARE * spent / allowed)

    def _ground_and_air(self, nodes: Nodes) -> tuple[Nodes, Nodes]:
        on_ground = nodes < self._sites.grounds
        return nodes[on_ground], nodes[~on_ground]

    def _try_usual_moves(self, nodes: Nodes, covering: bool) -> Nodes:
        """Each node tries the standard moves, and its own share of the improvised. Returns where they led."""
        reached = np.zeros(self._count, np.bool_)
        for group, moves in zip(self._ground_and_air(nodes), (self._moves.ground, self._moves.air), strict=True):
            for sources in _batches(group):
                standards = np.tile(np.array(moves.standard), (len(sources), 1))
                improvised = _shares_of(moves.improvised, sources, IMPROVISED_PER_NODE)
                reached[self._try(sources, np.hstack([standards, improvised]), covering)] = True
                self._advance(SURVEY_SHARE * len(sources) / self._count)
        for among, rows in ((self._riding, self._moves.rides), (self._swimming, self._moves.swims)):
            for sources in _batches(np.intersect1d(nodes, among)):
                reached[self._try(sources, _shares_of(rows, sources, len(rows)), covering)] = True
                self._advance(0)
        return np.flatnonzero(reached)

    def _try_every_move(self, nodes: Nodes) -> Nodes:
        """Each node tries all the improvised moves and, for an item, the last resorts. Returns where they led."""
        on_ground, in_air = self._ground_and_air(nodes)
        tries = [(on_ground, self._moves.ground.improvised), (in_air, self._moves.air.improvised)]
        if self._item_cut_off:
            tries += [(on_ground, self._moves.ground.last_resorts), (in_air, self._moves.air.last_resorts)]
        reached = np.zeros(self._count, np.bool_)
        for group, moves in tries:
            for sources in _batches(group):
                reached[self._try(sources, _shares_of(moves, sources, len(moves)), covering=True)] = True
                self._advance(0)
        return np.flatnonzero(reached)

    def _try(self, sources: Nodes, moves: Nodes, covering: bool) -> Indices:
        """Keeps the moves that lead somewhere else, other than by walking. Returns their targets."""
        edges = self._surveyor.try_moves(sources, moves, covering)
        leads_elsewhere = (edges["target"] != NOWHERE) & (edges["target"] != edges["source"])
        only_walks = (edges["uses"] == 0) & (edges["ground_seconds"] > edges["seconds"] - ROUNDING)
        only_walks &= ~(self._passing[edges["source"]] | self._passing[edges["target"]])
        edges = edges.compress(leads_elsewhere & ~only_walks)
        self._found.append(edges)
        return edges["target"]

    def _edges(self) -> Records:
        """All that have been found. They are joined as raw bytes, which is far quicker than field by field."""
        raw = [part.view(f"V{EDGE.itemsize}") for part in self._found]
        edges = np.concatenate(raw).view(EDGE)
        self._found = [edges]
        return edges

    def _frontier(self, spawns: list[int]) -> Nodes:
        """Reached nodes from which a harder try might get further, or back; the most promising first."""
        items = self._layout.item_positions
        item_nodes = self._nodes_near(items)
        seconds_through = self._surveyor.cover["seconds"]
        untouched = [(x, y) for x, y in items if np.isinf(seconds_through[int(y), int(x)]).all()]
        self._item_cut_off = bool(untouched)
        leaps = np.full(self._count, np.inf)  # how far each node would have to get
        for onward, back in self._regions_of(spawns):
            untried = onward & ~self._tried_everything
            missed = ~onward
            if onward[item_nodes].all():
                missed[self._sites.grounds :] = False  # only on the way to an item is a new place to hang worth it
            else:
                self._item_cut_off = True
            self._note_leaps(leaps, untried, np.array(untouched).reshape(-1, 2), ITEM_WEIGHT)
            self._note_leaps(leaps, untried, self._places[missed], 1.0)
            self._note_ways_out(leaps, untried & ~back)
        order = np.argsort(leaps, kind="stable")
        return order[leaps[order] < FARTHEST_LEAP]

    def _regions_of(self, spawns: list[int]) -> list[tuple[Marks, Marks]]:
        """What each spawn leads to, and what leads to it. Of spawns that lead to each other, one stands for all."""
        _, sources, targets = layered(self._edges(), self._sites.grounds, self._sites.hangs)
        regions: list[tuple[Marks, Marks]] = []
        covered = np.zeros(self._count, np.bool_)
        for spawn in spawns:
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

    def _note_leaps(self, leaps: Floats, untried: Marks, wanted: Floats, weight: float) -> None:
        """For each wanted place, notes the distance to it from the few untried nodes that are nearest."""
        nodes = np.flatnonzero(untried)
        if not len(nodes):
            return
        places = self._places[nodes]
        for place in wanted[:: len(wanted) // MOST_PLACES + 1]:
            distance = np.hypot(*(places - place).T)
            nearest = np.argsort(distance)[:NEIGHBOURS]
            leaps[nodes[nearest]] = np.minimum(leaps[nodes[nearest]], distance[nearest] * weight)

    def _note_ways_out(self, leaps: Floats, trapped: Marks) -> None:
        """The way out of a trap is likeliest from its highest nodes."""
        if trapped.any():
            heights = self._places[trapped, 1]
            below_rim = heights.max() - heights
            leaps[trapped] = np.minimum(leaps[trapped], FARTHEST_LEAP / 3 + below_rim)

    def _assess(self, edges: Records) -> None:
        share = ROUND_SHARE * (1 - self._share_done)
        for start in range(0, len(edges), ASSESSED_AT_ONCE):
            batch = edges[start : start + ASSESSED_AT_ONCE]
            self._surveyor.assess(batch)
            self._advance(share * len(batch) / len(edges))


def _batches(nodes: Nodes) -> Iterator[Nodes]:
    for start in range(0, len(nodes), BATCH):
        yield nodes[start : start + BATCH]


def _shares_of(moves: range, sources: Nodes, count: int) -> Nodes:
    """A row of `count` moves for each source. Each starts where the node before it leaves off, and wraps round."""
    firsts = sources[:, None] * IMPROVISED_PER_NODE
    return moves.start + (firsts + np.arange(count)) % len(moves)
