"""Stand-ins for someone who presses keys at random, and takes no notice of the match."""

import random

from components.command import AIM_STEPS, Command, counted
from components.snapshot import Snapshot
from components.units import ticks


class Masher:
    """Every so often, draws afresh which keys are down, each with the chance `busy`, and where it aims."""

    def __init__(self, seed: int, seconds: float, busy: float) -> None:
        self._chance = random.Random(seed)
        self._seconds = seconds
        self._busy = busy
        self._next_at = 0
        self._command = Command()

    def __call__(self, snapshot: Snapshot, player: int) -> Command:
        if snapshot.tick >= self._next_at:
            self._next_at = snapshot.tick + ticks(self._seconds * self._chance.uniform(0.5, 1.5))
            self._command = self._drawn(self._command)
        return self._command

    def _drawn(self, last: Command) -> Command:
        def held() -> bool:
            return self._chance.random() < self._busy

        return Command(
            move=self._chance.choice((-1, 0, 1)),
            up=held(),
            down=held(),
            jump=counted(last.jump, held()),
            dash=counted(last.dash, held()),
            hook=counted(last.hook, held()),
            fire=counted(last.fire, held()),
            aim=self._chance.randrange(AIM_STEPS),
        )
