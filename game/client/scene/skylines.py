"""The outlines of a distant coast and city, which are built of many small pieces."""

import itertools
from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from game.client.scene.bands import PERIOD, Band, Line, box, ridge, uneven_cuts, waves

GLINTS = 46
STOREY = 0.62  # tiles
WINDOW = 0.2  # tiles high
LIT_STOREYS = 7  # from the roof down; the haze hides the rest


def sea(rng: Generator, relief: float) -> list[Band]:
    """A level horizon, with glints below it that grow as they come nearer."""
    bands = [ridge(np.linspace(0, PERIOD, 9), np.full(9, 0.02))]
    for middle in uneven_cuts(rng, GLINTS)[:-1]:
        nearness = rng.uniform(0.2, 1) ** 2
        x = middle + np.array([-1, 0, 1]) * (0.5 + 1.3 * nearness)
        swell = np.array([0, 0.04 + 0.05 * nearness, 0]) / relief
        bands.append(Band(x, -nearness - swell, swell - nearness, lit=True))
    return bands


def islands(rng: Generator, relief: float) -> list[Band]:
    """Steep stacks, each with a smaller one at its side, and open sky between them."""
    across = np.array([-1, -0.8, -0.7, -0.52, -0.25, 0.1, 0.4, 0.6, 0.76, 1])
    up = np.array([0, 0.2, 0.66, 0.9, 1, 0.97, 0.84, 0.56, 0.16, 0])
    spur = np.array([0.97, 0.55, 0.2, 0, 0])
    sunny = slice(len(up) - len(spur), None)
    bands = []
    for middle in uneven_cuts(rng, 6)[:-1]:
        summit = rng.uniform(0.55, 1)
        beside = rng.choice([-1, 1]) * rng.uniform(0.5, 0.9) * relief * summit
        for offset, height in ((0, summit), (beside, summit * rng.uniform(0.3, 0.55))):
            x = middle + offset + (across + rng.uniform(-0.04, 0.04, len(across))) * relief * (0.15 + 0.35 * height)
            bands.append(ridge(x, up * height))
            bands.append(Band(x[sunny], spur * height, up[sunny] * height, lit=True))
    return bands


def _arcade(rng: Generator, left: float, bay: float, count: int) -> Iterator[Band]:
    """Piers with arches between them. The last few have fallen."""
    pier = bay * 0.24
    turn = np.linspace(np.pi, 0, 7)
    summit = rng.uniform(0.75, 1)
    standing = count - rng.integers(2, 4)
    for index in range(count):
        x = left + index * bay
        top = summit if index <= standing else summit * rng.uniform(0.25, 0.7)
        broken_top = top if index < standing else top - rng.uniform(0.04, 0.12)
        yield ridge(np.array([x, x + pier]), np.array([top, broken_top]))
        if index < standing:
            span = x + pier + (bay - pier) * (1 + np.cos(turn)) / 2
            yield Band(span, summit * (0.62 + 0.22 * np.sin(turn)), np.full_like(span, summit))
    yield box(left - pier / 3, summit, left + standing * bay, summit + 0.035, lit=True)


def ruins(rng: Generator, relief: float) -> list[Band]:
    x = np.linspace(0, PERIOD, 33)
    bay = 0.32 * relief + 0.4
    bands: list[Band] = []
    for left, right in itertools.pairwise(uneven_cuts(rng, 4)):
        bands += _arcade(rng, left, bay, count=int(np.clip((right - left) * 0.7 / bay, 4, 8)))
    return [*bands, ridge(x, waves(x, rng, (3, 7)) * 0.18)]


def _windows(rng: Generator, left: float, right: float, roof: float, relief: float) -> Iterator[Band]:
    """On some storeys, a run of rooms is lit."""
    rooms: Line = np.linspace(left + 0.3, right - 0.2, max(round((right - left) / 0.6), 2))
    for storey in range(1, LIT_STOREYS + 1):
        sill = roof - storey * STOREY / relief
        if sill > 0 and rng.random() < 0.7:
            first = int(rng.integers(len(rooms) - 1))
            last = min(first + int(rng.integers(1, 4)), len(rooms) - 1)
            yield box(rooms[first], sill, rooms[last] - 0.15, sill + WINDOW / relief, lit=True)


def towers(rng: Generator, relief: float) -> list[Band]:
    bands = []
    edges = uneven_cuts(rng, round(PERIOD / (0.22 * relief + 1.6)))
    for index, (left, right) in enumerate(itertools.pairwise(edges)):
        roof = rng.uniform(0.55, 0.9) if index % 2 else rng.uniform(0.15, 0.5)
        bands.append(box(left, 0, right, roof))
        middle = (left + right) / 2
        reach = (right - left) * rng.uniform(0.15, 0.35)
        penthouse = roof + rng.uniform(0.03, 0.08)
        bands.append(box(middle - reach, roof, middle + reach, penthouse))
        if roof > 0.72:
            bands.append(box(middle - 0.05, penthouse, middle + 0.05, penthouse + 0.14))
        bands += _windows(rng, left, right, roof, relief)
    return bands
