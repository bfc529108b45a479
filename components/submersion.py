"""A tile holds one symbol, so a pickup or a plank under water would leave a hole in it."""

import numpy as np

from components.tiles import Mask, Terrain


def flood(terrain: Terrain, holes: Mask) -> None:
    """Gives each hole that lies in a liquid or a wind that kind of tile."""
    for code, kind in enumerate(terrain.kinds):
        if kind.is_empty and kind.alters_movement and not (kind.launches or kind.teleports):
            terrain.tiles[submerged(holes, (terrain.tiles == code) & ~holes, terrain.blocks)] = code


def submerged(holes: Mask, fluid: Mask, walls: Mask) -> Mask:
    """The holes that have the fluid to one side or above, and nothing but fluid or wall to either side."""
    width = holes.shape[1]
    columns = np.arange(1, width + 1)  # in grids that are padded with the map's side walls
    left = np.maximum.accumulate(np.where(holes, 0, columns), axis=1)
    right = np.minimum.accumulate(np.where(holes, width + 1, columns)[:, ::-1], axis=1)[:, ::-1]

    def beside(tiles: Mask, side: np.ndarray, beyond_map: bool) -> Mask:
        return np.take_along_axis(np.pad(tiles, ((0, 0), (1, 1)), constant_values=beyond_map), side, axis=1)

    sealed = beside(fluid | walls, left, True) & beside(fluid | walls, right, True)
    reached = beside(fluid, left, False) | beside(fluid, right, False)
    reached[:-1] |= fluid[1:]
    return holes & sealed & reached
