"""Bursts of particles. A burst is written once; particle.vert moves it from then on."""

import math
import random
import struct
from collections import deque
from dataclasses import dataclass
from functools import cache

from game.client.scene.colours import Tint, tint
from game.client.scene.gpu import Batch

MAX_BURSTS = 256
VARIANTS = 4

_particle = struct.Struct("16f").pack
_burst = struct.Struct("8f").pack


@dataclass(frozen=True, slots=True)
class Spray:
    """Like particles. Each has from half to all of `speed`, and about the `life` and `size` given."""

    count: int
    life: float
    size: float
    end_size: float = 0.0
    speed: float = 0.0
    heading: float = 0.0  # degrees from the burst's direction
    fan: float = 360.0
    drag: float = 6.0
    gravity: float = 0.0
    streak: float = 0.0  # seconds of travel drawn behind it
    ring: float = 0.0  # share of the radius that is filled at first; 0 for a disc
    start: float = 0.0  # tiles from the middle
    delay: float = 0.0
    colour: str = ""  # else the burst's
    opacity: float = 1.0


class Burst:
    def __init__(self, *sprays: Spray) -> None:
        self.sprays = sprays
        self.life = max(spray.life + spray.delay for spray in sprays)


@cache
def _variants(burst: Burst, density: float) -> list[list[bytes]]:
    rng = random.Random(len(burst.sprays))

    def particles(spray: Spray) -> list[bytes]:
        count = math.ceil(spray.count * density) if spray.count > 1 else 1
        rows = []
        for index in range(count):
            share, vary = ((index + rng.random()) / count - 0.5, rng.uniform) if spray.count > 1 else (0, max)
            size = vary(0.6, 1)
            flight = (math.radians(spray.heading + spray.fan * share), spray.speed * vary(0.5, 1))
            timing = (spray.life * vary(0.65, 1), spray.delay, spray.gravity, spray.drag)
            form = (spray.size * size, spray.end_size * size, spray.streak, spray.ring, spray.start, not spray.colour)
            rows.append(_particle(*flight, *timing, *form, *tint(spray.colour or "#ffffff"), spray.opacity))
        return rows

    # Joining on the burst's own figures then ends every row with them.
    return [[*(row for spray in burst.sprays for row in particles(spray)), b""] for _ in range(VARIANTS)]


class Particles:
    def __init__(self, batch: Batch, density: float) -> None:
        self._batch = batch
        self._density = density
        self._live: deque[tuple[float, bytes]] = deque(maxlen=MAX_BURSTS)
        self._emitted = 0
        self._refresh_at = math.inf

    def __len__(self) -> int:
        return len(self._live)

    def emit(
        self, burst: Burst, now: float, x: float, y: float, angle: float = 0, colour: Tint = (1, 1, 1), size: float = 1
    ) -> None:
        self._emitted += 1
        rows = _variants(burst, self._density)[self._emitted % VARIANTS]
        self._live.append((now + burst.life, _burst(x, y, now, angle, *colour, size).join(rows)))
        self._refresh_at = -math.inf

    def clear(self) -> None:
        self._live.clear()
        self._refresh_at = -math.inf

    def draw(self, now: float) -> None:
        if now >= self._refresh_at:
            self._live = deque([burst for burst in self._live if burst[0] > now], MAX_BURSTS)
            self._batch.load_packed([rows for _, rows in self._live])
            self._refresh_at = now + 0.25 if self._live else math.inf  # dead particles draw nothing meanwhile
        self._batch.draw()
