"""The finished graph of a map under one tuning, and what can be read from it."""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.layout import Layout
from components.specs.movement import TuningSpec
from components.specs.moves import MoveKind, MovesSpec
from components.tiles import Mask
from components.units import Point
from systems.ai.navigation.plans import MOVE_KINDS, SPENDS, uses_mask
from systems.ai.navigation.regions import Regions
from systems.ai.navigation.repertoire import repertoire
from systems.ai.navigation.search import FIELD, EdgeTable, new_scratch, search_everywhere, seed_goal
from systems.ai.navigation.sites import FIRST_PASSING, NOWHERE, Sites
from systems.ai.navigation.topology import Indices, Marks
from systems.movement.records import Records

Forbidden = tuple[MoveKind, ...]

REMEMBERED_GOALS = 256
REMEMBERED_FORBIDS = 8


class Findings(NamedTuple):
    """What simulation found: all that is worth keeping on disk."""

    nodes: Records
    cells: Records
    edges: Records
    cover: Records


def layered(edges: Records, grounds: int, hangs: int) -> tuple[NDArray[np.int64], Indices, Indices]:
    """Each edge's index, source and target, once the hang nodes are split by whether air jump and dash are in hand.

    Every edge leaves from the copy that has them. One that spends neither also leaves from the copy that has not.
    """
    sources = edges["source"]
    targets = edges["target"]
    from_hang = sources >= grounds
    to_hang = targets >= grounds
    spends_nothing = edges["uses"] & SPENDS == 0
    fresh_sources = np.where(from_hang, sources + hangs, sources)
    fresh_targets = np.where(to_hang & spends_nothing, targets + hangs, targets)
    repeated = np.flatnonzero(from_hang & spends_nothing)
    return (
        np.r_[np.arange(len(edges)), repeated],
        np.r_[fresh_sources, sources[repeated]],
        np.r_[fresh_targets, targets[repeated]],
    )


def _top_speed(layout: Layout, tuning: TuningSpec) -> float:
    """No route is quicker than a straight line at this speed."""
    if layout.gate_pairs:
        return math.inf
    launches = [math.hypot(kind.launch_x, kind.launch_y) for kind in layout.kinds]
    return float(max(tuning.run_speed, tuning.dash_speed, tuning.hook_pull_speed, *launches))


class NavGraph:
    """Never changes once made, so bots and threads share it."""

    def __init__(self, layout: Layout, tuning: TuningSpec, findings: Findings) -> None:
        self.layout = layout
        self.tuning = tuning
        self.findings = findings
        self.repertoire = repertoire(tuning)
        self.nodes = findings.nodes
        grounds = int((self.nodes["ledge"] != NOWHERE).sum())
        hangs = (len(self.nodes) - grounds) // 2
        self.sites = Sites(self.nodes, findings.cells, grounds, hangs)

        index, sources, targets = layered(findings.edges, grounds, hangs)
        by_target = np.argsort(targets, kind="stable")
        self._sources = sources[by_target]
        self._targets = targets[by_target]
        self.edges = findings.edges.take(index[by_target])
        self.edges["source"] = self._sources
        self.edges["target"] = self._targets
        self.edge_table = EdgeTable(
            nodes=self.nodes,
            cover=findings.cover,
            into=np.searchsorted(self._targets, np.arange(len(self.nodes) + 1)).astype(np.int32),
            sources=self._sources,
            moves=self.edges["move"].astype(np.int32),
            top_speed=_top_speed(layout, tuning),
        )
        self._nearest = findings.cells["nearest"].tolist()
        self._last_row = layout.height - 1
        self._last_column = layout.width - 1

        self.regions = lru_cache(REMEMBERED_FORBIDS)(self._find_regions)
        self.trapped_tiles = lru_cache(REMEMBERED_FORBIDS)(self._find_trapped_tiles)
        self._plain_costs = lru_cache(REMEMBERED_FORBIDS)(lambda forbid: self.costs(MovesSpec(forbid=forbid)))
        self._travel_times = lru_cache(REMEMBERED_GOALS)(self._find_travel_times)
        self._with_every_move = self.regions(())
        self.nodes["trap"] = self._with_every_move.traps

    def node_near(self, x: float, y: float) -> int:
        """The ground node nearest to a place, through the air. A place outside the map counts as at its edge."""
        if 0 <= x <= self._last_column and 0 <= y <= self._last_row:
            return self._nearest[int(y)][int(x)]
        row = int(min(max(y, 0), self._last_row))
        column = int(min(max(x, 0), self._last_column))
        return self._nearest[row][column]

    def place(self, node: int) -> Point:
        x, y, *_others = self.nodes.item(node)
        return x, y

    def places(self, marked: Marks) -> list[Point]:
        """The standing places among the marked nodes."""
        can_stay = (self.nodes["ledge"] != NOWHERE) & (self.nodes["footing"] < FIRST_PASSING)
        return self.nodes[["x", "y"]][marked & can_stay].tolist()

    def nodes_of(self, places: Iterable[Sequence]) -> list[int]:
        """The nodes nearest to points or to a layout's spots."""
        return sorted({self.node_near(x, y) for x, y, *_ in places} - {NOWHERE})

    def costs(self, moves: MovesSpec) -> NDArray[np.float32]:
        """What each edge costs a bot: time, plus its charge for each move, plus risk."""
        edges = self.edges
        costs = edges["seconds"] + moves.flight * edges["ground_seconds"] + moves.caution * edges["risk"]
        for kind in MOVE_KINDS:
            costs += np.float32(max(getattr(moves, kind), 0)) * edges[kind]
        costs[edges["uses"] & uses_mask(moves.forbid) != 0] = np.inf
        return costs

    def seconds_between(self, start: Point, goal: Point, forbid: Forbidden = ()) -> float:
        """About how long the trip takes; infinite if it cannot be made. Quick for a goal asked about before."""
        node = self.node_near(start[0], start[1])  # by index, since callers also give a layout's spots
        if node == NOWHERE:
            return math.inf
        return self._travel_times(int(goal[0]), int(goal[1]), forbid).item(node)

    @cached_property
    def reachable(self) -> Mask:
        """The tiles, by [y, x], that a fighter from some spawn can pass through and live."""
        cover = self.findings.cover
        if not len(self.nodes):
            return np.zeros(self.layout.tiles.shape, np.bool_)
        ways = np.isfinite(cover["seconds"]) & self._with_every_move.reached[cover["source"]]
        passed = ways.any(axis=2)
        # Moves are only a sample, so a tile that lies between two passed ones counts too.
        padded = np.pad(passed, 1)
        above_and_below = padded[:-2, 1:-1] & padded[2:, 1:-1]
        left_and_right = padded[1:-1, :-2] & padded[1:-1, 2:]
        return passed | ((above_and_below | left_and_right) & self.layout.terrain.open)

    @cached_property
    def spots(self) -> list[Point]:
        """Standing places that can be reached and left."""
        return self.places(self._with_every_move.spots)

    @cached_property
    def dead_ends(self) -> list[Point]:
        """Standing places that can be reached but not left."""
        return self.places(self._with_every_move.dead_ends)

    @cached_property
    def out_of_reach(self) -> list[Point]:
        return self.places(~self._with_every_move.reached)

    def _find_travel_times(self, column: int, row: int, forbid: Forbidden) -> NDArray[np.float32]:
        """From each node to a tile."""
        field = np.zeros(len(self.nodes), FIELD)
        seed_goal(self.edge_table, field, column + 0.5, row + 0.5, uses_mask(forbid))
        search_everywhere(self.edge_table, self._plain_costs(forbid), field, new_scratch(len(field)))
        return field["cost"].copy()

    def _find_trapped_tiles(self, forbid: Forbidden) -> Mask:
        """By [y, x]: whether the nearest ground is a trap."""
        traps = np.append(self.regions(forbid).traps, False)  # the last is for NOWHERE
        return traps[self.sites.cells["nearest"]]

    def _find_regions(self, forbid: Forbidden) -> Regions:
        allowed = self.edges["uses"] & uses_mask(forbid) == 0
        return Regions(
            self.nodes["ledge"],
            self._sources[allowed],
            self._targets[allowed],
            spawns=self.nodes_of(self.layout.spawns),
            items=self.nodes_of(self.layout.item_positions),
        )
