"""Divides a map's open tiles into the parts that a fighter cannot get out of."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.layout import AIR, DEADLY, SOLID, Tiles
from components.specs.movement import TuningSpec

Mask = NDArray[np.bool_]

CLIMB_MARGIN = 1.1  # so that a pit which the best player can just leave is never called a trap


class TileRegions(NamedTuple):
    labels: NDArray[np.int64]  # by [y, x]; 0 for a tile that is not open
    overhanging: set[int]  # those from which a fighter can drop into another


def rooms(tiles: Tiles) -> TileRegions:
    """Parts with walls between them, which not even a shot can pass."""
    is_open = tiles < SOLID
    return _regions(is_open, is_open, climb=1)


def basins(tiles: Tiles, tuning: TuningSpec) -> TileRegions:
    """Parts with walls, deadly tiles or too high a climb between them. In doubt, two parts are one."""
    is_open = tiles < DEADLY
    on_something = np.ones_like(is_open)
    on_something[1:] = tiles[:-1] != AIR
    footholds = on_something | _in_reach_of_a_hook(tiles, tuning)
    return _regions(is_open, footholds & is_open, highest_climb(tuning))


def highest_climb(tuning: TuningSpec) -> float:
    """More tiles than a fighter can rise from one foothold."""

    def rise(speed: float) -> float:
        return speed**2 / (2 * tuning.gravity)

    launch = max(tuning.jump_speed, tuning.hook_pull_speed if tuning.hook_length else 0)
    dash = max(tuning.dash_speed, launch) * tuning.dash_time + rise(tuning.dash_exit_speed * tuning.dash_exit_up)
    return CLIMB_MARGIN * (rise(launch) + tuning.air_jumps * rise(tuning.air_jump_speed) + tuning.dashes * dash) + 1


def _in_reach_of_a_hook(tiles: Tiles, tuning: TuningSpec) -> Mask:
    """The tiles beside or below a face that holds a hook, whether or not something is in the way."""
    if not tuning.hook_length:
        return np.zeros(tiles.shape, np.bool_)
    clear = np.pad(tiles < SOLID, 1)
    faces = (tiles == SOLID) & (clear[:-2, 1:-1] | clear[2:, 1:-1] | clear[1:-1, :-2] | clear[1:-1, 2:])
    reach = int(tuning.hook_length) + 1
    below = faces.copy()
    for rows in range(1, reach + 1):
        below[:-rows] |= faces[rows:]
    near = below.copy()
    for columns in range(1, reach + 1):
        near[:, :-columns] |= below[:, columns:]
        near[:, columns:] |= below[:, :-columns]
    return near


def _regions(is_open: Mask, footholds: Mask, climb: float) -> TileRegions:
    """Fills the map from the bottom, as water would. A part takes in the row above if a fighter can climb to it."""
    starts = is_open.copy()
    starts[:, 1:] &= ~is_open[:, :-1]
    runs = starts.cumsum().reshape(is_open.shape) * is_open  # each level stretch of open tiles has a number
    rows = np.r_[0, starts.nonzero()[0]]
    has_foothold = np.bincount(runs[footholds], minlength=len(rows)) > 0
    highest = np.where(has_foothold, rows + climb, -1).tolist()
    parents = list(range(len(rows)))

    def root(run: int) -> int:
        while parents[run] != run:
            parents[run] = parents[parents[run]]
            run = parents[run]
        return run

    meeting = is_open[:-1] & is_open[1:]
    meeting[:, 1:] &= ~meeting[:, :-1].copy()
    drops = []
    uppers = runs[1:][meeting]
    for lower, upper, row in zip(runs[:-1][meeting].tolist(), uppers.tolist(), rows[uppers].tolist(), strict=True):
        below = root(lower)
        above = root(upper)
        if highest[below] >= row:
            parents[above] = below
            highest[below] = max(highest[below], highest[above])
        else:
            drops.append((upper, lower))
    roots = np.array([root(run) for run in range(len(rows))])
    return TileRegions(roots[runs], {root(upper) for upper, lower in drops if root(upper) != root(lower)})
