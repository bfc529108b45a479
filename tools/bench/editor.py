"""An edit and the whole frame that shows it, in Python's time, with a wide mirrored brush."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from game.client.shell.keys import Press
from game.editor.workbench import Tool
from tools.bench.client import FRAME, in_game
from tools.bench.figures import Figure, Findings
from tools.bench.maps import HUGE, BenchMap, generated
from tools.bench.run import BenchRun

if TYPE_CHECKING:
    from game.client.shell.app import App

FRAMES_A_STROKE: dict[Tool, int] = {"brush": 10, "rectangle": 10, "fill": 1}


class TimedEditor:
    """The editor, open on a map, with a hand on the mouse."""

    def __init__(self, app: "App", map: BenchMap, frames: int) -> None:
        from game.client.editor.screen import EditorScreen

        self._app = app
        self._frames = frames
        self._editor = EditorScreen(app, Path(map.source))
        app.push(self._editor)
        while not self._editor.reviewer.current:
            app.window.run_frame(0.25)
            time.sleep(0.1)
        self._editor.bench.size = 3
        self._editor.bench.mirrored = True

    def slowest_tool_or_undo(self) -> float:
        costs = []
        for tool, stroke_length in FRAMES_A_STROKE.items():
            self._editor.bench.tool = tool
            costs.append(self._slow_frame(partial(self._stroke, length=stroke_length)))
            self._app.release("MOUSE_LEFT")
            costs.append(self._slow_frame(lambda _: self._editor.bench.undo()))
        return max(costs)

    def zoom_to_full_size(self) -> None:
        view = self._editor.view
        view.zoom(1 / view.camera.zoom, (view.room.cx, view.room.cy))

    def _slow_frame(self, act: Callable[[int], object]) -> float:
        """The 95th percentile, in milliseconds, of an act and the frame after it."""
        times = []
        for frame in range(self._frames):
            began = time.thread_time()
            act(frame)
            self._app.window.run_frame(FRAME)
            times.append(1000 * (time.thread_time() - began))
        return float(np.percentile(times, 95))

    def _stroke(self, frame: int, length: int) -> None:
        """Sweeps the mouse over the view. Strokes of `length` frames draw and rub out in turn."""
        x = 350 + frame * 37 % 800
        y = 200 + frame * 11 % 300
        self._app.window.on_mouse_motion(x, y, 0, 0)
        if frame % length == 0:
            bench = self._editor.bench
            bench.meaning = "air" if bench.meaning == "solid" else "solid"
            self._app.press(Press("MOUSE_LEFT", "MOUSE_LEFT"))
        if frame % length == length - 1:
            self._app.release("MOUSE_LEFT")


def time_edits(map: BenchMap, frames: int) -> list[Figure]:
    def script(app: "App") -> list[Figure]:
        editor = TimedEditor(app, map, frames)
        whole_map = editor.slowest_tool_or_undo()
        editor.zoom_to_full_size()
        close_up = editor.slowest_tool_or_undo()
        what = "slowest tool or undo, 95th percentile"
        return [
            Figure(f"{map}, whole map: {what}", whole_map, "ms"),
            Figure(f"{map}, close up: {what}", close_up, "ms"),
        ]

    return in_game(script, drawn=False)


def figures(run: BenchRun) -> Findings:
    for map in (run.small, generated(run.folder, HUGE, run.seed)):
        yield from run.in_subprocess(time_edits, map, run.count(40))
