"""A frame of the real match screen, with bots, HUD, recording and sound, at 1280x720."""

import time
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from components.config import Rules
from game.client.practice.plan import PracticePlan
from game.client.shell.settings import Quality
from tools.bench.client import FRAME, in_game, practise
from tools.bench.figures import Figure, Findings, attempt
from tools.bench.maps import BenchMap
from tools.bench.run import BenchRun

if TYPE_CHECKING:
    from game.client.shell.app import App

SETTLING_FRAMES = 60
TOTAL_TARGETS: dict[Quality, float | None] = {"default": 18, "low": 12.5, "high": None}


class Frames(NamedTuple):
    """Milliseconds for each frame."""

    python: list[float]
    total: list[float]
    clock: list[float]
    renderer: str


def with_grenades(rules: Rules) -> Rules:
    """Everyone has a launcher that never runs out, and nothing else."""
    launcher = rules.weapons["grenade"].model_copy(update={"ammo": 0})
    return rules.with_mode(weapons=("grenade",)).model_copy(update={"weapons": dict.fromkeys(rules.weapons, launcher)})


def play(rules: Rules, bots: int, frames: int, drawn: bool = False, quality: Quality = "default") -> Frames:
    def script(app: "App") -> Frames:
        practise(app, PracticePlan(rules, (app.content.seat("regular"),) * bots, "spectate", seed=1))
        clocks = (time.thread_time, time.process_time, time.perf_counter)
        laps = np.empty((frames, 3))
        for frame in range(-SETTLING_FRAMES, frames):
            start = [clock() for clock in clocks]
            app.window.run_frame(FRAME)
            if drawn:
                app.window.ctx.finish()
            laps[max(frame, 0)] = [clock() - then for clock, then in zip(clocks, start, strict=True)]
        python, total, clock = (1000 * laps.T).tolist()
        return Frames(python, total, clock, app.window.ctx.info.RENDERER)

    return in_game(script, drawn, quality)


def _usual(run: BenchRun, map: BenchMap) -> Figure:
    python = run.in_subprocess(play, map.rules(), 8, run.count(1200)).python
    return Figure(f"Python, 8 bots, {map}: median", float(np.median(python)), "ms", at_most=3)


def _grenade_fight(run: BenchRun) -> Iterator[Figure]:
    frames = run.in_subprocess(play, with_grenades(run.shipped.rules()), 16, run.count(10_000))
    label = "Python, 16 bots with grenades"
    of = f"of {len(frames.python):,}"
    yield Figure(f"{label}: median", float(np.median(frames.python)), "ms", at_most=3)
    yield Figure(f"{label}: 99.9th percentile {of}", float(np.percentile(frames.python, 99.9)), "ms", at_most=8)
    yield Figure(f"{label}: the same by the clock", float(np.percentile(frames.clock, 99.9)), "ms")
    yield Figure(f"{label}: slowest", max(frames.python), "ms")


def figures(run: BenchRun) -> Findings:
    for map in (run.shipped, run.large, *run.given):
        yield _usual(run, map)
    yield from _grenade_fight(run)
    totals = {}
    for quality, target in TOTAL_TARGETS.items():
        frames = run.in_subprocess(play, run.shipped.rules(), 8, run.count(300), True, quality)
        totals[quality] = float(np.mean(frames.total))
        label = f"8 bots, {quality} quality, {frames.renderer.split(' (')[0]}"
        yield Figure(f"Total CPU, {label}: mean", totals[quality], "ms", at_most=target)
        yield Figure(f"By the clock, {label}: median", float(np.median(frames.clock)), "ms")

    def beside_teeworlds() -> Iterator[Figure]:
        yield Figure("Teeworlds: total CPU, one player: mean", theirs := run.teeworlds.frame_cpu_ms, "ms")
        yield Figure("Default quality against Teeworlds", totals["default"] / theirs, "times", at_most=0.5)

    yield from attempt("Teeworlds", beside_teeworlds)
