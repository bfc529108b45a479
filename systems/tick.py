"""What every system is handed: the time, the arena, chance, the work allowed, and somewhere to say what happened."""

import random

from components.events import Event
from components.snapshot import Phase, Snapshot
from components.units import ticks
from systems.arena import Arena
from systems.space import Space
from systems.workload import Workload


class Tick:
    snapshot: Snapshot  # of the tick before this one

    def __init__(self, arena: Arena, seed: int, is_forecast: bool = False) -> None:
        self.is_forecast = is_forecast  # as of a client's own shots, which leave nothing behind
        self.now = 0
        self.starts_at = ticks(arena.rules.mode.countdown)
        self.phase: Phase = "countdown" if self.starts_at else "playing"
        self.arena = arena
        self.space = Space(arena.layout.terrain)
        self.random = random.Random(seed)
        self.work = Workload()
        self.events: list[Event] = []

    @property
    def in_play(self) -> bool:
        return self.phase not in ("countdown", "over")

    def emit(self, event: Event) -> None:
        self.events.append(event)
