"""Recording a match, and seeking in its replay."""

import gc
import random
import time
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from components.units import ticks
from game.match import Match
from game.replay.recorder import Recorder
from tools.bench.client import FRAME, in_game
from tools.bench.figures import Figure, Findings, attempt
from tools.bench.run import BenchRun

if TYPE_CHECKING:
    from game.client.shell.app import App


class ReplayRecipe(NamedTuple):
    """A long replay is a short match recorded over and over."""

    bots: int
    seconds: int
    repeats: int


def _record(run: BenchRun, path: Path, recipe: ReplayRecipe) -> float:
    """The mean microseconds that recording adds to a tick."""
    config = run.shipped.match("veteran", recipe.bots)
    with Match(config, run.seed) as match:
        snapshots = [match.step() for _ in range(ticks(recipe.seconds))]
    gc.freeze()  # a game does not keep every snapshot, so collecting these is no cost of recording
    with Recorder(path, config.rules) as recorder:
        began = time.thread_time()
        for snapshot in snapshots * recipe.repeats:
            recorder.add(snapshot)
        spent = time.thread_time() - began
    gc.unfreeze()
    return 1e6 * spent / (len(snapshots) * recipe.repeats)


def _until_drawn(app: "App", began: float) -> float:
    """Draws a frame, and gives the milliseconds since `began`."""
    app.window.run_frame(FRAME)
    app.window.ctx.finish()
    return 1000 * (time.perf_counter() - began)


def _view(app: "App", label: str, path: Path, seeks: int) -> Iterator[Figure]:
    from game.client.replays.viewer import ReplayViewer

    began = time.perf_counter()
    viewer = ReplayViewer(app, path)
    app.push(viewer)
    yield Figure(f"{label}: opening, to the first frame drawn", _until_drawn(app, began), "ms")
    times = []
    for frame in random.Random(0).choices(range(len(viewer.replay)), k=seeks):
        began = time.perf_counter()
        viewer.seek(frame)
        times.append(_until_drawn(app, began))
    yield Figure(f"{label}: seek, to the frame drawn, slowest of {seeks}", max(times), "ms")
    viewer.close()


def time_seeks(replays: dict[str, Path], seeks: int) -> list[Figure]:
    def script(app: "App") -> list[Figure]:
        return [figure for label, path in replays.items() for figure in _view(app, label, path, seeks)]

    return in_game(script, drawn=True)


def figures(run: BenchRun) -> Findings:
    short = ReplayRecipe(bots=4, seconds=run.count(120), repeats=1)
    long = ReplayRecipe(bots=16, seconds=run.count(20), repeats=180)
    replays = {}
    for recipe in (short, long):
        label = f"{recipe.bots} bots, {recipe.seconds * recipe.repeats / 60:.2g} minutes"
        path = run.new_folder() / "timed.replay"
        replays[label] = path
        yield Figure(f"{label}: recording a tick", _record(run, path, recipe), "us")
        yield Figure(f"{label}: size", path.stat().st_size / 1e6, "MB")
    yield from attempt("Seeking", lambda: run.in_subprocess(time_seeks, replays, run.count(50)))
