"""From starting the program to the menu, and on to playing, by the clock."""

import time
from statistics import median
from typing import NamedTuple

from tools.bench.figures import Figure, Findings, attempt
from tools.bench.run import BenchRun
from tools.bench.timed_commands import time_python


class LaunchTimes(NamedTuple):
    """Seconds from the start of the process."""

    menu: float
    click: float
    playing: float


def _launch(caches: dict[str, str], pace: str) -> LaunchTimes:
    began = time.time()
    steps = time_python("-m", "tools.timed_launch", pace, variables=caches).result
    return LaunchTimes(steps["menu"] - began, steps["click"] - began, steps["playing"] - began)


def _beside_teeworlds(run: BenchRun, ours: float) -> Findings:
    theirs = run.teeworlds.launch_seconds
    yield Figure("Teeworlds: warm launch, to the menu", theirs, "s")
    yield Figure("Warm launch against Teeworlds", ours / theirs, "times")


def figures(run: BenchRun) -> Findings:
    caches = {name: str(run.new_folder()) for name in ("NUMBA_CACHE_DIR", "MESA_SHADER_CACHE_DIR")}
    first = _launch(caches, "hasty")
    yield Figure("First launch, to the menu", first.menu, "s")
    yield Figure("First launch, to playing, compiling included", first.playing, "s")
    warm = [_launch(caches, "patient") for _ in range(run.count(3))]
    to_the_menu = median(times.menu for times in warm)
    yield Figure("Warm launch, to the menu", to_the_menu, "s")
    yield Figure("Warm launch, to the match behind the menu", median(times.click for times in warm), "s")
    yield Figure("Click to playing", median(times.playing - times.click for times in warm), "s")
    yield Figure("Warm launch, to playing, clicking at once", _launch(caches, "hasty").playing, "s")
    yield from attempt("Teeworlds", lambda: _beside_teeworlds(run, to_the_menu))
