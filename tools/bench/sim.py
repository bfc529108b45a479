"""Matches of `regular` bots with no window."""

import time
from dataclasses import replace

import numpy as np

from components.units import TICK
from game.headless.simulation import headless, simulate
from tools.bench.figures import Figure, Findings
from tools.bench.maps import SMALL, BenchMap
from tools.bench.run import BenchRun, godash


def _play(map: BenchMap, bots: int, seconds: int, seed: int) -> tuple[float, float]:
    """Times real time, as `godash sim` reports it, and the CPU milliseconds that 99% of ticks stay under."""
    config = map.match("regular", bots)
    stamps = []
    config = headless(replace(config, rules=config.rules.with_mode(time_limit=seconds)))
    result = simulate(config, seed, [lambda _: stamps.append(time.thread_time())])
    return result["ticks"] * TICK / result["wall_seconds"], 1000 * float(np.percentile(np.diff(stamps), 99))


def figures(run: BenchRun) -> Findings:
    for map in run.maps:
        four, _ = _play(map, 4, run.count(120), run.seed)
        yield Figure(f"{map}: 4 bots", four, "x real time", at_least=100 if map.within(SMALL) else None)
        sixteen, slow_tick = _play(map, 16, run.count(30), run.seed)
        yield Figure(f"{map}: cost of 16 bots against 4", four / sixteen, "times", at_most=5)
        yield Figure(f"{map}: a tick of 16 bots, 99th percentile", slow_tick, "ms", at_most=5)
    seconds = run.count(120)
    yield Figure(f"The whole command, {seconds} s of play", godash("sim", "--seconds", seconds, "--seed", 1)[0], "s")
