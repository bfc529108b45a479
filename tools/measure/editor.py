"""Times the editor's strokes on a large map, in a real window: `python -m tools.measure.editor`."""

import argparse
import os
import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from game.client.keys import Press
from game.client.launch import open_window
from game.client.settings import Settings
from game.content import write_yaml
from tools.reports.text_table import text_table

FRAME = 1 / 60


def islands(width: int, height: int) -> str:
    chance, grid = np.random.default_rng(0), np.full((height, width), ".")
    for _ in range(width * height // 110):
        x, y, across, down = chance.integers((0, 1, 3, 1), (width, height, 16, 5))
        grid[y : y + down, x : x + across] = symbol = chance.choice(list("####X=^"))
        if symbol == "#" and chance.random() < 0.4:
            grid[y - 1, x] = chance.choice(list("S+ag"))
    return "".join(f"{''.join(row)}\n" for row in grid)


def measure(path: Path, frames: int) -> list[list[str]]:
    window = open_window(Settings(window=(1280, 720), vsync=False))
    from game.client.app import App
    from game.client.screens.editor import EditorScreen

    app = App(window, Settings())
    app.push(editor := EditorScreen(app, path))
    bench, view = editor.bench, editor.view
    while not editor.reviewer.current:
        window.run_frame(0.25)
        time.sleep(0.2)

    def timed(label: str, act: Callable[[int], object]) -> list[str]:
        """The main thread's CPU time for the edit and the frame that shows it."""
        times = []
        for step in range(frames):
            began = time.thread_time()
            act(step)
            app.frame(FRAME)
            times.append(1000 * (time.thread_time() - began))
            window.flip()
        return [label, f"{statistics.median(times):.1f}", f"{np.percentile(times, 95):.1f}"]

    def stroke(step: int, length: int) -> None:
        window.on_mouse_motion(350 + step * 37 % 800, 200 + step * 11 % 300, 0, 0)
        if step % length == 0:
            bench.meaning = "air" if bench.meaning == "solid" else "solid"
            app.press(Press("MOUSE_LEFT", "MOUSE_LEFT"))
        if step % length == length - 1:
            app.release("MOUSE_LEFT")

    rows = []
    bench.size, bench.mirrored = 3, True
    for zoom in ("whole map", "close up"):
        rows.append(timed(f"No edit, {zoom}", lambda _: None))
        for bench.tool, length in (("brush", 10), ("rectangle", 10), ("fill", 1)):
            rows.append(timed(f"{bench.tool.capitalize()}, {zoom}", partial(stroke, length=length)))
            if bench.tool == "fill":
                rows.append(timed(f"Undo, {zoom}", lambda _: bench.undo()))
            while bench.history.past:
                bench.undo()
        view.zoom(1 / view.camera.zoom, (view.room.cx, view.room.cy))
    app.quit()
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, nargs=2, default=(300, 120), metavar=("WIDTH", "HEIGHT"))
    parser.add_argument("--frames", type=int, default=60)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["GODASH_HOME"] = home
        write_yaml(path := Path(home) / "large.yaml", {"tiles": islands(*args.size)})
        print(text_table(("Frame with", "Median ms", "95th percentile"), measure(path, args.frames)))


if __name__ == "__main__":
    main()
