"""Compiles the kernels, or loads them from disk, by using each once on a tiny map."""

import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress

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


def warm_up(progress: Callable[[float], None] = lambda _: None) -> None:
    """Seconds at the first launch, and a moment after. The shares reported are those of compiling."""
    # Imported here because numba is slow to import, and callers show their progress display first.
    from systems.ai.navigation.builder import build_findings
    from systems.ai.navigation.graph import NavGraph
    from systems.ai.navigation.navigator import Navigator
    from systems.ai.tactics.imagination import Imagination
    from systems.layout import read_layout
    from systems.movement.physics import Physics

    progress(0.05)
    layout = read_layout(MapSpec(tiles="######\n......\n.S..+.\n######"))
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
    from systems.kernel import awaits_caching

    if awaits_caching(look_ahead):
        _compile_in_subprocess(report)
    warm_up(lambda share: report(share, LOADING))


def _compile_in_subprocess(report: Report) -> None:
    """If this fails, the game compiles for itself, and tells of any error."""
    with (
        suppress(OSError, ValueError),
        subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            env=os.environ | {"PYTHONPATH": str(DATA.parent)},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        ) as compiler,
    ):
        for share in compiler.stdout or ():
            report(float(share), COMPILING)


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
    warm_up(lambda share: print(share, flush=True))  # once the game has ended, printing ends this too
    os._exit(0)  # the game is waiting, and tearing the compiler down takes a while
