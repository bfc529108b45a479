"""A frame of the real match screen, with bots, HUD, recording and sound, at 1280x720."""

import time
from statistics import fmean, median
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from components.config import Rules
from game.client.practice.plan import PracticePlan
from game.client.shell.settings import QUALITIES, Quality
from tools.bench.client import FRAME, SETTLING_FRAMES, in_game, practise
from tools.bench.figures import Figure, Findings, attempt
from tools.bench.maps import BenchMap
from tools.bench.run import BenchRun

if TYPE_CHECKING:
    from game.client.shell.app import App


class FrameTimes(NamedTuple):
    """Milliseconds for each frame."""

    python: list[float]  # the main thread's CPU
    total: list[float]  # the whole process's CPU
    clock: list[float]
    renderer: str


def with_grenades(rules: Rules) -> Rules:
    """Everyone has a launcher that never runs out, and nothing else."""
    launcher = rules.weapons["grenade"].model_copy(update={"ammo": 0})
    weapons = dict.fromkeys(rules.weapons, launcher)
    return rules.with_mode(weapons=("grenade",)).model_copy(update={"weapons": weapons})


def time_frames(rules: Rules, bots: int, frames: int, drawn: bool = False, quality: Quality = "default") -> FrameTimes:
    def run_frame(app: "App") -> None:
        app.window.run_frame(FRAME)
        if drawn:
            app.window.ctx.finish()

    def script(app: "App") -> FrameTimes:
        seats = (app.content.seat("regular"),) * bots
        practise(app, PracticePlan(rules, seats, "spectate", seed=1))
        for _ in range(SETTLING_FRAMES):
            run_frame(app)
        times = FrameTimes([], [], [], app.window.ctx.info.RENDERER)
        for _ in range(frames):
            python = time.thread_time()
            total = time.process_time()
            clock = time.perf_counter()
            run_frame(app)
            times.python.append(1000 * (time.thread_time() - python))
            times.total.append(1000 * (time.process_time() - total))
            times.clock.append(1000 * (time.perf_counter() - clock))
        return times

    return in_game(script, drawn, quality)


def _usual_match(run: BenchRun, map: BenchMap) -> Figure:
    times = run.in_subprocess(time_frames, map.rules(), bots=8, frames=run.count(1200))
    return Figure(f"Python, 8 bots, {map}: median", median(times.python), "ms")


def _grenade_fight(run: BenchRun) -> Findings:
    frames = run.count(10_000)
    times = run.in_subprocess(time_frames, with_grenades(run.shipped.rules()), bots=16, frames=frames)
    label = "Python, 16 bots with grenades"
    slow = float(np.percentile(times.python, 99.9))
    slow_by_the_clock = float(np.percentile(times.clock, 99.9))
    yield Figure(f"{label}: median", median(times.python), "ms")
    yield Figure(f"{label}: 99.9th percentile of {frames:,}", slow, "ms")
    yield Figure(f"{label}: the same by the clock", slow_by_the_clock, "ms")
    yield Figure(f"{label}: slowest", max(times.python), "ms")


def _beside_teeworlds(run: BenchRun, ours: float) -> Findings:
    theirs = run.teeworlds.frame_cpu_ms
    yield Figure("Teeworlds: total CPU, one player: mean", theirs, "ms")
    yield Figure("Default quality against Teeworlds", ours / theirs, "times")


def _fully_drawn(run: BenchRun) -> Findings:
    rules = run.shipped.rules()
    totals = {}
    for quality in QUALITIES:
        times = run.in_subprocess(time_frames, rules, bots=8, frames=run.count(300), drawn=True, quality=quality)
        totals[quality] = fmean(times.total)
        renderer, _, _ = times.renderer.partition(" (")
        label = f"8 bots, {quality} quality, {renderer}"
        yield Figure(f"Total CPU, {label}: mean", totals[quality], "ms")
        yield Figure(f"By the clock, {label}: median", median(times.clock), "ms")
    yield from attempt("Teeworlds", lambda: _beside_teeworlds(run, totals["default"]))


def figures(run: BenchRun) -> Findings:
    for map in (run.shipped, run.large, *run.given):
        yield _usual_match(run, map)
    yield from _grenade_fight(run)
    yield from _fully_drawn(run)
