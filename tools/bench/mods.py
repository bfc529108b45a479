"""Mods that ask for all the work they may, each played by a full match of bots with their triggers held down."""

import gc
import time
from collections.abc import Iterator

import numpy as np

from components.autopilot import Autopilot, CommandSource
from components.command import Command
from components.config import MatchConfig
from components.snapshot import Snapshot
from components.units import TICK, ticks
from game.match import Match
from systems.world import query
from tools.bench.figures import Figure, Findings
from tools.bench.run import BenchRun
from tools.bench.worst_mods import WORST_MODS, worst_match


class _TriggerHeld:
    """A bot spares its shots, and a person need not."""

    def __init__(self, bot: CommandSource) -> None:
        self._bot = bot
        self.voice = bot.voice

    def act(self, snapshot: Snapshot) -> Command:
        return self._bot.act(snapshot)._replace(fire=1)


def with_triggers_held(config: MatchConfig, seed: int) -> Match:
    match = Match(config, seed)
    for _, autopilot in query(Autopilot):
        autopilot.driver = _TriggerHeld(autopilot.driver)
    return match


def _seconds_of_ticks(match: Match, count: int) -> Iterator[float]:
    for _ in range(count):
        began = time.thread_time()
        match.step()
        yield time.thread_time() - began


def figures(run: BenchRun) -> Findings:
    speeds = []
    slow_tick = 0.0
    for name, files in WORST_MODS.items():
        with with_triggers_held(worst_match(files(), run.new_folder()), run.seed) as match:
            gc.collect()
            gc.freeze()  # as the game and the server do
            seconds = list(_seconds_of_ticks(match, run.count(ticks(4))))
            gc.unfreeze()
        speeds.append(len(seconds) * TICK / sum(seconds))
        slow_tick = max(slow_tick, float(np.percentile(seconds, 99)))
        yield Figure(name.capitalize(), speeds[-1], "x real time")
    yield Figure("The worst of them", min(speeds), "x real time")
    yield Figure("A tick of the least even, 99th percentile", 1000 * slow_tick, "ms")
