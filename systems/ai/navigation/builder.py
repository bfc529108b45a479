"""Builds the graph by simulation: outward from the spawns, trying harder wherever it stops short."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.layout import Layout
from components.specs.movement import TuningSpec
from systems.ai.navigation.frontier import Frontier
from systems.ai.navigation.graph import Findings
from systems.ai.navigation.notebook import Notebook
from systems.ai.navigation.notes import NO_NOTES, Notes
from systems.ai.navigation.pruning import prune
from systems.ai.navigation.repertoire import repertoire
from systems.ai.navigation.sampling import Batch, Nodes, Sampler
from systems.ai.navigation.sites import FIRST_PASSING, NOWHERE, find_sites
from systems.ai.navigation.survey import EDGE, TRIALS_AT_ONCE
from systems.ai.navigation.topology import nearest_nodes
from systems.ai.navigation.walks import walking_edges
from systems.movement.records import Records

Progress = Callable[[float], None]

RETRIES = 30  # nodes that try every move,
RETRY_SHARE = 0.02  # and this share of all nodes besides
ROUNDING = 0.001  # seconds
# About how the time divides up: trying every node, the harder tries, and the rest for assessing the edges found.
SURVEY_SHARE = 0.6
RETRYING_SHARE = 0.1
ROUND_SHARE = 0.9  # of what is left, for a round of assessing


class Learned(NamedTuple):
    findings: Findings
    notes: Notes
    played: int  # of the notes' trials, those that earlier notes did not have


def learn(
    layout: Layout, tuning: TuningSpec, progress: Progress = lambda _: None, earlier: Notes = NO_NOTES
) -> Learned:
    """Notes taken on any map under this tuning may save work, and never change the findings.

    `progress` is told the share done several times a second, and may raise to stop the work.
    """
    return GraphBuilder(layout, tuning, progress, earlier).build()


def build_findings(layout: Layout, tuning: TuningSpec) -> Findings:
    return learn(layout, tuning).findings


class GraphBuilder:
    """Here a hang node is one node."""

    def __init__(self, layout: Layout, tuning: TuningSpec, progress: Progress, earlier: Notes) -> None:
        terrain = layout.terrain
        self._progress = progress
        self._share_done = 0.0
        self._sites = find_sites(terrain, has_hook=tuning.hook_length > 0)
        cells = self._sites.cells
        cells["nearest"] = nearest_nodes(np.maximum(cells["ground"], cells["passing"]), terrain.open)
        self._count = self._sites.grounds + self._sites.hangs
        self._sampler = Sampler(terrain, self._sites, repertoire(tuning))
        self._notebook = Notebook(terrain, tuning, self._sites, earlier)
        self._walks = walking_edges(terrain, tuning, self._sites)
        self._frontier = Frontier(layout, self._sites, self._notebook.cover)
        self._frontier.add(self._walks)
        self._useful = [np.empty(0, np.int64)]  # rows of the notebook
        self._passing = self._sites.nodes["footing"] >= FIRST_PASSING
        self._surveyed = np.zeros(self._count, np.bool_)

    def build(self) -> Learned:
        sites = self._sites
        self._explore(np.array(self._frontier.spawns, np.int64))
        self._retry_where_stuck()
        # A knock can throw a bot where no move leads, and it must find its way back from there too.
        self._try_usual_moves(np.flatnonzero(~self._surveyed), covering=False)
        sites.nodes["hazard"][self._count :] = sites.nodes["hazard"][sites.grounds : self._count]
        edges = self._needed_edges()
        findings = Findings(sites.nodes, sites.cells, edges, self._notebook.cover)
        return Learned(findings, self._notebook.notes(), self._notebook.played)

    def _advance(self, share: float) -> None:
        self._share_done += share
        self._progress(self._share_done)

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

    def _retry_where_stuck(self) -> None:
        allowed = RETRIES + int(RETRY_SHARE * self._count * self._sampler.thoroughness)
        retries = allowed
        untried = np.ones(self._count, np.bool_)
        while retries > 0:
            stuck = self._frontier.promising(untried)[: min(retries, RETRIES // 2)]
            if not len(stuck):
                return
            known = self._surveyed.sum()
            untried[stuck] = False
            batches = self._sampler.unusual(stuck, last_resorts=self._frontier.item_cut_off)
            self._explore(self._try(batches, covering=True))
            got_further = self._surveyed.sum() > known
            spent = 1 if got_further else len(stuck)
            retries -= spent
            self._advance(RETRYING_SHARE * spent / allowed)

    def _try_usual_moves(self, nodes: Nodes, covering: bool) -> Nodes:
        batches = self._sampler.usual(nodes)
        return self._try(batches, covering, SURVEY_SHARE * len(nodes) / max(self._count, 1))

    def _try(self, batches: list[Batch], covering: bool, share_of_work: float = 0) -> Nodes:
        """Keeps the moves that lead somewhere else, other than by walking. Returns where they led."""
        reached = np.zeros(self._count, np.bool_)
        for sources, moves in batches:
            first_row = len(self._notebook)
            edges = self._notebook.try_moves(sources, moves, covering)
            leads_elsewhere = (edges["target"] != NOWHERE) & (edges["target"] != edges["source"])
            only_walks = (edges["uses"] == 0) & (edges["ground_seconds"] > edges["seconds"] - ROUNDING)
            only_walks &= ~(self._passing[edges["source"]] | self._passing[edges["target"]])
            useful = np.flatnonzero(leads_elsewhere & ~only_walks)
            self._useful.append(first_row + useful)
            self._frontier.add(edges.take(useful))
            reached[edges["target"][useful]] = True
            self._advance(share_of_work / len(batches))
        return np.flatnonzero(reached)

    def _needed_edges(self) -> Records:
        rows = np.concatenate(self._useful)
        # They are joined as raw bytes, which is far quicker than field by field.
        raw = f"V{EDGE.itemsize}"
        edges = np.concatenate([self._walks.view(raw), self._notebook.edges(rows).view(raw)]).view(EDGE)
        # A sparing node plays slips only where some move has been seen to kill.
        is_safe = self._sites.nodes["hazard"] == 0
        sources = edges["source"]
        edges["risk"][self._sampler.sparing[sources] & is_safe[sources] & is_safe[edges["target"]]] = 0
        return prune(edges, self._sites, lambda indices: self._risks(rows[indices - len(self._walks)]))

    def _risks(self, rows: NDArray[np.int64]) -> NDArray[np.float32]:
        share = ROUND_SHARE * (1 - self._share_done)
        risks = np.zeros(len(rows), np.float32)
        for start in range(0, len(rows), TRIALS_AT_ONCE):
            batch = slice(start, start + TRIALS_AT_ONCE)
            risks[batch] = self._notebook.risks(rows[batch])
            self._advance(share * len(rows[batch]) / len(rows))
        return risks
