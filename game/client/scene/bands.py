"""What distant silhouettes are made of."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

PERIOD = 96.0
Line = NDArray[np.float64]


class Band(NamedTuple):
    """What lies between two lines. `lit` bands are sunny faces, glints or windows."""

    x: Line
    bottom: Line
    top: Line
    lit: bool = False


def ridge(x: Line, top: Line) -> Band:
    return Band(x, np.zeros_like(x), top)


def box(left: float, bottom: float, right: float, top: float, lit: bool = False) -> Band:
    return Band(np.array([left, right]), np.full(2, bottom), np.full(2, top), lit)


def waves(x: Line, rng: Generator, cycles: tuple[int, ...]) -> Line:
    """A smooth line from 0 to 1: the sum of waves that each repeat so many times in the period."""
    ripples = [np.sin(2 * np.pi * (x * n / PERIOD + rng.random())) / n**0.7 for n in cycles]
    total = np.sum(ripples, axis=0)
    return (total - total.min()) / np.ptp(total)


def uneven_cuts(rng: Generator, count: int) -> Line:
    """The edges of `count` parts of the period."""
    edges = np.concatenate([[0], np.cumsum(rng.uniform(0.6, 1.4, count))])
    return edges / edges[-1] * PERIOD
