"""Carries a body along its velocity until the terrain stops it."""

import numpy as np

from components.body import PRECISION
from components.layout import DEADLY, Tiles
from components.units import BODY_HALF, TICK
from systems.kernel import Record, inner
from systems.movement.terrain import BODY_INSIDE, cell, is_floor, is_wall, tile_at

# Shorter than a tile, so a stride enters at most one new row and one new column.
LONGEST_STRIDE = 0.7
FALL_DEPTH = -2.0


@inner
def snap(value: float) -> float:
    return np.rint(value * PRECISION) / PRECISION


@inner
def _stride_sideways(body: Record, tiles: Tiles, stride: float, slip: float) -> None:
    lead = BODY_INSIDE if stride > 0 else -BODY_HALF
    column = cell(body.x + stride + lead)
    if column != cell(body.x + lead):
        low, high = cell(body.y - BODY_HALF), cell(body.y + BODY_INSIDE)
        low_blocked, high_blocked = is_wall(tiles, column, low), is_wall(tiles, column, high)
        # A slip moves the body wholly into a row that it already overlaps, so it cannot end in a wall.
        if low_blocked and not high_blocked and high - (body.y - BODY_HALF) <= slip:
            body.y = high + BODY_HALF
        elif high_blocked and not low_blocked and body.dash_timer > 0 and body.y + BODY_HALF - high <= slip:
            body.y = high - BODY_HALF
        elif low_blocked or high_blocked:
            body.x = column - BODY_HALF if stride > 0 else column + 1 + BODY_HALF
            body.vx = 0.0
            return
    body.x += stride


@inner
def _stride_up(body: Record, tiles: Tiles, stride: float, slip: float) -> None:
    row = cell(body.y + stride + BODY_INSIDE)
    if row != cell(body.y + BODY_INSIDE):
        left, right = cell(body.x - BODY_HALF), cell(body.x + BODY_INSIDE)
        left_blocked, right_blocked = is_wall(tiles, left, row), is_wall(tiles, right, row)
        if left_blocked and not right_blocked and body.vx >= 0 and right - (body.x - BODY_HALF) <= slip:
            body.x = right + BODY_HALF
        elif right_blocked and not left_blocked and body.vx <= 0 and body.x + BODY_HALF - right <= slip:
            body.x = right - BODY_HALF
        elif left_blocked or right_blocked:
            body.y = row - BODY_HALF
            body.vy = 0.0
            return
    body.y += stride


@inner
def _has_floor(body: Record, tiles: Tiles, row: int, on_platforms: bool) -> bool:
    left, right = cell(body.x - BODY_HALF), cell(body.x + BODY_INSIDE)
    return is_floor(tiles, left, row, on_platforms) or is_floor(tiles, right, row, on_platforms)


@inner
def _stride_down(body: Record, tiles: Tiles, stride: float, on_platforms: bool) -> None:
    row = cell(body.y + stride - BODY_HALF)
    if row != cell(body.y - BODY_HALF) and _has_floor(body, tiles, row, on_platforms):
        body.y = row + 1 + BODY_HALF
        body.vy = 0.0
    else:
        body.y += stride


@inner
def travel(body: Record, tiles: Tiles, slip: float, on_platforms: bool) -> bool:
    """Moves for one tick and sets `on_ground`. Returns whether the body met its death on the way."""
    strides = int(max(abs(body.vx), abs(body.vy)) * (TICK / LONGEST_STRIDE)) + 1
    time = TICK / strides
    perished = False
    for _ in range(strides):
        if body.vx != 0:
            _stride_sideways(body, tiles, snap(body.vx * time), slip)
        if body.vy > 0:
            _stride_up(body, tiles, snap(body.vy * time), slip)
        elif body.vy < 0:
            _stride_down(body, tiles, min(snap(body.vy * time), -1 / PRECISION), on_platforms)
        perished |= tile_at(tiles, cell(body.x), cell(body.y)) == DEADLY
    feet = body.y - BODY_HALF
    body.on_ground = body.vy <= 0 and feet == cell(feet) and _has_floor(body, tiles, cell(feet) - 1, on_platforms)
    return perished or body.y < FALL_DEPTH
