"""Builds the graph by simulation: outward from the spawns, trying harder wherever it stops short."""

from collections.abc import Callable
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from components.layout import Layout
from components.specs.movement import TuningSpec
from components.units import Point
from systems.ai.navigation.graph import Findings, layered, node_under
from systems.ai.navigation.plans import MOVE_KINDS, PLAN_LENGTH, SEGMENT, STYLE
from systems.ai.navigation.repertoire import repertoire
from systems.ai.navigation.rollout import Stage, new_stage
from systems.ai.navigation.sites import Sites, find_sites
from systems.ai.navigation.survey import COVER, EDGE, UNASSESSED, WALK, Notebook, survey, trials
from systems.ai.navigation.topology import CLASSES, Marks, flood, mark_needed, spread
from systems.movement.physics import Physics
from systems.movement.records import MOTION, Records

IMPROVISED_PER_NODE = 70
AIM_TICKS = 8  # between two throws of one move, so that a person's hand could make it
STANDARD_CHARGE = 0.1
NEIGHBOURS, FARTHEST_LEAP = 4, 45.0  # the reached nodes that try everything to get to a place that is not
RETRIES = 30
RETRY_SHARE = 0.02
MOST_REGIONS = 16  # of spawns that cannot reach each other, the ones that harder tries set out from
BATCH = 256  # nodes; keeps the GIL free and memory small on large maps
ASSESSED_AT_ONCE = 10_000  # edges; takes about as long
# About how the time divides up: trying every node, the harder tries, and the rest for assessing the edges found.
SURVEY_SHARE = 0.6
RETRYING_SHARE = 0.1
ROUND_SHARE = 0.9  # of what is left, for a round of assessing


def new_workbench(layout: Layout, tuning: TuningSpec, sites: Sites) -> tuple[Stage, Notebook]:
    physics = Physics(layout.terrain, tuning)
    moves = repertoire(tuning)
    style = np.zeros(1, STYLE)
    style["aim_lead"] = AIM_TICKS
    style["horizon"] = moves.horizon
    cover = np.zeros((*layout.tiles.shape, 3), COVER)
    cover["seconds"] = np.inf
    blank = np.array([physics.at_rest(0, 0)], MOTION)
    notebook = Notebook(sites.nodes, cover, moves.plans, np.zeros(PLAN_LENGTH, SEGMENT), blank)
    return new_stage(layout.terrain, physics.tunings, sites, style), notebook


class GraphBuilder:
    def __init__(self, layout: Layout, tuning: TuningSpec, progress: Callable[[float], None]) -> None:
        self.progress = progress
        self.share_done = 0.0
        self.layout = layout
        self.tuning = tuning
        self.moves = repertoire(tuning)
        self.sites = find_sites(layout.tiles, tuning.hook_length > 0)
        self.count = self.sites.grounds + self.sites.hangs
        self.stage, self.notebook = new_workbench(layout, tuning, self.sites)
        self.found = [self._walks()]
        self.surveyed = np.zeros(self.count, np.bool_)
        self.item_cut_off = False
        self.exhausted = np.zeros(self.count, np.bool_)

    def build(self) -> Findings:
        self._label_tiles()
        spawns = sorted({node_under(self.sites.cells, x, y) for x, y, _ in self.layout.spawns} - {-1})
        self._explore(np.array(spawns, np.int64))
        retries = allowed = RETRIES + int(RETRY_SHARE * self.count)
        while retries > 0 and len(stuck := self._frontier(spawns)[: min(retries, RETRIES // 2)]):
            known = self.surveyed.sum()
            self.exhausted[stuck] = True
            self._explore(self._try(stuck, everything=True, covering=True))
            spent = len(stuck) if self.surveyed.sum() == known else 1
            retries -= spent
            self._advance(RETRYING_SHARE * spent / allowed)
        # A knock can throw a bot where no move leads, and it must find its way back from there too.
        self._try(np.flatnonzero(~self.surveyed), everything=False, covering=False)
        nodes = self.sites.nodes
        nodes["hazard"][self.count :] = nodes["hazard"][self.sites.grounds : self.count]
        return Findings(nodes, self.sites.cells, self._select(), self.notebook.cover)

    def _advance(self, share: float) -> None:
        self.share_done += share
        self.progress(self.share_done)

    def _label_tiles(self) -> None:
        cells = self.sites.cells
        nearest = cells["ground"].copy()
        queue = np.zeros(cells.size, np.int32)
        starts = np.flatnonzero(nearest >= 0)
        queue[: len(starts)] = starts
        flood(self.layout.tiles, nearest, queue, len(starts))
        cells["nearest"] = nearest

    def _walks(self) -> Records:
        ground = self.sites.nodes[: self.sites.grounds]
        left = np.flatnonzero(ground["ledge"][:-1] == ground["ledge"][1:])
        edges = np.zeros(2 * len(left), EDGE)
        edges["source"] = np.r_[left, left + 1]
        edges["target"] = np.r_[left + 1, left]
        edges["move"] = WALK
        distance = abs(ground["x"][edges["source"]] - ground["x"][edges["target"]])
        edges["seconds"] = edges["ground_seconds"] = distance / self.tuning.run_speed
        return edges

    def _explore(self, wave: NDArray[np.int64]) -> None:
        ledges = self.sites.nodes["ledge"][: self.count]
        while len(wave := wave[~self.surveyed[wave]]):
            wave = np.union1d(wave, np.flatnonzero(np.isin(ledges, ledges[wave]) & (ledges >= 0)))
            self.surveyed[wave] = True
            wave = self._try(wave, everything=False, covering=True)

    def _try(self, nodes: NDArray[np.int64], everything: bool, covering: bool) -> NDArray[np.int64]:
        """Tries the standard moves and a share of the others, or else all those others. Returns where they led."""
        moves = self.moves
        reached = np.zeros(self.count, np.bool_)
        on_ground = nodes < self.sites.grounds
        lists = [
            (nodes[on_ground], 0, moves.ground_standards, moves.first_air),
            (nodes[~on_ground], moves.first_air, moves.air_standards, len(moves.summaries)),
        ]
        if everything and self.item_cut_off:
            lists.append((nodes[on_ground], len(moves.summaries), 0, moves.first_air_feat))
            lists.append((nodes[~on_ground], moves.first_air_feat, 0, len(moves.plans)))
        for group, first, standards, after in lists:
            others = after - first - standards
            extra = np.arange(others if everything else IMPROVISED_PER_NODE)
            for start in range(0, len(group), BATCH):
                sources = group[start : start + BATCH]
                chosen = standards + (sources[:, None] * IMPROVISED_PER_NODE + extra) % others
                if not everything:
                    chosen = np.hstack([np.tile(np.arange(standards), (len(sources), 1)), chosen])
                edges = trials(sources, first + chosen)
                survey(self.stage, self.notebook, edges, covering, False)
                only_walks = (edges["uses"] == 0) & (edges["ground_seconds"] > edges["seconds"] - 0.001)
                edges = edges.compress((edges["target"] >= 0) & (edges["target"] != edges["source"]) & ~only_walks)
                reached[edges["target"]] = True
                self.found.append(edges)
                self._advance(0 if everything else SURVEY_SHARE * len(sources) / self.count)
        return np.flatnonzero(reached)

    def _edges(self) -> Records:
        self.found = [np.concatenate([part.view(f"V{EDGE.itemsize}") for part in self.found]).view(EDGE)]
        return self.found[0]

    def _frontier(self, spawns: list[int]) -> NDArray[np.int64]:
        """Reached nodes from which a harder try might get further, or back; the most promising first."""
        sites = self.sites
        nodes = self.sites.nodes
        _, sources, targets = layered(self._edges(), sites.grounds, sites.hangs)
        places = np.column_stack([nodes["x"], nodes["y"]])[: self.count]
        items: list[Point] = [item[:2] for item in (*self.layout.things, *self.layout.flags)]
        item_nodes = [node for x, y in items if (node := node_under(sites.cells, x, y)) >= 0]
        untouched = [(x, y) for x, y in items if np.isinf(self.notebook.cover["seconds"][int(y), int(x)]).all()]
        self.item_cut_off = bool(untouched)
        promise = np.full(self.count, np.inf)
        covered = np.zeros(self.count, np.bool_)
        for spawn in islice((spawn for spawn in spawns if not covered[spawn]), MOST_REGIONS):
            onward = self._closure(sources, targets, spawn)
            back = self._closure(targets, sources, spawn)
            covered |= onward & back
            inside = np.flatnonzero(onward & ~self.exhausted)
            cut_off = not onward[item_nodes].all()
            self.item_cut_off |= cut_off
            # On the way to an item, even a new place to hang is worth a harder try.
            missed = places[~onward] if cut_off else places[: sites.grounds][~onward[: sites.grounds]]
            for wanted, weight in ((np.array(untouched).reshape(-1, 2), 0.3), (missed, 1.0)):
                for place in wanted[:: len(wanted) // 200 + 1] if len(inside) else ():
                    distance = np.hypot(*(places[inside] - place).T)
                    nearest = np.argsort(distance)[:NEIGHBOURS]
                    promise[inside[nearest]] = np.minimum(promise[inside[nearest]], distance[nearest] * weight)
            trapped = onward & ~back & ~self.exhausted
            if trapped.any():
                below_rim = places[trapped, 1].max() - places[trapped, 1]
                promise[trapped] = np.minimum(promise[trapped], FARTHEST_LEAP / 3 + below_rim)
        order = np.argsort(promise, kind="stable")
        return order[promise[order] < FARTHEST_LEAP]

    def _closure(self, sources: NDArray[np.int32], targets: NDArray[np.int32], start: int) -> Marks:
        marked = np.zeros(len(self.sites.nodes), np.bool_)
        marked[start] = True
        spread(sources, targets, marked)
        marked[self.sites.grounds : self.count] |= marked[self.count :]
        return marked[: self.count]

    def _select(self) -> Records:
        """Drops needless edges. Risk is assessed only for those kept; a risky one then makes room for a safer."""
        edges = self._edges()
        best = np.full((self.count, CLASSES), np.inf, np.float32)
        plain = edges["seconds"] + np.float32(STANDARD_CHARGE) * sum(edges[kind] for kind in MOVE_KINDS)
        starts = np.r_[0, np.bincount(edges["source"], minlength=self.count).cumsum()].astype(np.int32)
        for _ in range(3):
            costs = (plain + np.maximum(edges["risk"], 0)).astype(np.float32)
            order = np.argsort(edges["source"] * 1000.0 + costs, kind="stable")
            keep = np.zeros(len(edges), np.bool_)
            targets = edges["target"][order]
            uses = edges["uses"][order].astype(np.int32)
            mark_needed(starts, targets, costs[order], uses, self.sites.grounds, best, keep)
            kept = order[keep]
            new = kept[edges["risk"][kept] == UNASSESSED]
            assessed = edges.take(new)
            self._assess(assessed, ROUND_SHARE * (1 - self.share_done))
            edges["risk"][new] = assessed["risk"]
            if not (assessed["risk"] > 1).any():
                break
        return edges.take(kept)

    def _assess(self, edges: Records, share: float) -> None:
        for start in range(0, len(edges), ASSESSED_AT_ONCE):
            batch = edges[start : start + ASSESSED_AT_ONCE]
            survey(self.stage, self.notebook, batch, False, True)
            self._advance(share * len(batch) / len(edges))


def build_findings(layout: Layout, tuning: TuningSpec, progress: Callable[[float], None] = lambda _: None) -> Findings:
    """`progress` is told the share done several times a second, and may raise to stop the work."""
    return GraphBuilder(layout, tuning, progress).build()
