"""Navigation graphs, remembered in memory and on disk by map, tuning and movement code together."""

import contextlib
import hashlib
import io
import threading
import zipfile
from collections import OrderedDict
from collections.abc import Callable
from pathlib import Path

import numpy as np

from components.config import Rules
from components.layout import Layout
from components.specs.movement import TuningSpec
from game.common import paths
from game.common.clearing import Allowance, clear_oldest, named_by_game
from game.common.files import write_atomically
from systems.ai import navigation
from systems.ai.navigation.builder import build_findings
from systems.ai.navigation.graph import Findings, NavGraph
from systems.kernel import source_key
from systems.layout import read_layout

IN_MEMORY = 4
ON_DISK = 40
DIGEST_SIZE = hashlib.sha256().digest_size

_recent: OrderedDict[str, NavGraph] = OrderedDict()
_lock = threading.Lock()


def graph_for(rules: Rules, cache: bool = True, progress: Callable[[float], None] = lambda _: None) -> NavGraph:
    """Safe to call from any thread. `cache=False` leaves the disk alone, for drafts. `progress` hears of a build."""
    layout = read_layout(rules.map)
    key = _key(layout, rules.tuning)
    with _lock:
        graph = _recent.get(key)
    if graph is None:
        file = paths.cache() / "navigation" / f"{key}.graph"
        findings = _load(file) if cache else None
        if findings is None:
            findings = build_findings(layout, rules.tuning, progress)
            if cache:
                _save(file, findings)
        graph = NavGraph(layout, rules.tuning, findings)
    elif graph.layout.zones != layout.zones:  # they have no bearing on the moves, but are read from the graph's layout
        graph = NavGraph(layout, rules.tuning, graph.findings)
    _remember(key, graph)
    return graph


def _key(layout: Layout, tuning: TuningSpec) -> str:
    """A digest of all that a graph depends on."""
    code = source_key(Path(navigation.__file__).parent, every_file=True)
    spots = layout.spawns, layout.flags, layout.things, layout.gate_pairs
    facts = code, tuning.model_dump_json(), layout.kinds, layout.tiles.shape, spots
    return hashlib.sha256(repr(facts).encode() + layout.tiles.tobytes()).hexdigest()[:32]


def _remember(key: str, graph: NavGraph) -> None:
    with _lock:
        _recent[key] = graph
        _recent.move_to_end(key)
        while len(_recent) > IN_MEMORY:
            _recent.popitem(last=False)


def _load(file: Path) -> Findings | None:
    """Kernels do not check their indices, so a file is used only if its digest shows it to be whole."""
    with contextlib.suppress(OSError, ValueError, KeyError, zipfile.BadZipFile):
        stored = file.read_bytes()
        digest = stored[:DIGEST_SIZE]
        packed = stored[DIGEST_SIZE:]
        if hashlib.sha256(packed).digest() == digest:
            with np.load(io.BytesIO(packed)) as arrays:
                return Findings(*(arrays[name] for name in Findings._fields))
    return None


def _save(file: Path, findings: Findings) -> None:
    packed = io.BytesIO()
    np.savez(packed, allow_pickle=False, **findings._asdict())
    with contextlib.suppress(OSError):  # without a cache, the graph is just built again
        write_atomically(file, hashlib.sha256(packed.getvalue()).digest() + packed.getvalue())
        graphs = named_by_game(file.parent, r"[0-9a-f]{32}\.graph")
        oldest_first = sorted(graphs, key=lambda graph: graph.stat().st_mtime)
        clear_oldest(oldest_first, Allowance(files=ON_DISK))
