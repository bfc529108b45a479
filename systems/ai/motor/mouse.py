"""The aim: smooth swings that miss a little and are corrected, on top of a late pursuit."""

import math
from functools import cache
from math import remainder, tau
from typing import Literal

from components.specs.hands import HandsSpec
from components.units import TICK, TICK_RATE
from systems.ai.motor.rhythm import Rhythm

Focus = Literal["target", "anchor", "way", "nothing"]

NEW_MARK = math.radians(14)  # a mark that moves this far in a tick is another mark
FITTS_WIDTH = math.radians(20)
RIGHT_ANGLE_DIFFICULTY = math.log(2 + tau / 4 / FITTS_WIDTH)
FLUFFED_THROW = math.radians(12)
BEND = 0.5  # share of a swing
THROW_SLACK = math.radians(1)


@cache
def swing_shares(ticks: int) -> tuple[float, ...]:
    """The share of a minimum-jerk movement that falls in each of its ticks."""
    times = [tick / ticks for tick in range(ticks + 1)]
    done = [t**3 * (10 - 15 * t + 6 * t * t) for t in times]
    return tuple(done[tick + 1] - done[tick] for tick in range(ticks))


class Mouse:
    """Call one of `track`, `line_up`, `look` and `watch` each tick. Angles are in radians."""

    def __init__(self, spec: HandsSpec, rhythm: Rhythm) -> None:
        self.spec = spec
        self.rhythm = rhythm
        self.aim = 0.0
        self._ticks_left = 0  # of the swing
        self._shares: tuple[float, ...] = ()
        self._size = 0.0
        self._wait = 0  # ticks after the swing, before it starts another
        self._focus: Focus = "nothing"
        self._bearing = 0.0  # of the mark, in the last tick
        self._drift = 0.0  # of that bearing, from the tick before
        self._pursuit = 0.0  # the speed at which it follows the mark
        self._uptake = TICK / (TICK + spec.tracking_lag)
        self._behind = 0.0  # how far a hand that is not corrected would have fallen behind its target
        self._still_behind = spec.correction_time / (TICK + spec.correction_time)  # the share of that, a tick later
        self._near_enough = 2 * math.radians(spec.hook_error) + THROW_SLACK

    def swing_ticks(self, size: float) -> int:
        """By Fitts's law, time grows with the logarithm of distance."""
        difficulty = math.log(2 + abs(size) / FITTS_WIDTH) / RIGHT_ANGLE_DIFFICULTY
        return max(1, round(self.spec.flick_time * difficulty * TICK_RATE))

    def track(self, bearing: float) -> None:
        """Keeps after a target."""
        is_new = self._turns_to("target", bearing, self._uptake)
        self.aim += self._pursuit
        if is_new or not (self._ticks_left or self._wait):
            size = remainder(bearing - self.aim, tau)
            self._swing(size + self._miss(size))
        self._move()

    def line_up(self, bearing: float) -> bool:
        """Aims at a wall, and says whether it is ready to throw. Only its own body moves, which it feels at once."""
        is_new = self._turns_to("anchor", bearing, 1)
        self.aim += self._pursuit
        if is_new or not (self._ticks_left or self._wait):
            spec = self.spec
            rhythm = self.rhythm
            error = FLUFFED_THROW if rhythm.chance() < spec.fluffs else math.radians(spec.hook_error)
            self._swing(remainder(bearing - self.aim, tau) + rhythm.gauss(0, error))
        self._move()
        return not self._ticks_left or abs(remainder(bearing - self.aim, tau)) <= self._near_enough

    def look(self, bearing: float) -> None:
        """Swings that way, with nothing to hit."""
        if self._focus != "way" or not (self._ticks_left or self._wait):
            self._focus = "way"
            self._swing(remainder(bearing - self.aim, tau))
        self._move()

    def place(self, aim: float) -> None:
        """Puts the aim where something else has chosen."""
        self.aim = aim
        self._ticks_left = 0
        self._wait = 0

    def rest(self) -> None:
        self._focus = "nothing"

    def watch(self, bearing: float | None) -> None:
        """While the aim is `place`d, the eye keeps after any target."""
        if bearing is None:
            self._focus = "nothing"
            return
        if self._turns_to("target", bearing, self._uptake):
            self._behind = 0.0
        else:
            self._behind = (self._behind + self._drift - self._pursuit) * self._still_behind

    def steer_swing(self, start: float, care: float) -> None:
        """Makes the swing from there to where it was `place`d one at the target that it `watch`es.

        The hand bends it toward the mark, the more the longer the swing and the greater its `care`, and then misses.
        """
        size = remainder(self.aim - start, tau)
        most = BEND * abs(size) + care
        off = remainder(self._bearing - self._behind - self.aim, tau)
        self.aim += max(-most, min(off, most)) + self._miss(size)

    def _miss(self, size: float) -> float:
        spec = self.spec
        gauss = self.rhythm.gauss
        return size * gauss(spec.overshoot, spec.scatter) + gauss(0, math.radians(spec.tremor))

    def _turns_to(self, focus: Focus, bearing: float, uptake: float) -> bool:
        """Whether the mark is a new one. The speed of an old one is taken up."""
        drift = remainder(bearing - self._bearing, tau)
        self._drift = drift
        self._bearing = bearing
        if focus != self._focus or not -NEW_MARK < drift < NEW_MARK:
            self._focus = focus
            self._pursuit = 0.0
            return True
        self._pursuit += (drift - self._pursuit) * uptake
        return False

    def _swing(self, size: float) -> None:
        self._size = size
        self._ticks_left = self.swing_ticks(size)
        self._wait = self.rhythm.wait(self.spec.correction_time)
        self._shares = swing_shares(self._ticks_left)

    def _move(self) -> None:
        if self._ticks_left:
            self.aim += self._size * self._shares[-self._ticks_left]
            self._ticks_left -= 1
        elif self._wait:
            self._wait -= 1
