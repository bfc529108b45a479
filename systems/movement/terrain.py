"""Questions about the tile grid."""

import math

from components.body import PRECISION
from components.layout import AIR, PLATFORM, SOLID, UNHOOKABLE, Tiles
from components.units import BODY_HALF
from systems.kernel import inner, kernel

# A body covers the tiles from cell(x - BODY_HALF) to cell(x + BODY_INSIDE): flush against a tile is not in it.
BODY_INSIDE = BODY_HALF - 0.5 / PRECISION


@inner
def cell(coordinate: float) -> int:
    return math.floor(coordinate)


@inner
def tile_at(tiles: Tiles, column: int, row: int) -> int:
    if column < 0 or column >= tiles.shape[1] or row >= tiles.shape[0]:
        return UNHOOKABLE
    return AIR if row < 0 else int(tiles[row, column])


@inner
def is_wall(tiles: Tiles, column: int, row: int) -> bool:
    return tile_at(tiles, column, row) >= SOLID


@inner
def is_floor(tiles: Tiles, column: int, row: int, on_platforms: bool) -> bool:
    tile = tile_at(tiles, column, row)
    return tile >= SOLID or (on_platforms and tile == PLATFORM)


@inner
def ray(tiles: Tiles, x: float, y: float, dx: float, dy: float, reach: float) -> tuple[float, int, int, int]:
    """Distance along a unit direction to the first wall, its kind and its normal; `reach` and AIR if there is none."""
    column, row = cell(x), cell(y)
    step_x, step_y = (1 if dx > 0 else -1), (1 if dy > 0 else -1)
    each_x, each_y = 1 / max(abs(dx), 1e-12), 1 / max(abs(dy), 1e-12)
    next_x = (column + 1 - x if dx > 0 else x - column) * each_x if dx != 0 else math.inf
    next_y = (row + 1 - y if dy > 0 else y - row) * each_y if dy != 0 else math.inf
    distance = 0.0
    normal_x = 0
    normal_y = 0
    while distance <= reach:
        tile = tile_at(tiles, column, row)
        if tile >= SOLID:
            return distance, tile, normal_x, normal_y
        if next_x < next_y:
            distance = next_x
            normal_x = -step_x
            normal_y = 0
            next_x += each_x
            column += step_x
        else:
            distance = next_y
            normal_x = 0
            normal_y = -step_y
            next_y += each_y
            row += step_y
    return reach, AIR, 0, 0


@kernel
def cast(tiles: Tiles, x: float, y: float, dx: float, dy: float, reach: float) -> tuple[float, int, int, int]:
    return ray(tiles, x, y, dx, dy, reach)
