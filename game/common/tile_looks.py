"""How a tile looks follows from what it does, so every picture of a map can show a new kind of tile."""

import numpy as np
from numpy.typing import NDArray

from components.tiles import Mask, TileKind

AIR, PLATFORM, SPIKES, ROCK, METAL = range(5)
# In the window, tiles that have a dress or a picture in place of their look.
DRESSED_OPEN, DRESSED_WALL, LIQUID = range(5, 8)

Looks = NDArray[np.uint8]  # by [y, x], with row 0 at the bottom


def look_of(kind: TileKind) -> int:
    if kind.kills:
        return SPIKES
    if kind.blocks:
        return ROCK if kind.holds_hook else METAL
    return PLATFORM if kind.floor else AIR


def walls(looks: Looks) -> Mask:
    """The tiles that hide what is behind them."""
    return (looks == ROCK) | (looks == METAL) | (looks == DRESSED_WALL)


def shrunk(mask: Mask) -> Mask:
    """The tiles whose eight neighbours are all set."""
    across = mask.copy()
    across[:, 1:] &= mask[:, :-1]
    across[:, :-1] &= mask[:, 1:]
    result = across.copy()
    result[1:] &= across[:-1]
    result[:-1] &= across[1:]
    return result
