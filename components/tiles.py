"""What each kind of tile does, and the questions that can be asked of a grid of them.

A grid holds codes, and a code is a row's place in a table of kinds. Ask by property, never by code:

    terrain = layout.terrain            # or Terrain(grid, layout.kinds), for a slice or a grid of your own
    terrain.blocks                      # masks by [y, x]: blocks, floor, platforms, holds_hook, kills, open, empty
    terrain.standing                    # where a fighter can stand, or float
    terrain.landing_rows[y, x]          # the row in which one dropped there comes to stand, or NO_LANDING
    terrain.kind_at(x, y).kills         # one place
    terrain.by_kind(lambda kind: ...)   # any other mask or figure, by [y, x]

A name chooses a picture, or paints a grid, and nothing else: `terrain.named("platform")`, `code_of("solid")`.
`Physics` and `Space` take a `Terrain`. A kernel takes `physics.terrain_arrays` and hands it to `step_fighter`.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.specs.tile import TileSpec
from components.units import Point

Tiles = NDArray[np.uint8]
Mask = NDArray[np.bool_]

NO_LANDING = -1
SHORTEST_LEAP = 2.0  # tiles; a teleport that is shorter may pass for a step


@dataclass(frozen=True)
class TileKind:
    """`TileSpec` describes each property.

    `kills`, the push, the carry and the tuning act on a fighter whose middle is in the tile, or who stands on it.
    """

    name: str
    blocks: bool = False
    floor: bool = False
    holds_hook: bool = False
    kills: bool = False
    teleports: bool = False
    launch_x: float = 0.0
    launch_y: float = 0.0
    push_x: float = 0.0
    push_y: float = 0.0
    carry: float = 0.0
    drag: float = 0.0
    buoyancy: float = 0.0
    swim_speed: float = 0.0
    tuning: Mapping[str, float] = field(default_factory=dict, hash=False)  # figures that replace the fighter's own
    spec: TileSpec | None = field(default=None, hash=False, repr=False)  # for its looks; plain ground has none

    @classmethod
    def of(cls, name: str, spec: TileSpec) -> "TileKind":
        shared = {own.name for own in fields(cls)} - {"name"}
        return cls(name, spec=spec, **spec.model_dump(include=shared))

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
    def launches(self) -> bool:
        return bool(self.launch_x or self.launch_y)

    @property
    def lifts(self) -> bool:
        return self.push_y > 0 or self.launch_y > 0

    @property
    def is_liquid(self) -> bool:
        return bool(self.buoyancy or self.swim_speed)

    @property
    def floats(self) -> bool:
        """Whether a body rises through it, and comes to rest at the top."""
        return self.buoyancy > 1

    @property
    def sends_away(self) -> bool:
        """Whether a fighter who comes to it ends up somewhere else."""
        return self.lifts or self.launches or self.teleports

    @property
    def moves_bodies(self) -> bool:
        return self.pushes or self.sends_away or self.is_liquid or bool(self.carry or self.drag)

    @property
    def alters_movement(self) -> bool:
        return self.moves_bodies or bool(self.tuning)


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


def kinds_with(specs: Mapping[str, TileSpec]) -> TileKinds:
    """Plain ground, and then these. None of them can take the place of plain ground."""
    plain = {kind.name for kind in TILE_KINDS}
    return (*TILE_KINDS, *(TileKind.of(name, spec) for name, spec in specs.items() if name not in plain))


def code_of(name: str, kinds: TileKinds = TILE_KINDS) -> int:
    return [kind.name for kind in kinds].index(name)


def at_least(speed: float, launch: float) -> float:
    """A speed along one axis after a launch. What is faster that way already is not slowed."""
    if launch > 0:
        return max(speed, launch)
    return min(speed, launch) if launch < 0 else speed


def tile_at(place: Point) -> tuple[int, int]:
    """Its column and row."""
    x, y = place
    return math.floor(x), math.floor(y)


def middle_of(tile: tuple[int, int]) -> Point:
    column, row = tile
    return column + 0.5, row + 0.5


Gate = tuple[tuple[int, int], ...]  # the column and row of each tile at one end of a teleporter


class GatePair(NamedTuple):
    """Each tile of one gate leads to the tile in the same place in the other's list."""

    one: Gate
    other: Gate


@dataclass(frozen=True, eq=False)
class Terrain:
    """A grid, by [y, x] with row 0 at the bottom, and the table that its codes refer to. Each mask is made afresh."""

    tiles: Tiles
    kinds: TileKinds = TILE_KINDS
    gate_pairs: tuple[GatePair, ...] = ()

    @cached_property
    def exits(self) -> dict[tuple[int, int], tuple[int, int]]:
        """The tile to which each tile of a teleporter leads, both by column and row."""
        exits: dict[tuple[int, int], tuple[int, int]] = {}
        for one, other in self.gate_pairs:
            exits.update(zip(one + other, other + one, strict=True))
        return exits

    @cached_property
    def gate_numbers(self) -> dict[tuple[int, int], int]:
        """The gate that each tile of a teleporter is part of, counted from 1."""
        gates = (gate for pair in self.gate_pairs for gate in pair)
        return {tile: number for number, gate in enumerate(gates, 1) for tile in gate}

    def enters_gate(self, before: Point, after: Point) -> bool:
        """Whether the second place is in a gate that the first is not in."""
        numbers = self.gate_numbers
        gate = numbers.get(tile_at(after))
        return gate is not None and gate != numbers.get(tile_at(before))

    def teleports_along(self, path: Sequence[Point]) -> list[int]:
        """In a body's places, tick by tick, the index of each that it came to by teleport."""
        if not self.gate_pairs:
            return []
        return [index for index in range(1, len(path)) if self.is_shorter_by_gate(path[index - 1], path[index])]

    def is_shorter_by_gate(self, before: Point, after: Point) -> bool:
        """Whether a body that was seen at these places, at most a few ticks apart, has been teleported."""
        direct = math.dist(before, after)
        if direct < SHORTEST_LEAP:
            return False
        return any(
            math.dist(before, middle_of(entry)) + math.dist(middle_of(exit), after) < direct
            for entry, exit in self.exits.items()
        )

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
        """Where a fighter can stay: in an open tile on a harmless floor, or afloat at the top of a liquid."""
        room = self.by_kind(lambda kind: kind.is_open and not kind.sends_away)
        support = self.by_kind(lambda kind: kind.floor and not kind.kills and not kind.sends_away)
        floats = self.by_kind(lambda kind: kind.floats)
        standing = floats.copy()
        standing[:-1] &= ~floats[1:]
        standing[1:] |= support[:-1] & ~floats[1:]
        return standing & room

    @cached_property
    def landing_rows(self) -> NDArray[np.int16]:
        """For each tile, the row in which a fighter dropped there would stand. NO_LANDING in a wall or over a death."""
        standing = self.standing
        falls_through = self.by_kind(lambda kind: kind.is_open and not kind.sends_away)
        falls_through[1:] &= ~self.floor[:-1]
        rows = np.full(self.tiles.shape, NO_LANDING, np.int16)
        rows[0, standing[0]] = 0
        for y in range(1, len(rows)):
            np.copyto(rows[y], rows[y - 1], where=falls_through[y])
            rows[y, standing[y]] = y
        submerged = self.by_kind(lambda kind: kind.floats and kind.is_open) & ~standing
        for y in np.flatnonzero(submerged[:-1].any(axis=1))[::-1]:
            np.copyto(rows[y], rows[y + 1], where=submerged[y])
        return rows
