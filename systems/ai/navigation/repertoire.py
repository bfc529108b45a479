"""The compound moves that are tried from every node, timed from the tuning and knowing nothing of any map."""

import math
import random
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from components.specs.movement import TuningSpec
from components.units import ticks
from systems.ai.navigation.plans import DASH, DROP, END, HOOK, JUMP, PATIENT, PLAN_LENGTH, RUN, SEGMENT
from systems.movement.records import Records

STUNT_EVERY = 7
IMPROVISED, FEATS = 700, 250  # for each of ground and air, before mirroring
LONGEST_HORIZON = 600

Segment = tuple[int, int, int, int, float, float, float]
Move = list[Segment]

# `heading_x`, `heading_y` is roughly where a move leads; `needs` has a bit for each kind of segment in it.
SUMMARY = np.dtype([("heading_x", "f4"), ("heading_y", "f4"), ("needs", "i4")])


class Repertoire(NamedTuple):
    """Moves from the ground, then moves from the air or a hook. Each list opens with its standard moves.

    Last come the feats, which have no summaries: they are tried only where an item is out of all other reach.
    """

    plans: Records
    summaries: Records
    ground_standards: int
    first_air: int
    air_standards: int
    first_air_feat: int
    horizon: int  # ticks within which any move has ended


def _segment(kind: int, move: int, duration: float, vertical: int = 0, degrees: float = 0) -> Segment:
    return (
        kind,
        move,
        vertical,
        min(max(round(duration), 1), LONGEST_HORIZON),
        math.nan,
        math.nan,
        math.radians(degrees),
    )


def run(move: int, duration: float = 1) -> Segment:
    return _segment(RUN, move, duration)


def jump(move: int, duration: float = 1) -> Segment:
    return _segment(JUMP, move, duration)


def dash(move: int, vertical: int, duration: float) -> Segment:
    return _segment(DASH, move, duration, vertical)


def hook(move: int, degrees: float, duration: float = 1) -> Segment:
    return _segment(HOOK, move, duration, degrees=degrees)


class Composer:
    """Writes moves to the right. One that ends with the hook reels in and hangs; any other flies on until it lands."""

    def __init__(self, tuning: TuningSpec) -> None:
        self.tuning = tuning
        self.chance = random.Random(0)
        self.rise = max(ticks(tuning.jump_speed / tuning.gravity), 4)
        self.air_rise = max(ticks(tuning.air_jump_speed / tuning.gravity), 4)
        self.burst = ticks(tuning.dash_time)
        self.reel = max(ticks(min(tuning.hook_length / tuning.hook_pull_speed, 2)), 10)
        self.stride = ticks(1 / tuning.run_speed) + min(ticks(tuning.run_speed / tuning.run_acceleration), 20)

    def ground_standards(self) -> Iterator[Move]:
        rise = self.rise
        air_rise = self.air_rise
        burst = self.burst
        stride = self.stride
        to_edge = run(1, stride - 2)
        for after in (1, 0, -1):
            yield [run(1, stride), run(after)]
            yield [jump(1, rise * 0.45), run(after)]
            yield [jump(1, rise), run(after)]
            yield [_segment(DROP, after, 4), run(1)]
        yield from ([jump(1, 2), run(1)], [jump(0, 3), run(1)], [jump(0, rise * 0.7), jump(1)], [to_edge, jump(1)])
        yield from ([jump(0, rise * 0.5), run(1)], [jump(0, rise * 0.9), run(1)], [jump(-1, rise * 0.4), run(1)])
        yield from ([jump(0, rise), jump(0, air_rise * 0.8), run(1)], [jump(-1, rise * 0.8), jump(1)])
        yield from ([run(1, stride), run(after, rise * 0.7), jump(after)] for after in (1, -1))
        yield from ([to_edge, jump(1, rise * share), jump(1)] for share in (1, 1.5, 2))
        yield [jump(0, rise), jump(0, air_rise), dash(0, 1, burst + 4), run(1)]
        for up in (0, 1):
            yield [dash(1, up, burst), run(1)]
            yield [to_edge, jump(1, rise), dash(1, up, burst), run(1)]
            yield [to_edge, jump(1, rise), dash(1, up, burst + air_rise), jump(1)]
        yield [to_edge, jump(1, rise * 1.5), jump(1, air_rise), dash(1, 1, burst), run(1)]
        yield from ([dash(1, 0, 3), jump(1, rise * share), jump(1)] for share in (1, 2))
        for degrees in (15, 45, 75):
            yield [hook(1, degrees)]
            yield [hook(1, degrees, self.reel * 0.6), run(1)]
            yield [to_edge, jump(1, rise), hook(1, degrees)]
            yield [to_edge, jump(1, rise * 1.3), jump(1, air_rise), hook(1, degrees)]
        yield [jump(0, rise), jump(0, air_rise), hook(0, 85)]
        yield [jump(0, rise), jump(0, air_rise), dash(0, 1, burst + 10), hook(0, 80)]

    def air_standards(self) -> Iterator[Move]:
        air_rise = self.air_rise
        reel = self.reel
        yield from ([run(1)], [run(0, 10), run(1)], [run(1, 10), run(0)], [jump(1)], [run(1, air_rise * 0.6), jump(1)])
        yield from (
            [jump(0, air_rise * 0.7), run(1)],
            [dash(1, 0, self.burst), run(1)],
            [dash(1, 1, self.burst), run(1)],
        )
        for degrees in (-20, 10, 35, 60, 84):
            yield [hook(1, degrees)]
            yield [hook(1, degrees, reel * 0.6), run(1)]
            yield [run(1, 14), hook(1, degrees + 15)]
            yield [hook(1, degrees, reel * 0.6), run(1, 12), hook(1, 55)]
        for away in (4, 9):  # off a wall, and up it or over its top
            yield [run(-1, away), hook(1, 75)]
            yield [run(-1, away), hook(0, 75, reel * 0.7), run(1)]
            yield [run(-1, away), hook(-1, 80, reel * 0.7), run(0, 10), run(1)]

    def improvise(self, from_ground: bool) -> Move:
        chance = self.chance
        move = []
        hooked = False
        jumps = self.tuning.air_jumps + from_ground
        dashes = self.tuning.dashes
        for count in range(chance.choice((1, 1, 2, 2, 2, 3, 3, 4))):
            if chance.random() < (0.8 if hooked else 0.4 if count == 0 else 0.15):
                move.append(run(self._steer(), chance.uniform(3, self.rise * chance.choice((0.4, 1)))))
            kind = chance.choices((JUMP, DASH, HOOK), (4 * (jumps > 0), 1.5 * (dashes > 0), 4))[0]
            hooked = kind == HOOK
            if kind == JUMP:
                jumps -= 1
                move.append(jump(self._steer(), chance.triangular(3, self.rise * 2, self.rise * 0.7)))
            elif kind == DASH:
                dashes -= 1
                way = chance.choice(((1, 0), (1, 0), (1, 1), (1, 1), (0, 1), (1, -1), (0, -1)))
                move.append(dash(*way, chance.uniform(3, self.burst + 8)))
            else:
                degrees = chance.triangular(-70, 125, 45)
                move.append(hook(self._steer(), degrees, chance.triangular(5, self.reel * 1.3, self.reel * 0.3)))
        if not hooked or chance.random() < 0.65:
            if chance.random() < 0.4:
                move.append(run(self._steer(), chance.uniform(4, self.rise)))
            move.append(run(chance.choice((1, 1, 1, 0, -1))))
        return move

    def stunt(self, from_ground: bool) -> Move:
        """Everything that a fighter has, spent on distance or on height."""
        chance = self.chance
        far = self.chance.random() < 0.6
        way, stretch = (1, (1.3, 2.4)) if far else (chance.choice((0, 0, 1)), (0.8, 1.1))
        rest = [jump(way, self.air_rise * chance.uniform(*stretch)) for _ in range(min(self.tuning.air_jumps, 3))]
        rest += [dash(way, 1, self.burst + self.air_rise * chance.uniform(*stretch) * 0.6)] * min(self.tuning.dashes, 2)
        chance.shuffle(rest)
        if from_ground:
            run_up = [dash(1, 0, self.burst + chance.randint(1, 5))] if far and chance.random() < 0.5 else []
            opening = [
                *(run_up or [run(way, chance.uniform(1, self.stride + 4))]),
                jump(way, self.rise * chance.uniform(*stretch)),
            ]
        else:
            opening = [
                run(-1, 6),
                hook(1, chance.uniform(10, 80), self.reel * chance.uniform(0.4, 1)),
                run(way, self.rise * chance.random()),
            ]
        return [*opening, *rest, hook(1, chance.uniform(20, 85)) if chance.random() < 0.35 else run(1)]

    def feat(self, from_ground: bool) -> Move:
        """A leap or a sling, then hooks that are each thrown as soon as there is something to catch."""
        chance = self.chance
        if from_ground:
            move = self.stunt(from_ground=True)[:-1][: chance.randint(2, 5)]
            if chance.random() < 0.3:  # for a cliff: get to the wall, and on to its top
                return [*move, run(chance.choice((0, 1)), chance.uniform(1, 10)), run(1)]
        else:
            move = [run(chance.choice((-1, -1, 1)), chance.uniform(2, self.rise))]
        for _ in range(chance.choice((1, 2, 2, 3))):
            duration = self.reel * chance.uniform(0.3, 1.4)
            move.append(_segment(HOOK, 1, duration, PATIENT, chance.triangular(-10, 100, 45)))
        return move if chance.random() < 0.6 else [*move, run(1)]

    def _steer(self) -> int:
        return self.chance.choices((1, 0, -1), (8, 1, 1))[0]


def _summary(move: Move) -> tuple[float, float, int]:
    x = y = 0.0
    for kind, way, vertical, duration, _, _, angle in move:
        x += way * max(duration, 8) * 0.25 + (8 * math.cos(angle) if kind == HOOK else 4 * way * (kind == DASH))
        y += 8 * math.sin(angle) + 5 * vertical + {JUMP: 4, RUN: -0.15 * max(duration, 8), DROP: -8}.get(kind, 0)
    length = math.hypot(x, y) or 1.0
    return x / length, y / length, sum({1 << segment[0] for segment in move})


@lru_cache(maxsize=8)
def repertoire(tuning: TuningSpec) -> Repertoire:
    composer = Composer(tuning)
    ground = list(composer.ground_standards())
    air = list(composer.air_standards())
    standards = len(ground), len(air)
    for count in range(IMPROVISED):
        compose = composer.improvise if count % STUNT_EVERY else composer.stunt
        ground.append(compose(from_ground=True))
        air.append(compose(from_ground=False))
    feats = [composer.feat(from_ground) for from_ground in (True, False) for _ in range(FEATS)]
    moves = ground + air
    end = _segment(END, 0, 0)
    plans = np.array([move + [end] * (PLAN_LENGTH - len(move)) for move in moves + feats], SEGMENT).repeat(2, axis=0)
    summaries = np.array([_summary(move) for move in moves], SUMMARY).repeat(2)
    plans["move"][1::2] *= -1
    plans["angle"][1::2] = math.pi - plans["angle"][1::2]
    summaries["heading_x"][1::2] *= -1
    horizon = min(max(150, 8 * composer.rise), LONGEST_HORIZON)
    return Repertoire(
        plans, summaries, 2 * standards[0], 2 * len(ground), 2 * standards[1], len(plans) - 2 * FEATS, horizon
    )
