"""Matches of `regular` bots with no window."""

import time
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from components.units import TICK
from game.headless.simulation import headless, simulate
from tools.bench.figures import Figure, Findings
from tools.bench.maps import BenchMap
from tools.bench.run import BenchRun
from tools.bench.timed_commands import time_godash


class SimTiming(NamedTuple):
    speed: float  # times real time, as `godash sim` reports it
    slow_tick: float  # the CPU milliseconds that 99% of ticks stay under


def _play(map: BenchMap, bots: int, seconds: int, seed: int) -> SimTiming:
    endless = map.match("regular", bots)
    config = headless(replace(endless, rules=endless.rules.with_mode(time_limit=seconds)))
    stamps = []
    result = simulate(config, seed, [lambda _: stamps.append(time.thread_time())])
    return SimTiming(
        speed=result["ticks"] * TICK / result["wall_seconds"],
        slow_tick=1000 * float(np.percentile(np.diff(stamps), 99)),
    )


def figures(run: BenchRun) -> Findings:
    seconds = run.count(120)
    for map in run.maps:
        four = _play(map, bots=4, seconds=seconds, seed=run.seed)
        yield Figure(f"{map}: 4 bots", four.speed, "x real time")
        sixteen = _play(map, bots=16, seconds=run.count(30), seed=run.seed)
        yield Figure(f"{map}: cost of 16 bots against 4", four.speed / sixteen.speed, "times")
        yield Figure(f"{map}: a tick of 16 bots, 99th percentile", sixteen.slow_tick, "ms")
    whole = time_godash("sim", "--seconds", seconds, "--seed", 1)
    yield Figure(f"The whole command, {seconds} s of play", whole.seconds, "s")
