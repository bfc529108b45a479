"""Takes the rectangles out of the foot of a silhouette, since opaque ones cost an eighth as much as any other pixels.

They are drawn before all the outlines, so each must stay under whatever outline is behind it.
"""

from typing import NamedTuple

import numpy as np

from game.client.scene.bands import PERIOD
from game.client.scene.rows import Rows

# Columns of a row for backdrop.glsl.
LEFT = 0
RIGHT = 1
BOTTOMS = [4, 6]
TOPS = [5, 7]
LIFT = 11

# In tiles.
NARROWEST = 0.7
SHORTEST = 0.4
SMOOTHED = 0.15  # under an outline's bottom
OVERLAP = 0.017  # with what a pillar stands on


class SplitSlices(NamedTuple):
    pillars: Rows
    rest: Rows


def lowest_of(behind: Rows, lift: float) -> Rows:
    """How low each slice can come, as the camera climbs or sinks, against a layer that has this `lift`."""
    return behind[:, BOTTOMS].min(axis=1) - np.abs(behind[:, LIFT] - lift)


def split_off_pillars(slices: Rows, ceiling: float, lit_behind: Rows) -> SplitSlices:
    """No pillar reaches the `ceiling`, nor any of `lit_behind`, which are the layer's own slices in another colour."""
    left_bottom, right_bottom = slices[:, BOTTOMS].T
    tops = np.minimum(slices[:, TOPS].min(axis=1), _lowest_across(slices, lit_behind) - SMOOTHED)
    tops = np.minimum(tops, ceiling - SMOOTHED)
    is_wide = slices[:, RIGHT] - slices[:, LEFT] >= NARROWEST
    chosen = is_wide & (left_bottom == right_bottom) & (tops - left_bottom >= SHORTEST)
    pillars = slices[chosen]
    pillars[:, TOPS] = tops[chosen, None]
    pillars[:, BOTTOMS] -= OVERLAP
    rest = slices.copy()
    rest[np.ix_(chosen, BOTTOMS)] = tops[chosen, None]
    return SplitSlices(pillars, rest)


def _lowest_across(slices: Rows, others: Rows) -> Rows:
    """For each slice, the lowest bottom among the others that share some of its width."""
    ahead = (others[:, LEFT] - slices[:, [LEFT]]) % PERIOD
    overlap = (ahead < slices[:, [RIGHT]] - slices[:, [LEFT]]) | (PERIOD - ahead < others[:, RIGHT] - others[:, LEFT])
    return np.where(overlap, others[:, BOTTOMS].min(axis=1), np.inf).min(axis=1, initial=np.inf)
