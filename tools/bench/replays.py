"""Recording a match, and seeking in its replay."""

import gc
import random
import time
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from components.units import ticks
from game.match import Match
from game.replay.recorder import Recorder
from tools.bench.client import FRAME, in_game
from tools.bench.figures import Figure, Findings, attempt
from tools.bench.run import BenchRun

if TYPE_CHECKING:
    from game.client.shell.app import App


def _record(run: BenchRun, path: Path, bots: int, seconds: int, repeats: int) -> float:
    """The mean microseconds that recording adds to a tick."""
    config = run.shipped.match("veteran", bots)
    with Match(config, run.seed) as match:
        snapshots = [match.step() for _ in range(ticks(seconds))]
    gc.freeze()  # a game does not keep every snapshot, so collecting these is no cost of recording
    with Recorder(path, config.rules) as recorder:
        began = time.thread_time()
        for snapshot in snapshots * repeats:
            recorder.add(snapshot)
        spent = time.thread_time() - began
    gc.unfreeze()
    return 1e6 * spent / (len(snapshots) * repeats)


def watch(replays: dict[str, Path], seeks: int) -> list[Figure]:
    def script(app: "App") -> Iterator[Figure]:
        from game.client.replays.viewer import ReplayViewer

        def shown(began: float) -> float:
            app.window.run_frame(FRAME)
            app.window.ctx.finish()
            return 1000 * (time.perf_counter() - began)

        for label, path in replays.items():
            began = time.perf_counter()
            app.push(viewer := ReplayViewer(app, path))
            yield Figure(f"{label}: opening, to the first frame drawn", shown(began), "ms")
            times = []
            for frame in random.Random(0).choices(range(len(viewer.replay)), k=seeks):
                began = time.perf_counter()
                viewer.seek(frame)
                times.append(shown(began))
            yield Figure(f"{label}: seek, to the frame drawn, slowest of {seeks}", max(times), "ms", at_most=100)
            viewer.close()

    return in_game(lambda app: list(script(app)), drawn=True)


def figures(run: BenchRun) -> Findings:
    replays = {}
    for bots, seconds, repeats, most_mb in ((4, run.count(120), 1, 1), (16, run.count(20), 180, None)):
        label = f"{bots} bots, {seconds * repeats / 60:.2g} minutes"
        replays[label] = path = run.new_folder() / "timed.replay"
        yield Figure(f"{label}: recording a tick", _record(run, path, bots, seconds, repeats), "us")
        yield Figure(f"{label}: size", path.stat().st_size / 1e6, "MB", at_most=most_mb)
    yield from attempt("Seeking", lambda: run.in_subprocess(watch, replays, run.count(50)))
