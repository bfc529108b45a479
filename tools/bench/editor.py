"""An edit and the whole frame that shows it, in Python's time, with a wide mirrored brush."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from game.client.shell.keys import Press
from tools.bench.client import FRAME, in_game
from tools.bench.figures import Figure, Findings
from tools.bench.maps import BenchMap, generated
from tools.bench.run import BenchRun

if TYPE_CHECKING:
    from game.client.shell.app import App

HUGE = (300, 120)
FRAMES_A_STROKE = {"brush": 10, "rectangle": 10, "fill": 1}


def _edit(app: "App", map: BenchMap, frames: int) -> list[Figure]:
    from game.client.editor.screen import EditorScreen

    app.push(editor := EditorScreen(app, Path(map.source)))
    bench = editor.bench
    view = editor.view
    while not editor.reviewer.current:
        app.window.run_frame(0.25)
        time.sleep(0.1)

    def timed(act: Callable[[int], object]) -> float:
        times = []
        for step in range(frames):
            began = time.thread_time()
            act(step)
            app.window.run_frame(FRAME)
            times.append(1000 * (time.thread_time() - began))
        return float(np.percentile(times, 95))

    def stroke(step: int, length: int) -> None:
        app.window.on_mouse_motion(350 + step * 37 % 800, 200 + step * 11 % 300, 0, 0)
        if step % length == 0:
            bench.meaning = "air" if bench.meaning == "solid" else "solid"
            app.press(Press("MOUSE_LEFT", "MOUSE_LEFT"))
        if step % length == length - 1:
            app.release("MOUSE_LEFT")

    found = []
    bench.size = 3
    bench.mirrored = True
    for zoom in ("whole map", "close up"):
        costs = []
        for bench.tool in ("brush", "rectangle", "fill"):
            costs.append(timed(partial(stroke, length=FRAMES_A_STROKE[bench.tool])))
            app.release("MOUSE_LEFT")
            costs.append(timed(lambda _: bench.undo()))
        label = f"{map}, {zoom}: slowest tool or undo, 95th percentile"
        found.append(Figure(label, max(costs), "ms", at_most=16))
        view.zoom(1 / view.camera.zoom, (view.room.cx, view.room.cy))
    return found


def time_edits(map: BenchMap, frames: int) -> list[Figure]:
    return in_game(lambda app: _edit(app, map, frames), drawn=False)


def figures(run: BenchRun) -> Findings:
    for map in (run.small, generated(run.folder, *HUGE, run.seed)):
        yield from run.in_subprocess(time_edits, map, run.count(40))
