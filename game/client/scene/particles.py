"""Bursts of particles. A burst is written once; particle.vert moves it from then on."""

import math
import random
import struct
from collections import deque
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from game.client.scene.batch import Batch
from game.client.scene.colours import WHITE, Tint, tint

MAX_BURSTS = 256
VARIANTS = 4
SWEEP_EVERY = 0.25  # seconds between removals of ended bursts, which draw nothing meanwhile

_pack_particle = struct.Struct("16f").pack
_pack_row_end = struct.Struct("8f").pack


@dataclass(frozen=True, slots=True)
class Spray:
    """Particles of one kind. Each has from half to all of `speed`, and about the `life` and `size` given."""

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
    """Sprays that go off together."""

    def __init__(self, *sprays: Spray) -> None:
        self.sprays = sprays
        self.life = max(spray.life + spray.delay for spray in sprays)


def _particle_row(spray: Spray, across: float, size: float, speed: float, life: float) -> bytes:
    """`across` is its place in the fan, from -0.5 to 0.5. The rest are shares of the spray's figures."""
    flight = (math.radians(spray.heading + spray.fan * across), spray.speed * speed)
    timing = (spray.life * life, spray.delay, spray.gravity, spray.drag)
    form = (spray.size * size, spray.end_size * size, spray.streak, spray.ring, spray.start)
    takes_burst_colour = not spray.colour
    own_colour = tint(spray.colour) if spray.colour else WHITE
    return _pack_particle(*flight, *timing, *form, takes_burst_colour, *own_colour, spray.opacity)


def _spray_rows(spray: Spray, density: float, rng: random.Random) -> list[bytes]:
    """A lone particle, such as a ring, is exactly as given."""
    if spray.count == 1:
        return [_particle_row(spray, across=0, size=1, speed=1, life=1)]
    count = math.ceil(spray.count * density)
    rows = []
    for index in range(count):
        across = (index + rng.random()) / count - 0.5
        size = rng.uniform(0.6, 1)
        speed = rng.uniform(0.5, 1)
        life = rng.uniform(0.65, 1)
        rows.append(_particle_row(spray, across, size, speed, life))
    return rows


@cache
def _variants(burst: Burst, density: float) -> list[list[bytes]]:
    """A few ways for the burst to look. Each row lacks its end, which says where and when the burst is."""
    rng = random.Random(len(burst.sprays))
    variants = []
    for _ in range(VARIANTS):
        variants.append([row for spray in burst.sprays for row in _spray_rows(spray, density, rng)])
    return variants


class LiveBurst(NamedTuple):
    ends_at: float
    rows: bytes


class Particles:
    def __init__(self, batch: Batch, density: float) -> None:
        self._batch = batch
        self._density = density
        self._live: deque[LiveBurst] = deque(maxlen=MAX_BURSTS)
        self._emitted = 0
        self._refresh_at = math.inf

    def emit(
        self, burst: Burst, now: float, x: float, y: float, angle: float = 0, colour: Tint = WHITE, size: float = 1
    ) -> None:
        self._emitted += 1
        rows = _variants(burst, self._density)[self._emitted % VARIANTS]
        row_end = _pack_row_end(x, y, now, angle, *colour, size)
        self._live.append(LiveBurst(now + burst.life, row_end.join(rows) + row_end))
        self._refresh_at = -math.inf

    def clear(self) -> None:
        self._live.clear()
        self._refresh_at = -math.inf

    def draw(self, now: float) -> None:
        if now >= self._refresh_at:
            self._live = deque([burst for burst in self._live if burst.ends_at > now], MAX_BURSTS)
            self._batch.load_packed([burst.rows for burst in self._live])
            self._refresh_at = now + SWEEP_EVERY if self._live else math.inf
        self._batch.draw()
