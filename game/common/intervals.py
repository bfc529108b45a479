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
    pull = Z_95 * Z_95 / trials
    middle = share + pull / 2
    reach = math.sqrt(pull * share * (1 - share) + pull * pull / 4)
    low, high = (middle - reach) / (1 + pull), (middle + reach) / (1 + pull)
    return Estimate(share, 0.0 if share == 0 else low, 1.0 if share == 1 else high)
