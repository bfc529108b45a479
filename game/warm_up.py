"""Compiles the kernels, or loads them from disk, by using each once on a tiny map."""

from collections.abc import Callable

from components.command import Command
from components.snapshot import FighterView
from components.specs.map import MapSpec
from components.specs.movement import TuningSpec
from components.specs.moves import MovesSpec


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
    layout, tuning = read_layout(MapSpec(tiles="######\n......\n.S..+.\n######")), TuningSpec()
    physics = Physics(layout.tiles, tuning)
    motion = physics.advance(physics.at_rest(1.5, 1.5), Command())
    physics.clear_line(1, 1, 2, 2)
    progress(0.2)
    Imagination(physics).course(FighterView(0, "", 0, motion, Command(), 0, 0, "", {}, False), 1)
    progress(0.25)
    navigator = Navigator(NavGraph(layout, tuning, build_findings(layout, tuning)), MovesSpec(), seed=0)
    progress(0.6)
    navigator.go_to(motion, 4.5, 1.5)
    progress(0.7)
    navigator.steer(motion)
    progress(1.0)
