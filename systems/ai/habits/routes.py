"""Names for heights, and for the ways between two flags."""

from functools import lru_cache

import numpy as np

from components.layout import Layout

STOREY = 3.0  # tiles
MIDFIELD = 0.3  # of the way between the flags, on each side of half way


def height_name(height: float, if_level: str) -> str:
    """Of a height above something else."""
    if height > STOREY:
        return "high"
    return "low" if height < -STOREY else if_level


def route_of(layout: Layout, y: float) -> str:
    low, high = _route_heights(layout)
    if y < low:
        return "low"
    return "high" if y > high else "middle"


def off_centre(layout: Layout, x: float, y: float) -> float:
    """From 0 half way between the flags to 0.5 at either."""
    first, second = layout.flags
    dx = second.x - first.x
    dy = second.y - first.y
    along = ((x - first.x) * dx + (y - first.y) * dy) / (dx**2 + dy**2)
    return abs(along - 0.5)


@lru_cache(maxsize=2)
def _route_heights(layout: Layout) -> tuple[float, float]:
    """The heights that cut the floors between the flags into low, middle and high routes."""
    left, right = sorted(int(flag.x) for flag in layout.flags)
    terrain = layout.terrain
    ground = terrain.standing & terrain.empty  # a stack of platforms counts once
    rows, _ = np.nonzero(ground[:, left : right + 1])
    heights = rows + 0.5 if rows.size else [0, layout.height]
    lowest, highest = np.quantile(heights, [0.1, 0.9]).tolist()
    third = max(highest - lowest, 2 * STOREY) / 3
    base = lowest + STOREY / 2  # a fighter on the way is mostly somewhat above the floor that it uses
    return base + third, base + 2 * third
