"""The finished graph of a map under one tuning, and what can be read from it."""

import math
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.layout import DEADLY, Layout
from components.specs.movement import TuningSpec
from components.specs.moves import MovesSpec
from components.units import Point
from systems.ai.navigation.plans import MOVE_KINDS, SPENDS, uses_mask
from systems.ai.navigation.regions import Regions
from systems.ai.navigation.repertoire import repertoire
from systems.ai.navigation.search import FIELD, EdgeTable, search, seed_goal
from systems.ai.navigation.sites import NOWHERE, Sites
from systems.ai.navigation.topology import Indices, Marks
from systems.movement.records import Records, tuning_records

REMEMBERED_FIELDS = 256


class Findings(NamedTuple):
    """What simulation found: all that is worth keeping on disk."""

    nodes: Records
    cells: Records
    edges: Records
    cover: Records


def layered(edges: Records, grounds: int, hangs: int) -> tuple[NDArray[np.int64], Indices, Indices]:
    """Each edge's index, source and target, once the hang nodes are split by whether air jump and dash are in hand."""
    sources = edges["source"]
    targets = edges["target"]
    keeps = edges["uses"] & SPENDS == 0
    fresh_sources = sources + np.int32(hangs) * (sources >= grounds)
    fresh_targets = targets + np.int32(hangs) * ((targets >= grounds) & keeps)
    spent = np.flatnonzero((sources >= grounds) & keeps)
    return (
        np.r_[np.arange(len(edges)), spent],
        np.r_[fresh_sources, sources[spent]],
        np.r_[fresh_targets, targets[spent]],
    )


def node_under(cells: Records, x: float, y: float) -> int:
    """The ground node nearest to a place, through the air."""
    return int(cells["nearest"][min(max(int(y), 0), cells.shape[0] - 1), min(max(int(x), 0), cells.shape[1] - 1)])


class NavGraph:
    """Never changes once made, so bots and threads share it."""

    def __init__(self, layout: Layout, tuning: TuningSpec, findings: Findings) -> None:
        self.layout = layout
        self.tuning = tuning
        self.findings = findings
        self.tunings = tuning_records(tuning)
        self.repertoire = repertoire(tuning)
        self.nodes = nodes = findings.nodes
        grounds = int((nodes["ledge"] >= 0).sum())
        self.sites = Sites(nodes, findings.cells, grounds, (len(nodes) - grounds) // 2)
        index, sources, targets = layered(findings.edges, grounds, self.sites.hangs)
        order = np.argsort(targets, kind="stable")
        self.edges = findings.edges.take(index[order])
        self.edges["source"], self.edges["target"] = sources, targets = sources[order], targets[order]
        into = np.searchsorted(targets, np.arange(len(nodes) + 1)).astype(np.int32)
        top_speed = max(tuning.run_speed, tuning.dash_speed, tuning.hook_pull_speed)
        self.network = EdgeTable(
            nodes, findings.cover, into, sources, self.edges["move"].astype(np.int32), float(top_speed)
        )
        self._targets = targets
        self._nearest = findings.cells["nearest"].tolist()
        self.regions = lru_cache(8)(self._regions)
        self._reached = self.regions(()).reached
        nodes["trap"] = self.regions(()).traps
        self.travel_times = lru_cache(REMEMBERED_FIELDS)(self._travel_times)
        self._plain_costs = lru_cache(8)(lambda forbid: self.costs(MovesSpec(forbid=forbid)))

    def node_near(self, x: float, y: float) -> int:
        rows = self._nearest
        row = rows[0 if y < 0 else int(y) if y < len(rows) else -1]
        return row[0 if x < 0 else int(x) if x < len(row) else -1]

    def place(self, node: int) -> Point:
        return self.nodes.item(node)[:2]

    def costs(self, moves: MovesSpec) -> NDArray[np.float32]:
        """What each edge costs a bot: time, plus its charge for each move, plus risk."""
        edges = self.edges
        costs = edges["seconds"] + moves.flight * edges["ground_seconds"] + moves.caution * edges["risk"]
        for kind in MOVE_KINDS:
            costs += np.float32(max(getattr(moves, kind), 0)) * edges[kind]
        costs[edges["uses"] & uses_mask(moves.forbid) != 0] = np.inf
        return costs

    def seconds_between(self, start: Point, goal: Point, forbid: tuple = ()) -> float:
        """About how long the trip takes; infinite if it cannot be made. Quick for a goal asked about before."""
        node = self.node_near(start[0], start[1])
        return math.inf if node == NOWHERE else self.travel_times(int(goal[0]), int(goal[1]), forbid).item(node)

    def _travel_times(self, column: int, row: int, forbid: tuple) -> NDArray[np.float32]:
        field = np.zeros(len(self.nodes), FIELD)
        seed_goal(self.network, field, column + 0.5, row + 0.5, uses_mask(forbid))
        search(self.network, self._plain_costs(forbid), field, 0, math.inf, np.empty((3, len(field)), np.int32))
        return field["cost"].copy()

    @cached_property
    def reachable(self) -> Marks:
        """The tiles, by [y, x], that a fighter from some spawn can pass through and live."""
        cover = self.findings.cover
        if not len(self.nodes):
            return np.zeros(self.layout.tiles.shape, np.bool_)
        passed = (np.isfinite(cover["seconds"]) & self._reached[cover["source"]]).any(axis=2)
        # Moves are only a sample, so a tile that lies between two passed ones counts too.
        padded = np.pad(passed, 1)
        between = (padded[:-2, 1:-1] & padded[2:, 1:-1]) | (padded[1:-1, :-2] & padded[1:-1, 2:])
        return passed | (between & (self.layout.tiles < DEADLY))

    @cached_property
    def spots(self) -> list[Point]:
        """Standing places that can be reached and left."""
        return self.places(self.regions(()).spots)

    @cached_property
    def dead_ends(self) -> list[Point]:
        """Standing places that can be reached but not left."""
        return self.places(self.regions(()).dead_ends)

    @cached_property
    def out_of_reach(self) -> list[Point]:
        return self.places(~self._reached)

    def places(self, marked: Marks) -> list[Point]:
        """The standing places among the marked nodes."""
        return self.nodes[["x", "y"]][: self.sites.grounds][marked[: self.sites.grounds]].tolist()

    def nodes_of(self, places: Iterable[tuple]) -> list[int]:
        return sorted({self.node_near(place[0], place[1]) for place in places} - {NOWHERE})

    def _regions(self, forbid: tuple) -> Regions:
        allowed = self.edges["uses"] & uses_mask(forbid) == 0
        return Regions(
            self.nodes["ledge"],
            self.network.sources[allowed],
            self._targets[allowed],
            spawns=self.nodes_of(self.layout.spawns),
            items=self.nodes_of((*self.layout.things, *self.layout.flags)),
        )
