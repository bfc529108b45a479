"""Draws the camera in from the map's edges, so that less of the screen is ground that no one can be in."""

import numpy as np

from components.tiles import Terrain
from game.client.scene.bounds import Bounds

# Tiles beyond the open space that stay in view. The HUD lies along the top and the bottom.
SIDE_MARGIN = 2.0
END_MARGIN = 3.0
EASED_OVER = 2.2  # times the greatest pull: the camera slows near an edge, but never stops


def arena_bounds(terrain: Terrain) -> Bounds:
    """The box round every tile that a fighter can be in, with its margins."""
    open_tiles = ~terrain.blocks
    columns = np.flatnonzero(open_tiles.any(axis=0)).tolist() or [0]
    rows = np.flatnonzero(open_tiles.any(axis=1)).tolist() or [0]
    return Bounds(
        left=columns[0] - SIDE_MARGIN,
        bottom=rows[0] - END_MARGIN,
        right=columns[-1] + 1 + SIDE_MARGIN,
        top=rows[-1] + 1 + END_MARGIN,
    )


def pull_inward(middle: float, half_view: float, low: float, high: float, most: float) -> float:
    """Along one axis. It is less than the view's overhang, so nothing between `low` and `high` leaves the view."""
    half_view = min(half_view, (high - low) / 2)
    overhang = min(max(middle, low + half_view), high - half_view) - middle
    share = min(max(overhang / (EASED_OVER * most), -1), 1)
    return most * share * abs(share) * (3 - 2 * abs(share))
