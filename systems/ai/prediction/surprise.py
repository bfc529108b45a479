"""Telling a habit from luck."""

import math


def surprise(count: int, total: int, chance: float) -> float:
    """How unlikely `count` or more of `total` is by luck: the odds are at most e to the minus this (Chernoff)."""
    if count <= total * chance:
        return 0.0
    rest = total - count
    of_hits = count * math.log(count / total / chance)
    of_misses = rest * math.log(rest / total / (1 - chance)) if rest else 0
    return of_hits + of_misses
