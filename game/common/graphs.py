"""Navigation graphs, remembered in memory and on disk by map, tuning and movement code together."""

import hashlib
import threading
from collections import OrderedDict
from collections.abc import Callable
from functools import partial
from pathlib import Path

from components.config import Rules
from components.layout import Layout
from components.specs.movement import TuningSpec
from game.common import paths
from game.common.array_files import read_arrays, save_arrays
from game.common.clearing import Allowance
from game.common.survey_notes import NoteShelf
from systems.ai import navigation
from systems.ai.navigation.builder import Progress, learn
from systems.ai.navigation.graph import Findings, NavGraph
from systems.ai.navigation.notes import fingerprints
from systems.kernel import source_key
from systems.layout import read_layout

IN_MEMORY = 4
ON_DISK = Allowance(files=40)

_recent: OrderedDict[str, NavGraph] = OrderedDict()
_lock = threading.Lock()


def graph_for(rules: Rules, cache: bool = True, progress: Progress = lambda _: None) -> NavGraph:
    """Safe to call from any thread. `cache=False` leaves the disk alone. `progress` hears of a build."""
    if cache:
        return _graph(rules, partial(_load_or_learn, progress=progress, is_draft=False))
    return _graph(rules, lambda layout, tuning: learn(layout, tuning, progress).findings)


def graph_for_draft(rules: Rules, progress: Progress = lambda _: None) -> NavGraph:
    """It uses what is on disk, and adds nothing there."""
    return _graph(rules, partial(_load_or_learn, progress=progress, is_draft=True))


def _graph(rules: Rules, find: Callable[[Layout, TuningSpec], Findings]) -> NavGraph:
    layout = read_layout(rules.map)
    key = _key(layout, rules.tuning)
    with _lock:
        graph = _recent.get(key)
    if graph is None:
        graph = NavGraph(layout, rules.tuning, find(layout, rules.tuning))
    elif graph.layout.zones != layout.zones:  # they have no bearing on the moves, but are read from the graph's layout
        graph = NavGraph(layout, rules.tuning, graph.findings)
    _remember(key, graph)
    return graph


def _load_or_learn(layout: Layout, tuning: TuningSpec, progress: Progress, is_draft: bool) -> Findings:
    folder = paths.cache() / "navigation"
    file = folder / f"{_key(layout, tuning)}.graph"
    stored = list(read_arrays(file))
    if len(stored) == len(Findings._fields):
        return Findings(*stored)
    shelf = NoteShelf(folder, _physics(tuning), fingerprints(layout.terrain))
    learned = learn(layout, tuning, progress, shelf.earlier())
    if is_draft:
        shelf.hold(learned.notes)
    else:
        save_arrays(file, learned.findings, ON_DISK)
        shelf.save(learned.notes)
    return learned.findings


def _physics(tuning: TuningSpec) -> str:
    return source_key(Path(navigation.__file__).parent, every_file=True) + tuning.model_dump_json()


def _key(layout: Layout, tuning: TuningSpec) -> str:
    """A digest of all that a graph depends on."""
    spots = layout.spawns, layout.flags, layout.things, layout.gate_pairs
    facts = _physics(tuning), layout.kinds, layout.tiles.shape, spots
    return hashlib.sha256(repr(facts).encode() + layout.tiles.tobytes()).hexdigest()[:32]


def _remember(key: str, graph: NavGraph) -> None:
    with _lock:
        _recent[key] = graph
        _recent.move_to_end(key)
        while len(_recent) > IN_MEMORY:
            _recent.popitem(last=False)
