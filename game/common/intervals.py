"""A share, and how sure of it one can be."""

import math
from typing import NamedTuple

Z_95 = 1.959964


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def wilson(share: float, trials: float) -> Estimate:
    """With Wilson's 95% interval."""
    weight = Z_95 * Z_95 / trials  # of an even share, which few trials are drawn toward
    middle = share + weight / 2
    margin = math.sqrt(weight * share * (1 - share) + weight * weight / 4)
    low = 0.0 if share == 0 else (middle - margin) / (1 + weight)
    high = 1.0 if share == 1 else (middle + margin) / (1 + weight)
    return Estimate(share, low, high)
