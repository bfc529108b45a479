"""Times the window: launch to menu, click to playing, and Python's share of a frame. Needs a display.

    xvfb-run -a -s "-screen 0 1280x720x24" python -m tools.measure.window --bots 8

Frames are timed with Mesa's rasteriser switched off, in CPU time of the main thread.
"""

import argparse
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from game.client.app import App

_FIRST_FRAME = """
import os, time
from game.client import launch
from tools import cli
opened = launch.open_window
def open_window(settings):
    window = opened(settings)
    window.flip = lambda: (window.ctx.finish(), print(time.process_time(), flush=True), os._exit(0))
    return window
launch.open_window = open_window
cli.main([])
"""


def launch_to_menu() -> tuple[float, float]:
    """Seconds by the clock, and of CPU."""
    start = time.perf_counter()
    done = subprocess.run([sys.executable, "-c", _FIRST_FRAME], check=True, capture_output=True)
    return time.perf_counter() - start, float(done.stdout)


def timed(work: Callable[..., object], into: list[float]) -> Callable[..., None]:
    def run(*args: Any) -> None:
        start = time.thread_time()
        work(*args)
        into[-1] += (time.thread_time() - start) * 1000

    return run


def time_match(app: "App", map: str, mode: str, bots: int, frames: int) -> None:
    from game.client.plan import Plan
    from game.client.preparation import prepare
    from game.client.screens.practice import PracticeScreen, start_practice

    plan = Plan(app.content.rules(map, mode), (app.content.seat("regular"),) * bots, seed=1)
    prepare(plan.played_rules, True, lambda _: None)
    start = time.process_time()
    start_practice(app, plan)
    while not isinstance(screen := app.top, PracticeScreen):
        app.window.run_frame(1 / 60)
    print(f"click to playing: {time.process_time() - start:.2f} s of CPU")
    parts: dict[str, list[float]] = {"frame": [], "match": [], "scene": [], "HUD": []}
    frame = timed(app.window.run_frame, parts["frame"])
    for owner, method, part in (
        (screen.session, "tick", "match"),
        (screen.view, "draw", "scene"),
        (screen.hud, "draw", "HUD"),
        (screen.hud, "draw_crosshair", "HUD"),
        (app.ui, "flush", "HUD"),
    ):
        setattr(owner, method, timed(getattr(owner, method), parts[part]))
    for _ in range(frames):
        for times in parts.values():
            times.append(0)
        frame(1 / 60)
    for name, times in parts.items():
        played = sorted(times[200:])  # after the countdown
        worst = played[int(len(played) * 0.999)]
        print(f"{name}: median {statistics.median(played):.2f} ms, 99.9th percentile {worst:.2f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--map", default="grove")
    parser.add_argument("--mode", default="dm")
    parser.add_argument("--bots", type=int, default=8)
    parser.add_argument("--frames", type=int, default=3200)
    args = parser.parse_args()
    print("launch to menu: {:.2f} s by the clock, {:.2f} s of CPU".format(*min(launch_to_menu() for _ in range(3))))
    os.environ["GALLIUM_NOOP"] = "1"
    from game.client.launch import launch

    def measure(app: "App") -> None:
        time_match(app, args.map, args.mode, args.bots, args.frames)
        app.quit()

    launch(measure)


if __name__ == "__main__":
    main()
