"""The terrain as kernels are given it, and their questions about it."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.body import PRECISION
from components.specs.movement import TuningSpec
from components.tiles import BELOW_MAP, MAP_EDGE, Terrain, TileKind, TileKinds, Tiles
from components.units import BODY_HALF
from systems.kernel import in_place_kernel, inner
from systems.movement.records import TUNING, Records, tuning_records

# A body covers the tiles from cell(x - BODY_HALF) to cell(x + BODY_INSIDE): flush against a tile is not in it.
BODY_INSIDE = BODY_HALF - 0.5 / PRECISION

# A kind's properties, as bits.
BLOCKS = 1
FLOOR = 2
HOLDS_HOOK = 4
KILLS = 8
ALTERS_MOVEMENT = 16
LAUNCHES = 32
TELEPORTS = 64
LIQUID = 128

STOPS_HOOK = BLOCKS | HOLDS_HOOK

_EFFECT_FIELDS = ("launch_x", "launch_y", "push_x", "push_y", "carry", "drag", "buoyancy", "swim_speed")
EFFECT = np.dtype([(name, "f8") for name in _EFFECT_FIELDS])
GATE_TILE = np.dtype([("gate", "i2"), ("exit_column", "i2"), ("exit_row", "i2")])
NO_GATE = 0


class TileGrid(NamedTuple):
    tiles: Tiles
    properties: NDArray[np.uint8]  # by code


class TerrainArrays(NamedTuple):
    """A `Terrain` for kernels. Its scratch makes it unfit to share between threads."""

    grid: TileGrid
    alters_movement: bool  # whether any kind does
    effects: Records  # by code
    gates: Records  # by [y, x]; empty if no kind teleports
    figures: NDArray[np.float64]  # [code, field of the tuning]; NaN where the fighter's own holds
    usual_figures: NDArray[np.float64]  # by field: those of a fighter under no effect
    local_tuning: Records  # scratch: one record
    local_figures: NDArray[np.float64]  # the same memory, to be written by a field's number


def _property_bits(kind: TileKind) -> int:
    bits = {
        BLOCKS: kind.blocks,
        FLOOR: kind.floor,
        HOLDS_HOOK: kind.holds_hook,
        KILLS: kind.kills,
        ALTERS_MOVEMENT: kind.alters_movement,
        LAUNCHES: kind.launches,
        TELEPORTS: kind.teleports,
        LIQUID: kind.is_liquid,
    }
    return sum(bit for bit, is_set in bits.items() if is_set)


_MAP_EDGE = _property_bits(MAP_EDGE)
_BELOW_MAP = _property_bits(BELOW_MAP)


@lru_cache(maxsize=8)
def _tables(kinds: TileKinds) -> tuple[NDArray[np.uint8], Records, NDArray[np.float64]]:
    for kind in kinds:
        TuningSpec.model_validate(kind.tuning)  # kernels trust each figure to be in its range
    properties = [_property_bits(kind) for kind in kinds]
    effects = [tuple(getattr(kind, name) for name in _EFFECT_FIELDS) for kind in kinds]
    figures = [[kind.tuning.get(name, math.nan) for name in TuningSpec.model_fields] for kind in kinds]
    return np.array(properties, np.uint8), np.array(effects, EFFECT), np.array(figures, np.float64)


def _gate_tiles(terrain: Terrain) -> Records:
    if not any(kind.teleports for kind in terrain.kinds):
        return np.zeros((0, 0), GATE_TILE)
    gates = np.zeros(terrain.tiles.shape, GATE_TILE)
    for (column, row), exit in terrain.exits.items():
        gates[row, column] = terrain.gate_numbers[column, row], *exit
    return gates


def terrain_arrays(terrain: Terrain, usual: TuningSpec) -> TerrainArrays:
    properties, effects, figures = _tables(terrain.kinds)
    local_tuning = np.zeros(1, TUNING)
    return TerrainArrays(
        grid=TileGrid(terrain.tiles, properties),
        alters_movement=any(kind.alters_movement for kind in terrain.kinds),
        effects=effects,
        gates=_gate_tiles(terrain),
        figures=figures,
        usual_figures=tuning_records(usual).view(np.float64),
        local_tuning=local_tuning,
        local_figures=local_tuning.view(np.float64),
    )


@inner
def cell(coordinate: float) -> int:
    return math.floor(coordinate)


@inner
def properties_at(grid: TileGrid, column: int, row: int) -> int:
    tiles = grid.tiles
    if column < 0 or column >= tiles.shape[1] or row >= tiles.shape[0]:
        return _MAP_EDGE
    if row < 0:
        return _BELOW_MAP
    code = tiles[np.uintp(row), np.uintp(column)]  # unsigned, so that numba need not allow for negative indices
    return int(grid.properties[code])


@inner
def properties_if(grid: TileGrid, column: int, row: int, wanted: int) -> int:
    """The tile's properties if it has one of those wanted; else 0."""
    properties = properties_at(grid, column, row)
    return properties if properties & wanted else 0


@inner
def _first_crossing(position: float, direction: float, spacing: float) -> float:
    """How far a ray goes before it first crosses a grid line of one axis."""
    if direction > 0:
        return (cell(position) + 1 - position) * spacing
    if direction < 0:
        return (position - cell(position)) * spacing
    return math.inf


@inner
def ray(
    grid: TileGrid, x: float, y: float, dx: float, dy: float, reach: float, stopped_by: int
) -> tuple[float, int, int, int]:
    """Follows a unit direction to the first tile with a property in `stopped_by`.

    Returns its distance, its properties and the normal of its face; `reach` and zeros if there is none.
    """
    column = cell(x)
    row = cell(y)
    step_x = 1 if dx > 0 else -1
    step_y = 1 if dy > 0 else -1
    spacing_x = 1 / max(abs(dx), 1e-12)
    spacing_y = 1 / max(abs(dy), 1e-12)
    next_x = _first_crossing(x, dx, spacing_x)
    next_y = _first_crossing(y, dy, spacing_y)
    distance = 0.0
    normal_x = 0
    normal_y = 0
    while distance <= reach:
        properties = properties_at(grid, column, row)
        if properties & stopped_by:
            return distance, properties, normal_x, normal_y
        if next_x < next_y:
            distance = next_x
            normal_x = -step_x
            normal_y = 0
            next_x += spacing_x
            column += step_x
        else:
            distance = next_y
            normal_x = 0
            normal_y = -step_y
            next_y += spacing_y
            row += step_y
    return reach, 0, 0, 0


@in_place_kernel
def cast(
    tiles: Tiles, properties: NDArray[np.uint8], x: float, y: float, dx: float, dy: float, reach: float
) -> tuple[float, int, int, int]:
    """The `ray` to the first wall. It takes the grid's two arrays singly, which is quicker to call."""
    return ray(TileGrid(tiles, properties), x, y, dx, dy, reach, BLOCKS)
