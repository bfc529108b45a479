"""The aim: smooth swings that miss a little and are corrected, on top of a late pursuit."""

import math
from functools import cache
from math import remainder, tau
from typing import Literal

from components.specs.hands import HandsSpec
from components.units import TICK, TICK_RATE, Point
from systems.ai.motor.rhythm import Rhythm

Focus = Literal["target", "anchor", "nothing"]

NEW_MARK = math.radians(14)  # a mark that moves this far in a tick is another mark
FITTS_WIDTH = math.radians(20)
RIGHT_ANGLE_DIFFICULTY = math.log(2 + tau / 4 / FITTS_WIDTH)
FLUFFED_THROW = math.radians(12)
THROW_SLACK = math.radians(1)
RUN_ON = 0.065  # share of a swing's size by which the mouse runs on in the tick after it
RUN_ON_FADE = 0.85  # what is left of that in each next tick
MOST_CIRCLING = math.radians(135)  # so that a correction never goes the long way
CIRCLING_SPEED = math.radians(850) * TICK  # on average, a tick
REST_TIME = 0.25  # seconds


@cache
def swing_shares(ticks: int) -> tuple[float, ...]:
    """The share of a minimum-jerk movement that falls in each of its ticks."""
    times = [tick / ticks for tick in range(ticks + 1)]
    done = [t**3 * (10 - 15 * t + 6 * t * t) for t in times]
    return tuple(done[tick + 1] - done[tick] for tick in range(ticks))


class Mouse:
    """Call one of `track`, `line_up` and `linger` each tick. Angles are in radians."""

    def __init__(self, spec: HandsSpec, rhythm: Rhythm) -> None:
        self.spec = spec
        self.rhythm = rhythm
        self.aim = 0.0
        self._ticks_left = 0  # of the swing
        self._shares: tuple[float, ...] = ()
        self._size = 0.0
        self._wait = 0  # ticks after the swing, before it starts another
        self._focus: Focus = "nothing"
        self._roving = False
        self._bearing = 0.0  # of the mark, in the last tick
        self._pursuit = 0.0  # the speed at which it follows the mark
        self._uptake = TICK / (TICK + spec.tracking_lag)
        self._way_round = 1 if rhythm.chance() < 0.5 else -1
        self._circles_from = tau / 2 - spec.circling * MOST_CIRCLING if spec.circling else math.inf
        self._near_enough = 2 * math.radians(spec.hook_error) + THROW_SLACK

    def swing_ticks(self, size: float) -> int:
        """By Fitts's law, time grows with the logarithm of distance."""
        difficulty = math.log(2 + abs(size) / FITTS_WIDTH) / RIGHT_ANGLE_DIFFICULTY
        return max(1, round(self.spec.flick_time * difficulty * TICK_RATE))

    def track(self, bearing: float) -> None:
        """Keeps after a target."""
        if self._turns_to("target", bearing, self._uptake) or not (self._ticks_left or self._wait):
            spec = self.spec
            gauss = self.rhythm.gauss
            size = remainder(bearing - self.aim, tau) * (1 + gauss(spec.overshoot, spec.scatter))
            self._swing(size + gauss(0, math.radians(spec.tremor)), spec.correction_time)
        self._move()

    def line_up(self, bearing: float, within: int) -> bool:
        """Aims at a wall, and says whether it is ready to throw. Only its own body moves, which it feels at once."""
        if self._turns_to("anchor", bearing, 1) or not (self._ticks_left or self._wait):
            spec = self.spec
            rhythm = self.rhythm
            error = FLUFFED_THROW if rhythm.chance() < spec.fluffs else math.radians(spec.hook_error)
            self._swing(remainder(bearing - self.aim, tau) + rhythm.gauss(0, error), spec.correction_time, within)
        self._move()
        return not self._ticks_left or abs(remainder(bearing - self.aim, tau)) <= self._near_enough

    def let_wander(self) -> bool:
        """Gives up any mark. Says whether it is time for a `glance`."""
        if self._focus != "nothing":
            self._focus = "nothing"
            self._wait = 0
        return not (self._ticks_left or self._wait)

    def glance(self, chief: Point, other: Point) -> None:
        """Starts to look roughly along the chief direction or the other one, or else rests."""
        spec = self.spec
        rhythm = self.rhythm
        self._roving = not self._roving and rhythm.chance() < spec.roving
        x, y = other if self._roving else chief
        if rhythm.chance() < spec.rest or not (x or y):
            self._size = 0.0
            self._wait = rhythm.wait(REST_TIME)
        else:
            size = remainder(math.atan2(y, x) - self.aim, tau)
            self._swing(size * (1 + rhythm.gauss(0, spec.scatter)), spec.glance_time)

    def linger(self) -> None:
        """Lets the last swing run on a little."""
        if not self._ticks_left:
            self._size *= RUN_ON_FADE
            self.aim += self._size * RUN_ON
        self._move()

    def _turns_to(self, focus: Focus, bearing: float, uptake: float) -> bool:
        """Whether the mark is a new one. An old one is pursued."""
        drift = remainder(bearing - self._bearing, tau)
        self._bearing = bearing
        if focus != self._focus or not -NEW_MARK < drift < NEW_MARK:
            self._focus = focus
            self._pursuit = 0.0
            return True
        self._pursuit += (drift - self._pursuit) * uptake
        self.aim += self._pursuit
        return False

    def _swing(self, size: float, then_wait: float, within: float = math.inf) -> None:
        """A wide swing against its habit goes the long way round, if that can be done `within` so many ticks."""
        self._size = size
        self._ticks_left = self.swing_ticks(size)
        self._wait = self.rhythm.wait(then_wait)
        if size * self._way_round < -self._circles_from:
            long_way = size + tau * self._way_round
            ticks = max(1, round(abs(long_way) / CIRCLING_SPEED))
            if ticks <= within:
                self._size = long_way
                self._ticks_left = ticks
        self._shares = swing_shares(self._ticks_left)

    def _move(self) -> None:
        if self._ticks_left:
            self.aim += self._size * self._shares[-self._ticks_left]
            self._ticks_left -= 1
        elif self._wait:
            self._wait -= 1
