"""Compiles the kernels, or loads them from disk, by using each once on a tiny map."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from components.body import Motion
from components.command import Command
from components.snapshot import FighterView
from components.specs.map import MapSpec
from components.specs.movement import TuningSpec
from components.specs.moves import MovesSpec
from game.common.paths import DATA
from game.common.tasks import Report

LOADING = "Loading the game's physics"
COMPILING = "Compiling the game's physics, which happens only once"
TINY_MAP = MapSpec(tiles="######\n......\n.S..+.\n######")
MOVEMENT_SHARE = 0.95


def warm_up(progress: Callable[[float], None] = lambda _: None) -> None:
    """Seconds at the first launch, and a moment after. The shares reported are those of compiling."""
    with _compiling_network():
        _warm_movement(lambda share: progress(MOVEMENT_SHARE * share))
    _warm_network()
    progress(1.0)


def _warm_network() -> None:
    import numpy as np

    from game.common.weights import read_weights
    from systems.ai.imitation.imitator import Imitator
    from systems.layout import read_layout

    terrain = read_layout(TINY_MAP).terrain
    weights = read_weights()
    Imitator(terrain, TuningSpec(), weights, weights.styles[0], np.zeros(terrain.tiles.shape, np.uint8), seed=0)


def _warm_movement(progress: Callable[[float], None]) -> None:
    # Imported here because numba is slow to import, and callers show their progress display first.
    from systems.ai.navigation.builder import build_findings
    from systems.ai.navigation.graph import NavGraph
    from systems.ai.navigation.navigator import Navigator
    from systems.ai.tactics.imagination import Imagination
    from systems.layout import read_layout
    from systems.movement.physics import Physics

    progress(0.05)
    layout = read_layout(TINY_MAP)
    tuning = TuningSpec()
    physics = Physics(layout.terrain, tuning)
    motion = physics.advance(physics.at_rest(1.5, 1.5), Command())
    physics.clear_line(1, 1, 2, 2)
    progress(0.3)
    Imagination(physics).course(_fighter_at(motion), 1)
    progress(0.35)
    graph = NavGraph(layout, tuning, build_findings(layout, tuning))
    progress(0.65)
    navigator = Navigator(graph, MovesSpec(), seed=0)
    navigator.go_to(motion, 4.5, 1.5)
    navigator.steer(motion)
    progress(1.0)


def warm_up_in_subprocess(report: Report) -> None:
    """For a window or a server. Compiling holds the GIL and leaves 100 MiB behind, so another process does it."""
    report(0, LOADING)
    from systems.ai.navigation.lookahead import look_ahead
    from systems.kernel_cache import awaits_caching

    if awaits_caching(look_ahead):
        with _compiling_network(), _compiler("movement") as shares:
            for share in shares:
                report(MOVEMENT_SHARE * float(share), COMPILING)
    warm_up(lambda share: report(share, LOADING))


def _compiling_network() -> AbstractContextManager[object]:
    """On a second core, since it takes as long as all the rest."""
    from systems.ai.imitation.selection import take_step
    from systems.kernel_cache import awaits_caching

    return _compiler("network") if awaits_caching(take_step) else nullcontext()


@contextmanager
def _compiler(part: str) -> Iterator[Iterable[bytes]]:
    """The lines of another process, which is waited for. If it fails, the game compiles and tells of any error."""
    try:
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, part],
            env=os.environ | {"PYTHONPATH": str(DATA.parent)},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
    except OSError:
        yield ()
        return
    with process:
        try:
            yield process.stdout or ()
        except BaseException:
            process.kill()
            raise


def _fighter_at(motion: Motion) -> FighterView:
    return FighterView(
        player=0,
        team="",
        life=0,
        motion=motion,
        command=Command(),
        health=0,
        armour=0,
        weapon="",
        ammo={},
        protected=False,
    )


if __name__ == "__main__":
    if sys.argv[1] == "network":
        _warm_network()
    else:
        _warm_movement(lambda share: print(share, flush=True))  # once the game has ended, printing ends this too
    os._exit(0)  # the game is waiting, and tearing the compiler down takes a while
