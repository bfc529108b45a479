"""Arithmetic on recorded series."""

import numpy as np
from numpy.typing import NDArray


def runs(values: NDArray) -> list[tuple[int, int, int]]:
    """The start, end and value of each run of equal values. The two cut off by the ends are left out."""
    edges = np.flatnonzero(values[1:] != values[:-1]) + 1
    return list(zip(edges[:-1].tolist(), edges[1:].tolist(), values[edges[:-1]].tolist(), strict=True))
