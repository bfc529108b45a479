"""The outlines of an old town: its ironworks, its steeples and the arches of a hall."""

import itertools
from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from game.client.scene.bands import PERIOD, Band, box, ridge, uneven_cuts

TEETH = 4  # of a shed's roof
ABOVE_THE_VIEW = 40  # tiles


def _shed(left: float, right: float, eaves: float) -> Iterator[Band]:
    """Its roof is a saw, with a fire-lit window under each tooth."""
    for start, end in itertools.pairwise(np.linspace(left, right, TEETH + 1)):
        yield ridge(np.array([start, end]), np.array([eaves, eaves + 0.09]))
        frame = (end - start) * 0.25
        yield box(start + frame, eaves - 0.11, end - frame, eaves - 0.04, lit=True)


def _chimney(middle: float, width: float, summit: float) -> Iterator[Band]:
    x = middle + np.array([-0.5, -0.32, 0.32, 0.5]) * width
    yield ridge(x, np.array([0, summit, summit, 0]))
    yield box(middle - 0.42 * width, summit - 0.05, middle + 0.42 * width, summit - 0.02)


def _tank(left: float, right: float, rim: float) -> Band:
    turn = np.linspace(np.pi, 0, 7)
    return ridge(left + (right - left) * (1 + np.cos(turn)) / 2, rim + 0.1 * np.sin(turn))


def works(rng: Generator, relief: float) -> list[Band]:
    bands: list[Band] = []
    for left, right in itertools.pairwise(uneven_cuts(rng, round(PERIOD / (relief + 3)))):
        width = right - left
        bands += _shed(left, left + 0.6 * width, eaves=rng.uniform(0.16, 0.34))
        bands += _chimney(left + 0.66 * width, 0.1 * width, summit=rng.uniform(0.7, 1))
        if rng.random() < 0.5:
            bands.append(_tank(left + 0.74 * width, right, rim=rng.uniform(0.25, 0.45)))
        else:
            bands += _chimney(left + 0.82 * width, 0.09 * width, summit=rng.uniform(0.5, 0.75))
    return bands


def _gabled(left: float, right: float, eaves: float, summit: float, relief: float) -> Iterator[Band]:
    """With one lit window under the roof."""
    middle = (left + right) / 2
    yield ridge(np.array([left, middle, right]), np.array([eaves, summit, eaves]))
    yield box(middle - 0.13, eaves - 0.55 / relief, middle + 0.13, eaves - 0.1 / relief, lit=True)


def spires(rng: Generator, relief: float) -> list[Band]:
    """Gabled houses, with a steeple here and there."""
    bands: list[Band] = []
    edges = uneven_cuts(rng, round(PERIOD / (0.15 * relief + 1)))
    for index, (left, right) in enumerate(itertools.pairwise(edges)):
        if index % 6 == 0:
            eaves = rng.uniform(0.45, 0.6)
            inset = (right - left) * 0.15
            bands.append(box(left, 0, right, eaves * 0.6))
            bands += _gabled(left + inset, right - inset, eaves, eaves + 0.4, relief)
        else:
            eaves = rng.uniform(0.1, 0.26)
            bands += _gabled(left, right, eaves, eaves + 0.55 * (right - left) / relief, relief)
    return bands


def arches(rng: Generator, relief: float) -> list[Band]:
    """A wall seen from within. Its pointed windows are open to all that lies behind it."""
    turn = np.linspace(0, np.pi / 3, 7)
    half = 1 - np.cos(turn)  # of an arch 1 wide, whose sides are arcs about each other's feet
    across = np.concatenate([half, 1 - half[-2::-1]])
    rise = np.sin(np.concatenate([turn, turn[-2::-1]]))
    roof = ABOVE_THE_VIEW / relief
    bands = []
    for left, right in itertools.pairwise(np.linspace(0, PERIOD, round(PERIOD / (0.6 * relief + 1)) + 1)):
        pier = (right - left) * 0.14
        span = right - left - pier
        bands.append(box(left, 0, left + pier, roof))
        bands.append(Band(left + pier + span * across, 1 + (rise - 0.3) * span / relief, np.full_like(rise, roof)))
        bands.append(
            box(left - pier / 5, 0.97 - 0.3 * span / relief, left + 1.2 * pier, 1 - 0.3 * span / relief, lit=True)
        )
    return bands
