"""Everything is drawn as quads. A quad is one row of floats, whose meaning is listed atop its vertex shader."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Rows = NDArray[np.float32]


def table(count: int, *columns: ArrayLike) -> Rows:
    """Rows from columns, each an array with a value for every row, or one number for them all."""
    rows = np.empty((count, len(columns)), np.float32)
    for index, column in enumerate(columns):
        rows[:, index] = column
    return rows
