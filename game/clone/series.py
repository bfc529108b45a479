"""Arithmetic on recorded series."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class ValueRun(NamedTuple):
    """Equal values from `start` up to, and not including, `end`."""

    start: int
    end: int
    value: int

    @property
    def length(self) -> int:
        return self.end - self.start


def runs(values: NDArray) -> list[ValueRun]:
    """The two that are cut off by the ends of the series are left out."""
    changes = np.flatnonzero(values[1:] != values[:-1]) + 1
    return [ValueRun(start, end, values.item(start)) for start, end in pairwise(changes.tolist())]
