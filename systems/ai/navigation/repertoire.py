"""The table of compound moves that are tried from every node."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from components.specs.movement import TuningSpec
from systems.ai.navigation.composer import LONGEST_SEGMENT, Move, MoveComposer, Segment, segment
from systems.ai.navigation.plans import DASH, DROP, END, HOOK, JUMP, PLAN_LENGTH, RUN, SEGMENT
from systems.movement.records import Records

# For each of ground and air, before mirroring.
IMPROVISED = 700
LAST_RESORTS = 250
LONG_LEAP_EVERY = 7
SHORTEST_HORIZON = 150  # ticks
RISES_IN_HORIZON = 8

# `heading_x`, `heading_y` is roughly where a move leads; `needs` has a bit for each kind of segment in it.
SUMMARY = np.dtype([("heading_x", "f4"), ("heading_y", "f4"), ("needs", "i4")])


class MoveRanges(NamedTuple):
    """Rows of the repertoire's plans. The improvised follow straight on from the standard."""

    standard: range
    improvised: range
    last_resorts: range  # tried only where an item is out of all other reach; they have no summaries


class Repertoire(NamedTuple):
    """Each move to the right is followed by its mirror image."""

    plans: Records
    summaries: Records
    ground: MoveRanges
    air: MoveRanges  # from the air or a hook
    rides: range  # these two are tried only from among tiles that alter movement; they have no summaries
    swims: range
    horizon: int  # ticks within which any move has ended


@lru_cache(maxsize=8)
def repertoire(tuning: TuningSpec) -> Repertoire:
    composer = MoveComposer(tuning)
    ground_improvised = []
    air_improvised = []
    for count in range(IMPROVISED):
        compose = composer.mixture if count % LONG_LEAP_EVERY else composer.long_leap
        ground_improvised.append(compose(from_ground=True))
        air_improvised.append(compose(from_ground=False))

    moves: list[Move] = []

    def add(new: list[Move]) -> range:
        first = 2 * len(moves)
        moves.extend(new)
        return range(first, 2 * len(moves))

    ground_standard_rows = add(composer.ground_standards())
    ground_improvised_rows = add(ground_improvised)
    air_standard_rows = add(composer.air_standards())
    air_improvised_rows = add(air_improvised)
    summaries = _mirrored_summaries(moves)
    ground_last_rows = add([composer.last_resort(from_ground=True) for _ in range(LAST_RESORTS)])
    air_last_rows = add([composer.last_resort(from_ground=False) for _ in range(LAST_RESORTS)])
    ride_rows = add(list(composer.rides()))
    swim_rows = add(list(composer.swims()))
    return Repertoire(
        plans=_mirrored_plans(moves),
        summaries=summaries,
        ground=MoveRanges(ground_standard_rows, ground_improvised_rows, ground_last_rows),
        air=MoveRanges(air_standard_rows, air_improvised_rows, air_last_rows),
        rides=ride_rows,
        swims=swim_rows,
        horizon=min(max(SHORTEST_HORIZON, RISES_IN_HORIZON * composer.rise), LONGEST_SEGMENT),
    )


def _mirrored_plans(moves: list[Move]) -> Records:
    end = segment(END, 0, 0)
    padded = [move + [end] * (PLAN_LENGTH - len(move)) for move in moves]
    plans = np.array(padded, SEGMENT).repeat(2, axis=0)
    mirrored = plans[1::2]
    mirrored["move"] *= -1
    mirrored["angle"] = math.pi - mirrored["angle"]
    return plans


def _mirrored_summaries(moves: list[Move]) -> Records:
    summaries = np.array([_summary(move) for move in moves], SUMMARY).repeat(2)
    summaries["heading_x"][1::2] *= -1
    return summaries


def _summary(move: Move) -> tuple[float, float, int]:
    x = 0.0
    y = 0.0
    needs = 0
    for part in move:
        dx, dy = _rough_travel(part)
        x += dx
        y += dy
        needs |= 1 << part.kind
    length = math.hypot(x, y) or 1.0
    return x / length, y / length, needs


def _rough_travel(part: Segment) -> tuple[float, float]:
    """A guess at the tiles that a segment covers, good enough to tell which way a move leads."""
    duration = max(part.ticks, 8)
    steered = part.move * duration * 0.25
    if part.kind == HOOK:
        return steered + 8 * math.cos(part.angle), 8 * math.sin(part.angle)
    if part.kind == DASH:
        return steered + 4 * part.move, 5 * part.vertical
    climbs = {JUMP: 4, RUN: -0.15 * duration, DROP: -8}
    return steered, climbs[part.kind]
