"""Human waits: usually near their mark, now and then much longer."""

import math
from random import Random

from components.units import TICK_RATE

LONGEST = 4  # times the usual wait


class Rhythm:
    """The one source of chance in a pair of hands."""

    def __init__(self, unevenness: float, seed: int) -> None:
        source = Random(f"hands {seed}")
        self.chance = source.random
        self.gauss = source.gauss
        self.unevenness = unevenness

    def wait(self, usual: float, spread: float = 1) -> int:
        """Ticks, drawn from a log-normal distribution whose median is `usual` seconds."""
        stretch = min(math.exp(self.gauss(0, self.unevenness * spread)), LONGEST)
        return int(usual * stretch * TICK_RATE + self.chance())
