"""The aim: smooth swings that miss a little and are corrected, on top of a late pursuit."""

import math
from functools import cache
from math import remainder, tau

from components.specs.hands import HandsSpec
from components.units import TICK, TICK_RATE
from systems.ai.motor.rhythm import Rhythm

TARGET, HOOK, NOTHING = range(3)
NEW_MARK = math.radians(14)  # a mark that moves this far in a tick is another mark
FITTS_WIDTH = math.radians(20)
LOOSE_GLANCE = math.radians(14)
REST_GLANCES = 2


@cache
def swing_shares(ticks: int) -> tuple[float, ...]:
    """The share of a minimum-jerk movement that falls in each of its ticks."""
    done = [t**3 * (10 - 15 * t + 6 * t * t) for t in (tick / ticks for tick in range(ticks + 1))]
    return tuple(done[tick + 1] - done[tick] for tick in range(ticks))


class Mouse:
    """Call one of `track`, `place` and `glance` each tick. Angles are in radians."""

    def __init__(self, spec: HandsSpec, rhythm: Rhythm) -> None:
        self.spec, self.rhythm = spec, rhythm
        self.aim = 0.0
        self.left = 0  # ticks of the swing still to come
        self._shares: tuple[float, ...] = ()
        self._size = 0.0
        self._wait = 0
        self._focus = NOTHING
        self._bearing = 0.0
        self._pursuit = 0.0
        self._uptake = TICK / (TICK + spec.tracking_lag)

    def swing_ticks(self, size: float) -> int:
        """By Fitts's law, time grows with the logarithm of distance."""
        difficulty = math.log(2 + abs(size) / FITTS_WIDTH) / math.log(2 + tau / 4 / FITTS_WIDTH)
        return max(1, round(self.spec.flick_time * difficulty * TICK_RATE))

    def track(self, bearing: float) -> None:
        """Keeps after a target."""
        if self._turns_to(TARGET, bearing, self._uptake) or not (self.left or self._wait):
            spec, gauss = self.spec, self.rhythm.gauss
            size = remainder(bearing - self.aim, tau)
            self._swing(size * (1 + gauss(spec.overshoot, spec.scatter)) + gauss(0, math.radians(spec.tremor)))
            self._wait = self.rhythm.wait(spec.correction_time)
        self._move()

    def place(self, bearing: float, within: int) -> None:
        """Lines up a throw at a wall. Only its own body moves, which it feels without delay."""
        if self._turns_to(HOOK, bearing, 1) or not (self.left or self._wait):
            spec, rhythm = self.spec, self.rhythm
            error = rhythm.gauss(0, math.radians(spec.hook_error))
            self._swing(remainder(bearing - self.aim, tau) + error, within)
            self._wait = rhythm.wait(spec.correction_time)
        self._move()

    def glance(self, bearing: float) -> None:
        """Looks roughly that way now and then, or rests."""
        if self._focus != NOTHING:
            self._focus, self._pursuit = NOTHING, 0.0
        if not (self.left or self._wait):
            spec, rhythm = self.spec, self.rhythm
            self._wait = rhythm.wait(spec.glance_time)
            if rhythm.chance() < spec.rest:
                self._wait *= REST_GLANCES
            else:
                self._swing(remainder(bearing - self.aim, tau) * (1 + rhythm.gauss(0, spec.scatter)))
        self._move()

    def _turns_to(self, focus: int, bearing: float, uptake: float) -> bool:
        """Whether the mark is a new one. An old one is pursued."""
        drift = remainder(bearing - self._bearing, tau)
        new = focus != self._focus or abs(drift) > NEW_MARK
        self._focus, self._bearing = focus, bearing
        self._pursuit = 0.0 if new else self._pursuit + (drift - self._pursuit) * uptake
        self.aim += self._pursuit
        return new

    def _swing(self, size: float, within: int = 0) -> None:
        self._size, self.left = size, self.swing_ticks(size)
        self._shares = swing_shares(self.left)

    def _move(self) -> None:
        if self.left:
            self.aim += self._size * self._shares[-self.left]
            self.left -= 1
        elif self._wait:
            self._wait -= 1
