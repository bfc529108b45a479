"""A map once its symbols are read."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from components.tiles import TILE_KINDS, GatePair, Terrain, TileKinds, Tiles
from components.units import Point, Team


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


class Area(NamedTuple):
    """A box, by its middle."""

    x: float
    y: float
    half_width: float
    half_height: float

    @property
    def position(self) -> Point:
        return self.x, self.y

    def holds(self, x: float, y: float) -> bool:
        return abs(x - self.x) <= self.half_width and abs(y - self.y) <= self.half_height


@dataclass(frozen=True, eq=False)
class Layout:
    """`tiles[y, x]` has row 0 at the bottom, and holds places in `kinds`. Spots are tile centres."""

    tiles: Tiles
    spawns: tuple[TeamSpot, ...]
    flags: tuple[TeamSpot, ...]
    things: tuple[ThingSpot, ...]  # all that is not ground, a spawn, a flag or a decoration
    kinds: TileKinds = TILE_KINDS
    decorations: tuple[ThingSpot, ...] = ()
    gate_pairs: tuple[GatePair, ...] = ()
    zones: Mapping[str, tuple[Area, ...]] = field(default_factory=dict)  # those that the map marks

    @cached_property
    def terrain(self) -> Terrain:
        return Terrain(self.tiles, self.kinds, self.gate_pairs)

    @property
    def item_positions(self) -> list[Point]:
        """Of the things, then of the flags: all that a fighter may want to get to."""
        return [spot.position for spot in self.things] + [spot.position for spot in self.flags]

    @property
    def width(self) -> int:
        return int(self.tiles.shape[1])

    @property
    def height(self) -> int:
        return int(self.tiles.shape[0])
