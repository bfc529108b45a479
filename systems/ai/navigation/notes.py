"""All that a survey played, and which of it still holds once the map has been edited."""

import hashlib
import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.specs.map import MAX_MAP_SIDE
from components.specs.movement import TuningSpec
from components.tiles import Mask, Terrain, TileKind
from systems.ai.navigation.cover import NO_TRACES, Traces
from systems.ai.navigation.plans import HOOK
from systems.ai.navigation.repertoire import repertoire
from systems.ai.navigation.rollout import BRAKING_TIME
from systems.ai.navigation.sites import CELL, NODE, NOWHERE, Sites
from systems.ai.navigation.survey import EDGE, TRIAL
from systems.ai.navigation.topology import Indices
from systems.movement.records import Records

Fingerprints = NDArray[np.int64]

SLOWEST_CREEP = 4  # tiles that a creeping body slides on the most slippery ground that there can be
BODY_MARGIN = 2  # tiles round the one that a body is in, which it may touch or be stopped by
_LABELS = ("ground", "passing", "hang")
_IDENTITY = ["x", "y", "anchor_x", "anchor_y", "footing"]
_GONE = -2  # in place of the new number of a node that is no more


class Notes(NamedTuple):
    """They hold for one tuning, and one version of the code."""

    tiles: Fingerprints
    nodes: Records  # with each hang node once
    cells: Records
    edges: Records  # one for each trial, wherever it led
    trials: Records
    traces: Traces


NO_NOTES = Notes(
    tiles=np.empty((0, 0), np.int64),
    nodes=np.empty(0, NODE),
    cells=np.empty((0, 0), CELL),
    edges=np.empty(0, EDGE),
    trials=np.empty(0, TRIAL),
    traces=NO_TRACES,
)


def fingerprints(terrain: Terrain) -> Fingerprints:
    """By [y, x]. Tiles of any two maps that have the same one act alike on a fighter."""
    marks = terrain.by_kind(_fingerprint)
    for pair in terrain.gate_pairs:
        for gate in pair:
            for column, row in gate:
                marks[row, column] ^= np.ravel_multi_index((*gate[0], *terrain.exits[column, row]), [MAX_MAP_SIDE] * 4)
    return marks


def _fingerprint(kind: TileKind) -> np.int64:
    digest = hashlib.sha256(repr(kind).encode()).digest()
    return np.frombuffer(digest, np.int64)[0]


def tiles_in_common(one: Fingerprints, other: Fingerprints) -> Mask:
    """Over the part that both maps have, from their lower left corners."""
    shared = _shared_part(one, other)
    return one[shared] == other[shared]


def _shared_part(one: NDArray, other: NDArray) -> tuple[slice, slice]:
    height, width = np.minimum(one.shape, other.shape)
    return slice(height), slice(width)


class Recollection:
    """The trials of earlier notes that came near nothing which has changed since, and so would go the same way."""

    def __init__(self, notes: Notes, tiles: Fingerprints, tuning: TuningSpec, sites: Sites) -> None:
        self._notes = notes
        self._move_count = len(repertoire(tuning).plans)
        self._numbers = _new_numbers(notes.nodes, sites.nodes[: sites.grounds + sites.hangs])
        changed = _changed_tiles(notes, tiles, sites, self._numbers)
        sources = self._numbers[notes.edges["source"]]
        rows = np.flatnonzero((sources != _GONE) & ~_are_near(changed, notes, tuning))
        keys = self._keys_of(sources[rows], notes.edges["move"][rows])
        order = np.argsort(keys)
        self._keys = keys[order]
        self._rows = rows[order]

    def fill_in(self, edges: Records, trials: Records) -> None:
        """Those that it knows, of some that are unplayed. Their traces are the notes'."""
        if not len(self._keys):
            return
        keys = self._keys_of(edges["source"], edges["move"])
        places = np.searchsorted(self._keys, keys).clip(max=len(self._keys) - 1)
        known = np.flatnonzero(self._keys[places] == keys)
        rows = self._rows[places[known]]
        recalled = self._notes.edges.take(rows)
        recalled["source"] = self._numbers[recalled["source"]]
        recalled["target"] = self._numbers[recalled["target"]]
        edges.put(known, recalled)
        trials.put(known, self._notes.trials.take(rows))

    def _keys_of(self, sources: Indices, moves: NDArray[np.int16]) -> Indices:
        return sources * np.int32(self._move_count) + moves


def _new_numbers(old: Records, new: Records) -> Indices:
    """By old number. The last is for NOWHERE."""
    if not len(old):
        return np.array([NOWHERE], np.int32)
    numbers = {identity: number for number, identity in enumerate(new[_IDENTITY].tolist())}
    return np.array([*(numbers.get(identity, _GONE) for identity in old[_IDENTITY].tolist()), NOWHERE], np.int32)


def _changed_tiles(notes: Notes, tiles: Fingerprints, sites: Sites, numbers: Indices) -> Mask:
    """Those of another kind, those that belong to another node, and those that only one of the maps has."""
    shared = _shared_part(notes.tiles, tiles)
    changed = np.ones(np.maximum(notes.tiles.shape, tiles.shape), np.bool_)
    changed[shared] = ~tiles_in_common(notes.tiles, tiles)
    for label in _LABELS:
        changed[shared] |= numbers[notes.cells[label][shared]] != sites.cells[label][shared]
    # On slippery ground a move may end anywhere along its ledge.
    ledges = np.append(notes.nodes["ledge"], NOWHERE)[notes.cells["ground"]]
    height, width = ledges.shape
    padded = np.pad(changed, ((0, 0), (1, 1)))[:height]
    at_or_beside = padded[:, :width] | padded[:, 1 : width + 1] | padded[:, 2 : width + 2]
    changed[:height, :width] |= np.isin(ledges, ledges[at_or_beside]) & (ledges != NOWHERE)
    return changed


def _are_near(changed: Mask, notes: Notes, tuning: TuningSpec) -> NDArray[np.bool_]:
    """By trial: whether it could have met a changed tile, with its body, its hook, or in coming to a stop."""
    by_body = BODY_MARGIN + math.ceil(max(tuning.max_speed * BRAKING_TIME, SLOWEST_CREEP))
    by_hook = max(by_body, BODY_MARGIN + math.ceil(tuning.hook_length))
    has_hook = (repertoire(tuning).plans["kind"] == HOOK).any(axis=1)
    margins = np.where(has_hook, by_hook, by_body).astype(np.int16)[notes.edges["move"]]
    height, width = changed.shape
    trials = notes.trials
    left = (trials["left"] - margins).clip(0, width)
    right = (trials["right"] + margins + 1).clip(0, width)
    bottom = (trials["bottom"] - margins).clip(0, height)
    top = (trials["top"] + margins + 1).clip(0, height)
    below_and_left = np.pad(changed, ((1, 0), (1, 0))).cumsum(axis=0, dtype=np.int32).cumsum(axis=1, dtype=np.int32)
    up_to_top = below_and_left[top, right] - below_and_left[top, left]
    up_to_bottom = below_and_left[bottom, right] - below_and_left[bottom, left]
    return up_to_top > up_to_bottom
