"""Has the kernels compiled by two other processes, and loads them, by using each once on a tiny map."""

import gc
import os
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager

from components.specs.map import MapSpec
from components.specs.movement import TuningSpec
from components.specs.moves import MovesSpec
from game.common.paths import DATA
from game.common.tasks import Report, ignore_progress

LOADING = "Loading the game's physics"
COMPILING = "Compiling the game's physics, which happens only once"
TINY_MAP = MapSpec(tiles="######\n......\n.S..+.\n######")

Progress = Callable[[float], None]


def warm_up(report: Report = ignore_progress) -> None:
    """Seconds at the first launch, and a moment after. Compiling here would hold the GIL and leave 100 MiB behind."""
    report(0, LOADING)
    with ExitStack() as running:
        compilers = [running.enter_context(_compiler(part)) for part in _parts_to_compile()]
        for shares in compilers[:1]:  # the parts take about equally long, so one speaks for both
            for share in shares:
                report(float(share), COMPILING)
    for use in PARTS.values():
        use(lambda _: report(1, LOADING))


# These import what they need themselves: numba is slow to import, and callers show their progress display first.


def _parts_to_compile() -> list[str]:
    from systems.ai.imitation.selection import take_step
    from systems.ai.navigation.lookahead import look_ahead
    from systems.kernel_cache import awaits_caching

    last_kernels = {"routes": look_ahead, "movement": take_step}
    return [part for part, kernel in last_kernels.items() if awaits_caching(kernel)]


def _use_routes(progress: Progress) -> None:
    from systems.ai.navigation.builder import build_findings
    from systems.ai.navigation.graph import NavGraph
    from systems.ai.navigation.navigator import Navigator
    from systems.ai.tactics.imagination import Imagination
    from systems.layout import read_layout
    from systems.movement.physics import Physics

    progress(0.05)
    layout = read_layout(TINY_MAP)
    tuning = TuningSpec()
    graph = NavGraph(layout, tuning, build_findings(layout, tuning))
    progress(0.6)
    physics = Physics(layout.terrain, tuning)  # which the other part has compiled by now
    Imagination(physics)
    motion = physics.at_rest(1.5, 1.5)
    navigator = Navigator(graph, MovesSpec(), seed=0)
    navigator.go_to(motion, 4.5, 1.5)
    navigator.steer(motion)
    progress(0.95)


def _use_movement(progress: Progress) -> None:
    import numpy as np

    from game.common.weights import read_weights
    from systems.ai.imitation.imitator import Imitator
    from systems.layout import read_layout
    from systems.movement.physics import Physics
    from systems.shot_legs import ShotLegs

    progress(0.05)
    terrain = read_layout(TINY_MAP).terrain
    ShotLegs(Physics(terrain, TuningSpec()))
    progress(0.3)
    weights = read_weights()
    Imitator(terrain, TuningSpec(), weights, weights.styles[0], np.zeros(terrain.tiles.shape, np.uint8), seed=0)
    progress(0.95)


PARTS = {"routes": _use_routes, "movement": _use_movement}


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
            process.wait()  # before its pipe is closed
        except BaseException:
            process.kill()
            raise


if __name__ == "__main__":
    gc.disable()  # the compiler keeps nearly all that it makes
    PARTS[sys.argv[1]](lambda share: print(share, flush=True))  # once the game has ended, printing ends this too
    os._exit(0)  # the game is waiting, and tearing the compiler down takes a while
