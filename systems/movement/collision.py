"""Carries a body along its velocity until the terrain stops it. Each stride returns the properties of what did."""

import numpy as np

from components.body import PRECISION
from components.units import BODY_HALF, TICK
from systems.kernel import Record, inner
from systems.movement.terrain import (
    BLOCKS,
    BODY_INSIDE,
    KILLS,
    TerrainArrays,
    TileGrid,
    cell,
    properties_at,
    properties_if,
)
from systems.movement.tile_triggers import has_met_trigger

# Shorter than a tile, so a stride enters at most one new row and one new column.
LONGEST_STRIDE = 0.7
FALL_DEPTH = -2.0


@inner
def snap(value: float) -> float:
    return np.rint(value * PRECISION) / PRECISION


@inner
def _stride_sideways(body: Record, grid: TileGrid, stride: float, slip: float) -> int:
    lead = BODY_INSIDE if stride > 0 else -BODY_HALF
    column = cell(body.x + stride + lead)
    if column != cell(body.x + lead):
        low = cell(body.y - BODY_HALF)
        high = cell(body.y + BODY_INSIDE)
        low_wall = properties_if(grid, column, low, BLOCKS)
        high_wall = properties_if(grid, column, high, BLOCKS)
        # A slip moves the body wholly into a row that it already overlaps, so it cannot end in a wall.
        if low_wall and not high_wall and high - (body.y - BODY_HALF) <= slip:
            body.y = high + BODY_HALF
        elif high_wall and not low_wall and body.dash_timer > 0 and body.y + BODY_HALF - high <= slip:
            body.y = high - BODY_HALF
        elif low_wall or high_wall:
            body.x = column - BODY_HALF if stride > 0 else column + 1 + BODY_HALF
            body.vx = 0.0
            return low_wall | high_wall
    body.x += stride
    return 0


@inner
def _stride_up(body: Record, grid: TileGrid, stride: float, slip: float) -> int:
    row = cell(body.y + stride + BODY_INSIDE)
    if row != cell(body.y + BODY_INSIDE):
        left = cell(body.x - BODY_HALF)
        right = cell(body.x + BODY_INSIDE)
        left_wall = properties_if(grid, left, row, BLOCKS)
        right_wall = properties_if(grid, right, row, BLOCKS)
        if left_wall and not right_wall and body.vx >= 0 and right - (body.x - BODY_HALF) <= slip:
            body.x = right + BODY_HALF
        elif right_wall and not left_wall and body.vx <= 0 and body.x + BODY_HALF - right <= slip:
            body.x = right - BODY_HALF
        elif left_wall or right_wall:
            body.y = row - BODY_HALF
            body.vy = 0.0
            return left_wall | right_wall
    body.y += stride
    return 0


@inner
def _floor_in_row(body: Record, grid: TileGrid, row: int, held_by: int) -> int:
    left = properties_if(grid, cell(body.x - BODY_HALF), row, held_by)
    right = properties_if(grid, cell(body.x + BODY_INSIDE), row, held_by)
    return left | right


@inner
def _stride_down(body: Record, grid: TileGrid, stride: float, held_by: int) -> int:
    row = cell(body.y + stride - BODY_HALF)
    if row != cell(body.y - BODY_HALF):
        floor = _floor_in_row(body, grid, row, held_by)
        if floor:
            body.y = row + 1 + BODY_HALF
            body.vy = 0.0
            return floor
    body.y += stride
    return 0


@inner
def _floor_underfoot(body: Record, grid: TileGrid, held_by: int) -> int:
    feet = body.y - BODY_HALF
    if body.vy <= 0 and feet == cell(feet):
        return _floor_in_row(body, grid, cell(feet) - 1, held_by)
    return 0


@inner
def _strides(body: Record) -> tuple[int, float]:
    """How many this tick takes, and the seconds that each lasts."""
    longest_strides = max(abs(body.vx), abs(body.vy)) * (TICK / LONGEST_STRIDE)
    if longest_strides < 1:  # nearly always, and it spares a division
        return 1, TICK
    count = int(longest_strides) + 1
    return count, TICK / count


@inner
def travel(body: Record, terrain: TerrainArrays, slip: float, held_by: int) -> int:
    """Moves for one tick, or as far as a pad or a gate. Returns the properties of all that the body met."""
    grid = terrain.grid
    from_x = body.x
    from_y = body.y
    strides, time = _strides(body)
    touched = 0
    for stride in range(strides):
        if stride and terrain.alters_movement and has_met_trigger(body, from_x, from_y, terrain):
            break
        if body.vx != 0:
            touched |= _stride_sideways(body, grid, snap(body.vx * time), slip)
        if body.vy > 0:
            touched |= _stride_up(body, grid, snap(body.vy * time), slip)
        elif body.vy < 0:
            touched |= _stride_down(body, grid, min(snap(body.vy * time), -1 / PRECISION), held_by)
        touched |= properties_at(grid, cell(body.x), cell(body.y))
    return touched


@inner
def settle(body: Record, grid: TileGrid, held_by: int, touched: int) -> bool:
    """Sets `on_ground`. Returns whether the body has met its death, there or in what it `touched` on the way."""
    floor = _floor_underfoot(body, grid, held_by)
    body.on_ground = floor != 0
    return (touched | floor) & KILLS != 0 or body.y < FALL_DEPTH
