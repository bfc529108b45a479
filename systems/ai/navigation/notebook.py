"""Has each move played, unless earlier notes say how it goes, and takes notes for the next survey."""

import numpy as np
from numpy.typing import NDArray

from components.specs.movement import TuningSpec
from components.tiles import Terrain
from systems.ai.navigation.notes import Notes, Recollection, fingerprints
from systems.ai.navigation.plans import DEAD
from systems.ai.navigation.sites import Sites
from systems.ai.navigation.survey import DEATH_RISK, EDGE, TRIAL, UNASSESSED, UNPLAYED, Surveyor, new_trials
from systems.movement.records import Records


class _GrowingArray:
    """It grows in place, where joining its parts at the end would need twice the memory."""

    def __init__(self, dtype: np.dtype) -> None:
        self._dtype = dtype
        self._bytes = bytearray()

    def __len__(self) -> int:
        return len(self._bytes) // self._dtype.itemsize

    def extend(self, rows: NDArray) -> None:
        self._bytes += rows.view(np.uint8).data

    def rows(self) -> NDArray:
        """It cannot grow while these are held."""
        return np.frombuffer(self._bytes, self._dtype)


class Notebook:
    """It also marks the hazards among the nodes of `sites`."""

    def __init__(self, terrain: Terrain, tuning: TuningSpec, sites: Sites, earlier: Notes) -> None:
        self._sites = sites
        self._tiles = fingerprints(terrain)
        self._recollection = Recollection(earlier, self._tiles, tuning, sites)
        self._surveyor = Surveyor(terrain, tuning, sites, earlier.traces)
        self._edges = _GrowingArray(EDGE)
        self._trials = _GrowingArray(TRIAL)
        self._traces = _GrowingArray(np.dtype(np.uint16))
        self.cover = self._surveyor.cover
        self.played = 0  # moves, not counting slips

    def __len__(self) -> int:
        return len(self._edges)

    def try_moves(self, sources: NDArray[np.integer], moves: NDArray[np.integer], covering: bool) -> Records:
        """An edge for each move in each source's row of `moves`. They are its next rows."""
        edges, trials = new_trials(self._sites.nodes, sources, moves)
        self._recollection.fill_in(edges, trials)
        self.played += int((trials["fate"] == UNPLAYED).sum())
        traces = self._surveyor.play(edges, trials, covering)
        trials["trace_start"] += len(self._traces)
        self._edges.extend(edges)
        self._trials.extend(trials)
        self._traces.extend(traces)
        self._sites.nodes["hazard"][edges["source"][trials["fate"] == DEAD]] = 1
        return edges

    def edges(self, rows: NDArray[np.integer]) -> Records:
        """With no risks, so that those known from earlier notes have no bearing until they are asked for."""
        edges = self._edges.rows().take(rows)
        edges["risk"] = UNASSESSED
        return edges

    def risks(self, rows: NDArray[np.integer]) -> NDArray[np.float32]:
        edges = self._edges.rows()
        trials = self._trials.rows()
        unknown = rows[edges["risk"][rows] == UNASSESSED]
        assessed = edges.take(unknown)
        widened = trials.take(unknown)
        self._surveyor.assess(assessed, widened)
        edges["risk"][unknown] = assessed["risk"]
        trials.put(unknown, widened)
        risks = edges["risk"][rows]
        self._sites.nodes["hazard"][edges["source"][rows[risks >= DEATH_RISK]]] = 1
        return risks

    def notes(self) -> Notes:
        sites = self._sites
        nodes = sites.nodes[: sites.grounds + sites.hangs]
        return Notes(self._tiles, nodes, sites.cells, self._edges.rows(), self._trials.rows(), self._traces.rows())
