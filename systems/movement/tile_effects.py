"""The push and the local tuning of the tiles that a body stands on and is in."""

import math

from components.units import BODY_HALF, TICK
from systems.kernel import Record, inner, large_inner
from systems.movement.terrain import ALTERS_MOVEMENT, BODY_INSIDE, FLOOR, TerrainArrays, TileGrid, cell, properties_at

NO_EFFECT = -1  # in place of a tile's code


@inner
def _effect_at(grid: TileGrid, column: int, row: int) -> int:
    if properties_at(grid, column, row) & ALTERS_MOVEMENT:
        return int(grid.tiles[row, column])
    return NO_EFFECT


@inner
def _effect_underfoot(body: Record, grid: TileGrid) -> int:
    """Of the floor under the body's middle or, where that hangs over an edge, of the one that holds it up."""
    if not body.on_ground:
        return NO_EFFECT
    row = cell(body.y - BODY_HALF) - 1
    for x in (body.x, body.x - BODY_HALF, body.x + BODY_INSIDE):
        if properties_at(grid, cell(x), row) & FLOOR:
            return _effect_at(grid, cell(x), row)
    return NO_EFFECT


@inner
def effects_on(body: Record, grid: TileGrid) -> tuple[int, int]:
    """The codes of the tiles that act on a body: the floor, then the one that it is in."""
    return _effect_underfoot(body, grid), _effect_at(grid, cell(body.x), cell(body.y))


@large_inner
def local_tuning(body: Record, tuning: Record, terrain: TerrainArrays) -> Record:
    """The fighter's tuning with its tiles' figures laid over it. It holds until the next call."""
    terrain.local_tuning[0] = tuning
    for code in effects_on(body, terrain.grid):
        if code != NO_EFFECT:
            for field in range(len(terrain.local_figures)):
                if not math.isnan(terrain.figures[code, field]):
                    terrain.local_figures[field] = terrain.figures[code, field]
    return terrain.local_tuning[0]


@large_inner
def push_by_tiles(body: Record, terrain: TerrainArrays) -> None:
    for code in effects_on(body, terrain.grid):
        if code != NO_EFFECT:
            push_x = terrain.pushes[code, 0]
            push_y = terrain.pushes[code, 1]
            body.vx += push_x * TICK
            body.vy += push_y * TICK
            if push_y > 0:
                body.jump_rising = 0  # or letting go of the jump key would cut the lift short
