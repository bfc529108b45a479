"""CPU time a frame of the real match screen, with bots, HUD, recording and sound.

Run it under Xvfb, or with ARCADE_HEADLESS=1. "Python" is the main thread's CPU time with Mesa told to draw nothing
(GALLIUM_NOOP), so that it holds no software rendering. "Total" is the whole process's, with everything drawn.
"""

import argparse
import multiprocessing
import os
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

FRAME = 1 / 60
WARM_UP_FRAMES = 120
ROW = "{:9}{:3} bots{:18.2f}{:7.2f}{:7.2f}{:16.1f}{:7.1f}{:15.1f}"


@dataclass(frozen=True)
class Case:
    map: str = "grove"
    mode: str = "dm"
    bot: str = "regular"
    bots: int = 8
    quality: str = "default"
    grenades: bool = False  # everyone has a launcher that never runs out, and nothing else
    size: tuple[int, int] = (1280, 720)


class Timings(NamedTuple):
    """Milliseconds for each frame."""

    python: list[float]
    total: list[float]
    wall: list[float]
    renderer: str


def _do_without_x11() -> None:
    import pyglet

    pyglet.options.headless, pyglet.options.shadow_window, pyglet.options.debug_gl = True, False, False
    from game.client import desktop

    desktop.ON_X11 = False


def play(case: Case, frames: int, drawn: bool, home: str) -> Timings:
    """Needs a process of its own, since the driver reads its settings once."""
    os.environ.update({"GODASH_HOME": home, "ALSOFT_DRIVERS": "null"} | ({} if drawn else {"GALLIUM_NOOP": "1"}))
    from game.client.launch import open_window
    from game.client.settings import Settings

    if os.environ.get("ARCADE_HEADLESS"):
        _do_without_x11()
    settings = Settings.model_validate({"window": case.size, "vsync": False, "quality": case.quality})
    window = open_window(settings)
    from game.client.app import App
    from game.client.plan import Plan
    from game.client.preparation import prepare
    from game.client.screens.practice import PracticeScreen

    app = App(window, settings)
    app.survives_errors = False
    rules = app.content.rules(case.map, case.mode)
    if case.grenades:
        launcher = rules.weapons["grenade"].model_copy(update={"ammo": 0})
        mode = rules.mode.model_copy(update={"weapons": ("grenade",)})
        weapons = dict.fromkeys(rules.weapons, launcher)
        rules = rules.model_copy(update={"mode": mode, "weapons": weapons})
    limits = {"countdown": 0, "score_limit": 0, "time_limit": 3600}
    plan = Plan(rules, (app.content.seat(case.bot),) * case.bots, "spectate", seed=1, limits=limits)
    prepare(plan.played_rules, True, lambda _: None)
    app.push(PracticeScreen(app, plan))
    clocks, laps = (time.thread_time, time.process_time, time.perf_counter), []
    for _ in range(WARM_UP_FRAMES + frames):
        start = [clock() for clock in clocks]
        window.run_frame(FRAME)
        if drawn:
            window.ctx.finish()
        laps.append([(clock() - then) * 1000 for clock, then in zip(clocks, start, strict=True)])
    python, total, wall = np.transpose(laps[WARM_UP_FRAMES:]).tolist()
    renderer = window.ctx.info.RENDERER
    app.quit()
    window.close()
    return Timings(python, total, wall, renderer)


def measure(case: Case, frames: int, drawn: bool, home: str) -> Timings:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(play, case, frames, drawn, home).result()


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.measure.frames", description=__doc__)
    parser.add_argument("--map", default="grove")
    parser.add_argument("--mode", default="dm")
    parser.add_argument("--bot", default="regular")
    parser.add_argument("--size", type=int, nargs=2, default=(1280, 720), metavar=("WIDTH", "HEIGHT"))
    parser.add_argument("--seconds", type=float, default=60, help="of play for Python's figures; a fifth for totals")
    parser.add_argument("--case", action="append", choices=("default", "low", "high", "grenades"), help="else all")
    args = parser.parse_args()
    usual = Case(args.map, args.mode, args.bot, size=tuple(args.size))
    cases = {quality: replace(usual, quality=quality) for quality in ("default", "low", "high")}
    cases["grenades"] = replace(usual, bots=16, grenades=True)
    frames = round(args.seconds / FRAME)
    print("ms a frame           Python: median   mean  99.9%   Total: median   mean   Wall: median")
    with tempfile.TemporaryDirectory() as scratch:
        home = os.environ.get("GODASH_HOME", scratch)  # keeps the recordings out of the player's replays
        for name in args.case or cases:
            python = measure(cases[name], frames, False, home).python
            _, total, wall, renderer = measure(cases[name], max(frames // 5, 1), True, home)
            in_python = np.median(python), np.mean(python), np.percentile(python, 99.9)
            print(ROW.format(name, cases[name].bots, *in_python, np.median(total), np.mean(total), np.median(wall)))
    print(f"{args.map}, {args.size[0]}x{args.size[1]}, {renderer}")


if __name__ == "__main__":
    main()
