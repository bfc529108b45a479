"""How far behind the match a bot's eyes are."""

import math
from random import Random

from components.specs.senses import SensesSpec
from components.units import TICK_RATE, ticks

# Times the mean reaction.
QUICKEST = 0.6
SLOWEST = 3.0
ATTENTION_SPAN = 40  # ticks for which one draw holds


def turn_ticks(spec: SensesSpec) -> int:
    return max(1, ticks(spec.turn))


class Reaction:
    """A floor that nobody beats plus a log-normal part, which gives people's long tail of slow reactions."""

    def __init__(self, spec: SensesSpec, seed: int) -> None:
        self._draw = Random(f"reaction {seed}").lognormvariate
        self._mean = spec.reaction * TICK_RATE
        self._sigma = math.sqrt(math.log(1 + (spec.reaction_spread / (1 - QUICKEST)) ** 2))
        # An event also waits for the next turn, and then a tick for the command to act.
        self._wait = (turn_ticks(spec) + 1) / 2
        self._delay = 0
        self._holds_until = 0

    def delay(self, now: int) -> int:
        """In ticks."""
        if now >= self._holds_until:
            slowness = QUICKEST + (1 - QUICKEST) * self._draw(-(self._sigma**2) / 2, self._sigma)
            self._delay = max(0, round(self._mean * min(slowness, SLOWEST) - self._wait))
            self._holds_until = now + ATTENTION_SPAN
        return self._delay
