"""Divides a map's open tiles into the parts that a fighter cannot get out of."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.specs.movement import TuningSpec
from components.tiles import Mask, Terrain

CLIMB_MARGIN = 1.1  # so that a pit which the best player can just leave is never called a trap


class TileRegions(NamedTuple):
    labels: NDArray[np.int64]  # by [y, x]; 0 for a tile that is not open
    overhanging: set[int]  # those from which a fighter can drop into another


def rooms(terrain: Terrain) -> TileRegions:
    """Parts with walls between them, and no teleporter."""
    is_open = ~terrain.blocks
    return _regions(terrain, is_open, footholds=is_open, climb=1, boundless=np.zeros_like(is_open))


def basins(terrain: Terrain, tuning: TuningSpec) -> TileRegions:
    """Parts with walls, deadly tiles or too high a climb between them. In doubt, two parts are one."""
    is_open = terrain.open
    on_something = np.ones_like(is_open)
    on_something[1:] = ~terrain.empty[:-1]
    footholds = on_something | _in_reach_of_a_hook(terrain, tuning)
    # There is no telling how high a fighter gets from a tile that moves it or changes its tuning.
    boosts = terrain.by_kind(lambda kind: kind.alters_movement)
    boosted = boosts.copy()
    boosted[1:] |= boosts[:-1]
    return _regions(terrain, is_open, footholds & is_open, highest_climb(tuning), boundless=boosted & is_open)


def highest_climb(tuning: TuningSpec) -> float:
    """More tiles than a fighter can rise from one foothold."""

    def rise(speed: float) -> float:
        return speed**2 / (2 * tuning.gravity)

    launch = max(tuning.jump_speed, tuning.hook_pull_speed if tuning.hook_length else 0)
    dash = max(tuning.dash_speed, launch) * tuning.dash_time + rise(tuning.dash_exit_speed * tuning.dash_exit_up)
    return CLIMB_MARGIN * (rise(launch) + tuning.air_jumps * rise(tuning.air_jump_speed) + tuning.dashes * dash) + 1


def _in_reach_of_a_hook(terrain: Terrain, tuning: TuningSpec) -> Mask:
    """The tiles beside or below a face that holds a hook, whether or not something is in the way."""
    if not tuning.hook_length:
        return np.zeros(terrain.tiles.shape, np.bool_)
    clear = np.pad(~terrain.blocks, 1)
    beside_clear = clear[:-2, 1:-1] | clear[2:, 1:-1] | clear[1:-1, :-2] | clear[1:-1, 2:]
    faces = terrain.holds_hook & beside_clear
    reach = int(tuning.hook_length) + 1
    below = faces.copy()
    for rows in range(1, reach + 1):
        below[:-rows] |= faces[rows:]
    near = below.copy()
    for columns in range(1, reach + 1):
        near[:, :-columns] |= below[:, columns:]
        near[:, columns:] |= below[:, :-columns]
    return near


def _numbered_runs(is_open: Mask) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Numbers each level stretch of open tiles from 1. Returns each tile's number, and each number's row."""
    starts = is_open.copy()
    starts[:, 1:] &= ~is_open[:, :-1]
    runs = starts.cumsum().reshape(is_open.shape) * is_open
    start_rows, _ = starts.nonzero()
    return runs, np.r_[0, start_rows]


def _meeting_runs(runs: NDArray[np.int64]) -> list[tuple[int, int]]:
    """Each pair of runs that touch, the lower one first, from the bottom of the map up."""
    lower = runs[:-1]
    upper = runs[1:]
    touching = (lower > 0) & (upper > 0)
    first_touch = touching.copy()
    first_touch[:, 1:] &= ~touching[:, :-1]
    return list(zip(lower[first_touch].tolist(), upper[first_touch].tolist(), strict=True))


def _regions(terrain: Terrain, is_open: Mask, footholds: Mask, climb: float, boundless: Mask) -> TileRegions:
    """Fills the map from the bottom, as water would. A part takes in the row above if a fighter can climb to it.

    It can climb so far from a foothold, and any height from a boundless tile. A teleporter's ends are one part.
    """
    runs, run_rows = _numbered_runs(is_open)
    reaches = np.full(len(run_rows), -1.0)
    reaches[runs[footholds]] = run_rows[runs[footholds]] + climb
    reaches[runs[boundless]] = np.inf
    highest = reaches.tolist()  # the row that can be got to from each part, by its root
    rows = run_rows.tolist()
    parents = list(range(len(rows)))

    def root(run: int) -> int:
        while parents[run] != run:
            parents[run] = parents[parents[run]]
            run = parents[run]
        return run

    def join(part: int, other: int) -> None:
        parents[other] = part
        highest[part] = max(highest[part], highest[other])

    for (column, row), (exit_column, exit_row) in terrain.exits.items():
        if is_open[row, column]:
            join(root(runs[row, column]), root(runs[exit_row, exit_column]))
    drops = []
    for lower, upper in _meeting_runs(runs):
        below = root(lower)
        above = root(upper)
        if highest[below] >= rows[upper]:
            join(below, above)
        else:
            drops.append((upper, lower))
    roots = np.array([root(run) for run in range(len(rows))])
    overhanging = {root(upper) for upper, lower in drops if root(upper) != root(lower)}
    return TileRegions(roots[runs], overhanging)
