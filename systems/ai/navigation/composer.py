"""Writes compound moves, timed from the tuning and knowing nothing of any map."""

import math
import random
from collections.abc import Iterator
from typing import NamedTuple

from components.specs.movement import TuningSpec
from components.units import ticks
from systems.ai.navigation.plans import DASH, DROP, HOOK, JUMP, PATIENT, RUN, SWIM

LONGEST_SEGMENT = 600  # ticks
STROKES = (ticks(0.35), ticks(0.7))  # how long a swim in one direction lasts
RIDE_WAITS = (0.3, 0.6, 0.9, 1.2, 1.5, 1.8, 2.2, 2.7)  # against the rise of a jump
# Sideways and upward. The likelier ones stand twice.
DASH_WAYS = ((1, 0), (1, 0), (1, 1), (1, 1), (0, 1), (1, -1), (0, -1))


class Segment(NamedTuple):
    """A row of plans.SEGMENT."""

    kind: int
    move: int
    vertical: int
    ticks: int
    x: float
    y: float
    angle: float


Move = list[Segment]


def segment(kind: int, move: int, duration: float, vertical: int = 0, degrees: float = 0) -> Segment:
    whole_ticks = min(max(round(duration), 1), LONGEST_SEGMENT)
    return Segment(kind, move, vertical, whole_ticks, math.nan, math.nan, math.radians(degrees))


def run(move: int, duration: float = 1) -> Segment:
    return segment(RUN, move, duration)


def drop(move: int, duration: float) -> Segment:
    return segment(DROP, move, duration)


def jump(move: int, duration: float = 1) -> Segment:
    return segment(JUMP, move, duration)


def dash(move: int, vertical: int, duration: float) -> Segment:
    return segment(DASH, move, duration, vertical)


def hook(move: int, degrees: float, duration: float = 1) -> Segment:
    return segment(HOOK, move, duration, degrees=degrees)


class MoveComposer:
    """Writes moves to the right. One that ends with the hook reels in and hangs; any other flies on until it lands."""

    def __init__(self, tuning: TuningSpec) -> None:
        self.tuning = tuning
        self.chance = random.Random(0)
        # In ticks: to the top of a jump and of an air jump, a dash, reeling in a whole rope, and running a tile.
        self.rise = max(ticks(tuning.jump_speed / tuning.gravity), 4)
        self.air_rise = max(ticks(tuning.air_jump_speed / tuning.gravity), 4)
        self.burst = ticks(tuning.dash_time)
        self.reel = max(ticks(min(tuning.hook_length / tuning.hook_pull_speed, 2)), 10)
        self.stride = ticks(1 / tuning.run_speed) + min(ticks(tuning.run_speed / tuning.run_acceleration), 20)
        self.to_edge = run(1, self.stride - 2)

    def ground_standards(self) -> list[Move]:
        return [*self._ground_jumps(), *self._ground_dashes(), *self._ground_hooks()]

    def _ground_jumps(self) -> Iterator[Move]:
        rise = self.rise
        for after in (1, 0, -1):
            yield [run(1, self.stride), run(after)]
            yield [jump(1, rise * 0.45), run(after)]
            yield [jump(1, rise), run(after)]
            yield [drop(after, 4), run(1)]
        yield [jump(1, 2), run(1)]
        yield [jump(0, 3), run(1)]
        yield [jump(0, rise * 0.7), jump(1)]
        yield [self.to_edge, jump(1)]
        yield [jump(0, rise * 0.5), run(1)]
        yield [jump(0, rise * 0.9), run(1)]
        yield [jump(-1, rise * 0.4), run(1)]
        yield [jump(0, rise), jump(0, self.air_rise * 0.8), run(1)]
        yield [jump(-1, rise * 0.8), jump(1)]
        for after in (1, -1):
            yield [run(1, self.stride), run(after, rise * 0.7), jump(after)]
        for share in (1, 1.5, 2):
            yield [self.to_edge, jump(1, rise * share), jump(1)]

    def _ground_dashes(self) -> Iterator[Move]:
        rise = self.rise
        air_rise = self.air_rise
        burst = self.burst
        yield [jump(0, rise), jump(0, air_rise), dash(0, 1, burst + 4), run(1)]
        for up in (0, 1):
            yield [dash(1, up, burst), run(1)]
            yield [self.to_edge, jump(1, rise), dash(1, up, burst), run(1)]
            yield [self.to_edge, jump(1, rise), dash(1, up, burst + air_rise), jump(1)]
        yield [self.to_edge, jump(1, rise * 1.5), jump(1, air_rise), dash(1, 1, burst), run(1)]
        for share in (1, 2):
            yield [dash(1, 0, 3), jump(1, rise * share), jump(1)]

    def _ground_hooks(self) -> Iterator[Move]:
        rise = self.rise
        air_rise = self.air_rise
        for degrees in (15, 45, 75):
            yield [hook(1, degrees)]
            yield [hook(1, degrees, self.reel * 0.6), run(1)]
            yield [self.to_edge, jump(1, rise), hook(1, degrees)]
            yield [self.to_edge, jump(1, rise * 1.3), jump(1, air_rise), hook(1, degrees)]
        yield [jump(0, rise), jump(0, air_rise), hook(0, 85)]
        yield [jump(0, rise), jump(0, air_rise), dash(0, 1, self.burst + 10), hook(0, 80)]

    def air_standards(self) -> list[Move]:
        return [*self._air_jumps_and_dashes(), *self._air_hooks()]

    def _air_jumps_and_dashes(self) -> Iterator[Move]:
        yield [run(1)]
        yield [run(0, 10), run(1)]
        yield [run(1, 10), run(0)]
        yield [jump(1)]
        yield [run(1, self.air_rise * 0.6), jump(1)]
        yield [jump(0, self.air_rise * 0.7), run(1)]
        yield [dash(1, 0, self.burst), run(1)]
        yield [dash(1, 1, self.burst), run(1)]

    def _air_hooks(self) -> Iterator[Move]:
        reel = self.reel
        for degrees in (-20, 10, 35, 60, 84):
            yield [hook(1, degrees)]
            yield [hook(1, degrees, reel * 0.6), run(1)]
            yield [run(1, 14), hook(1, degrees + 15)]
            yield [hook(1, degrees, reel * 0.6), run(1, 12), hook(1, 55)]
        for away in (4, 9):  # off a wall, and up it or over its top
            yield [run(-1, away), hook(1, 75)]
            yield [run(-1, away), hook(0, 75, reel * 0.7), run(1)]
            yield [run(-1, away), hook(-1, 80, reel * 0.7), run(0, 10), run(1)]

    def rides(self) -> Iterator[Move]:
        """A long wait or a long run first, for where a pad throws a fighter or the ground is slow to give speed."""
        air_rise = self.air_rise
        for share in RIDE_WAITS:
            for way in (0, 1):
                ride = run(way, self.rise * share)
                yield [ride, run(1 - way)]
                yield [ride, run(1, air_rise * 0.5), run(0)]
                yield [ride, run(1, air_rise), run(0)]
                yield [ride, jump(1, air_rise), run(1)]
                yield [ride, jump(0, air_rise), run(1)]
                yield [ride, jump(1, air_rise * 1.6), jump(1)]
                yield [ride, *self.mixture(from_ground=False)]
            yield [run(-1, self.stride + 4), run(0, self.rise * share), run(1)]
        yield [run(1)]

    def swims(self) -> Iterator[Move]:
        for duration in STROKES:
            for move, vertical in ((1, 0), (1, 1), (1, -1), (0, 1), (0, -1)):
                yield [segment(SWIM, move, duration, vertical), run(move)]

    def mixture(self, from_ground: bool) -> Move:
        """A few jumps, dashes and hooks drawn at random, with pauses between some."""
        chance = self.chance
        move = []
        jumps = self.tuning.air_jumps + from_ground
        dashes = self.tuning.dashes
        hooked = False
        pause_chance = 0.4
        for _ in range(chance.choice((1, 1, 2, 2, 2, 3, 3, 4))):
            if chance.random() < pause_chance:
                move.append(run(self._steer(), chance.uniform(3, self.rise * chance.choice((0.4, 1)))))
            jump_weight = 4 if jumps > 0 else 0
            dash_weight = 1.5 if dashes > 0 else 0
            (kind,) = chance.choices((JUMP, DASH, HOOK), (jump_weight, dash_weight, 4))
            if kind == JUMP:
                jumps -= 1
                move.append(jump(self._steer(), chance.triangular(3, self.rise * 2, self.rise * 0.7)))
            elif kind == DASH:
                dashes -= 1
                sideways, upward = chance.choice(DASH_WAYS)
                move.append(dash(sideways, upward, chance.uniform(3, self.burst + 8)))
            else:
                degrees = chance.triangular(-70, 125, 45)
                move.append(hook(self._steer(), degrees, chance.triangular(5, self.reel * 1.3, self.reel * 0.3)))
            hooked = kind == HOOK
            pause_chance = 0.8 if hooked else 0.15
        if not hooked or chance.random() < 0.65:
            if chance.random() < 0.4:
                move.append(run(self._steer(), chance.uniform(4, self.rise)))
            move.append(run(chance.choice((1, 1, 1, 0, -1))))
        return move

    def long_leap(self, from_ground: bool) -> Move:
        """Everything that a fighter has, spent on distance or on height."""
        chance = self.chance
        for_distance = chance.random() < 0.6
        way = 1 if for_distance else chance.choice((0, 0, 1))
        stretch = (1.3, 2.4) if for_distance else (0.8, 1.1)  # how long each part lasts, against its rise
        air_jumps = min(self.tuning.air_jumps, 3)
        middle = [jump(way, self.air_rise * chance.uniform(*stretch)) for _ in range(air_jumps)]
        upward_dash = dash(way, 1, self.burst + self.air_rise * chance.uniform(*stretch) * 0.6)
        middle += [upward_dash] * min(self.tuning.dashes, 2)
        chance.shuffle(middle)
        if from_ground:
            opening = [self._run_up(way, may_dash=for_distance), jump(way, self.rise * chance.uniform(*stretch))]
        else:
            sling = hook(1, chance.uniform(10, 80), self.reel * chance.uniform(0.4, 1))
            opening = [run(-1, 6), sling, run(way, self.rise * chance.random())]
        ending = hook(1, chance.uniform(20, 85)) if chance.random() < 0.35 else run(1)
        return [*opening, *middle, ending]

    def last_resort(self, from_ground: bool) -> Move:
        """A leap or a sling, then hooks that are each thrown as soon as there is something to catch."""
        chance = self.chance
        if from_ground:
            leap = self.long_leap(from_ground=True)[:-1]
            move = leap[: chance.randint(2, 5)]
            if chance.random() < 0.3:  # for a cliff: get to the wall, and on to its top
                return [*move, run(chance.choice((0, 1)), chance.uniform(1, 10)), run(1)]
        else:
            move = [run(chance.choice((-1, -1, 1)), chance.uniform(2, self.rise))]
        for _ in range(chance.choice((1, 2, 2, 3))):
            duration = self.reel * chance.uniform(0.3, 1.4)
            move.append(segment(HOOK, 1, duration, PATIENT, chance.triangular(-10, 100, 45)))
        return move if chance.random() < 0.6 else [*move, run(1)]

    def _run_up(self, way: int, may_dash: bool) -> Segment:
        if may_dash and self.chance.random() < 0.5:
            return dash(1, 0, self.burst + self.chance.randint(1, 5))
        return run(way, self.chance.uniform(1, self.stride + 4))

    def _steer(self) -> int:
        (move,) = self.chance.choices((1, 0, -1), (8, 1, 1))
        return move
