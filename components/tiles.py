"""What each kind of tile does, and the questions that can be asked of a grid of them.

A grid holds codes, and a code is a row's place in a table of kinds. Ask by property, never by code:

    terrain = layout.terrain            # or Terrain(grid, layout.kinds), for a slice or a grid of your own
    terrain.blocks                      # masks by [y, x]: blocks, floor, platforms, holds_hook, kills, open, empty
    terrain.standing                    # where a fighter can stand
    terrain.landing_rows[y, x]          # the row in which one dropped there comes to stand, or NO_LANDING
    terrain.kind_at(x, y).kills         # one place
    terrain.by_kind(lambda kind: ...)   # any other mask or figure, by [y, x]

A name chooses a picture, or paints a grid, and nothing else: `terrain.named("platform")`, `code_of("solid")`.
`Physics` and `Space` take a `Terrain`. A kernel takes `physics.terrain_arrays` and hands it to `step_fighter`.
"""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

Tiles = NDArray[np.uint8]
Mask = NDArray[np.bool_]

NO_LANDING = -1


@dataclass(frozen=True)
class TileKind:
    """`kills`, the push and the tuning act on a fighter whose middle is in the tile, or who stands on it.

    A wall that kills does so from every side. The push acts on loose bodies too.
    """

    name: str
    blocks: bool = False  # stops fighters, shots, sight and the hook
    floor: bool = False  # can be stood on, as all that blocks can. Alone, it makes a platform to jump up through
    holds_hook: bool = False
    kills: bool = False
    push_x: float = 0.0  # tiles/s²
    push_y: float = 0.0
    tuning: Mapping[str, float] = field(default_factory=dict, hash=False)  # figures that replace the fighter's own

    def __post_init__(self) -> None:
        object.__setattr__(self, "floor", self.floor or self.blocks)

    @property
    def is_platform(self) -> bool:
        return self.floor and not self.blocks

    @property
    def is_open(self) -> bool:
        """Whether a fighter can be in it and live."""
        return not (self.blocks or self.kills)

    @property
    def is_empty(self) -> bool:
        """Whether a fighter falls through it unharmed."""
        return self.is_open and not self.floor

    @property
    def pushes(self) -> bool:
        return bool(self.push_x or self.push_y)

    @property
    def lifts(self) -> bool:
        return self.push_y > 0

    @property
    def alters_movement(self) -> bool:
        return self.pushes or bool(self.tuning)


TileKinds = tuple[TileKind, ...]

TILE_KINDS: TileKinds = (
    TileKind("air"),
    TileKind("platform", floor=True),
    TileKind("deadly", kills=True),
    TileKind("solid", blocks=True, holds_hook=True),
    TileKind("unhookable", blocks=True),
)

# Every map has a wall at its sides and top, and nothing below it.
MAP_EDGE = TileKind("edge", blocks=True)
BELOW_MAP = TileKind("below")


def code_of(name: str, kinds: TileKinds = TILE_KINDS) -> int:
    return [kind.name for kind in kinds].index(name)


@dataclass(frozen=True, eq=False)
class Terrain:
    """A grid, by [y, x] with row 0 at the bottom, and the table that its codes refer to. Each mask is made afresh."""

    tiles: Tiles
    kinds: TileKinds = TILE_KINDS

    def kind_at(self, x: float, y: float) -> TileKind:
        height, width = self.tiles.shape
        if x < 0 or x >= width or y >= height:
            return MAP_EDGE
        if y < 0:
            return BELOW_MAP
        return self.kinds[self.tiles.item(math.floor(y), math.floor(x))]

    def by_kind(self, answer: Callable[[TileKind], Any]) -> NDArray[Any]:
        """The answer for each tile. It is asked once for each kind."""
        return np.array([answer(kind) for kind in self.kinds]).take(self.tiles, axis=0)

    def named(self, name: str) -> Mask:
        return self.tiles == code_of(name, self.kinds)

    @property
    def blocks(self) -> Mask:
        return self.by_kind(lambda kind: kind.blocks)

    @property
    def floor(self) -> Mask:
        return self.by_kind(lambda kind: kind.floor)

    @property
    def platforms(self) -> Mask:
        return self.by_kind(lambda kind: kind.is_platform)

    @property
    def holds_hook(self) -> Mask:
        return self.by_kind(lambda kind: kind.holds_hook)

    @property
    def kills(self) -> Mask:
        return self.by_kind(lambda kind: kind.kills)

    @property
    def open(self) -> Mask:
        """Where a fighter can be and live."""
        return self.by_kind(lambda kind: kind.is_open)

    @property
    def empty(self) -> Mask:
        """What a fighter falls through unharmed."""
        return self.by_kind(lambda kind: kind.is_empty)

    @property
    def standing(self) -> Mask:
        """Where a fighter can stand: in an open tile, on a floor that does not kill, and lifted by neither."""
        room = self.by_kind(lambda kind: kind.is_open and not kind.lifts)
        support = self.by_kind(lambda kind: kind.floor and not kind.kills and not kind.lifts)
        standing = np.zeros(self.tiles.shape, np.bool_)
        standing[1:] = room[1:] & support[:-1]
        return standing

    @cached_property
    def landing_rows(self) -> NDArray[np.int16]:
        """For each tile, the row in which a fighter dropped there would stand. NO_LANDING in a wall or over a death."""
        standing = self.standing
        falls_through = self.by_kind(lambda kind: kind.is_open and not kind.lifts)
        falls_through[1:] &= ~self.floor[:-1]
        rows = np.full(self.tiles.shape, NO_LANDING, np.int16)
        for y in range(1, len(rows)):
            np.copyto(rows[y], rows[y - 1], where=falls_through[y])
            rows[y, standing[y]] = y
        return rows
