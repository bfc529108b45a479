"""A map once its symbols are read."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.units import Point, Team

# The kinds that stop a fighter come last, so `tile >= SOLID` tests for a wall.
AIR, PLATFORM, DEADLY, SOLID, UNHOOKABLE = range(5)

Tiles = NDArray[np.uint8]


class TeamSpot(NamedTuple):
    x: float
    y: float
    team: Team

    @property
    def position(self) -> Point:
        return self.x, self.y


class ThingSpot(NamedTuple):
    x: float
    y: float
    kind: str

    @property
    def position(self) -> Point:
        return self.x, self.y


@dataclass(frozen=True, slots=True, eq=False)
class Layout:
    """`tiles[y, x]` has row 0 at the bottom. Spots are tile centres."""

    tiles: Tiles
    spawns: tuple[TeamSpot, ...]
    flags: tuple[TeamSpot, ...]
    things: tuple[ThingSpot, ...]

    @property
    def width(self) -> int:
        return int(self.tiles.shape[1])

    @property
    def height(self) -> int:
        return int(self.tiles.shape[0])
