"""The cells that an object on a Tiled map covers."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pytiled_parser import tiled_object

from game.editor.shapes import cells_of, inside_polygon
from systems.layout import check_size

Corners = NDArray[np.float64]  # rows of (x, y), with y down
Cells = NDArray[np.int64]  # rows of (column, row from the top)

_ELLIPSE_CORNERS = 32
_NUDGE_UP = (0, 1e-6)
_THINNEST = 1e-9


def corners_of(shape: Any) -> Corners:
    """In pixels."""
    angle = math.radians(shape.rotation)
    cos = math.cos(angle)
    sin = math.sin(angle)
    rotation = np.array([(cos, sin), (-sin, cos)])
    return _unturned_corners(shape) @ rotation + shape.coordinates


def middle_cell(corners: Corners) -> Cells:
    """For corners in tiles. A marker that stands exactly on the ground belongs to the tile above it."""
    middle = corners.mean(axis=0, keepdims=True)
    return np.floor(middle - _NUDGE_UP).astype(np.int64)


def corner_cells(corners: Corners) -> Cells:
    """For corners in tiles: the first and the last cell of the box round them, to the nearest tile."""
    first = np.round(corners.min(axis=0))
    last = np.maximum(np.round(corners.max(axis=0)) - 1, first)
    return np.array([first, last]).astype(np.int64)


def covered_cells(shape: Any, corners: Corners) -> Cells:
    """For corners in tiles. There is always at least one."""
    low = np.floor(corners.min(axis=0)).astype(int)
    high = np.ceil(corners.max(axis=0)).astype(int)
    width, height = (high - low).tolist()
    check_size(width, height)
    if isinstance(shape, tiled_object.Polyline):
        return _cells_along(corners, longest=max(width, height))
    inside = inside_polygon((height, width), (_thickened(corners) - low).tolist())
    return cells_of(inside) + low if inside.any() else middle_cell(corners)


def _unturned_corners(shape: Any) -> Corners:
    width, height = shape.size
    if isinstance(shape, tiled_object.Polygon | tiled_object.Polyline):
        return np.array(shape.points, float)
    if isinstance(shape, tiled_object.Ellipse):
        angles = np.linspace(0, math.tau, _ELLIPSE_CORNERS, endpoint=False)
        circle = np.stack([np.cos(angles), np.sin(angles)], axis=1)
        return (circle + 1) * (width / 2, height / 2)
    if isinstance(shape, tiled_object.Tile):
        height = -height  # a tile object stands on its place, where a rectangle hangs from it
    return np.array([(0, 0), (width, 0), (width, height), (0, height)], float)


def _cells_along(corners: Corners, longest: int) -> Cells:
    """Each stretch of the line is sampled at least twice a tile."""
    starts = corners[:-1]
    ends = corners[1:]
    samples = np.linspace(starts, ends, 2 * longest + 2)
    cells = np.floor(samples).astype(np.int64)
    return np.unique(cells.reshape(-1, 2), axis=0)


def _thickened(corners: Corners) -> Corners:
    """Stretched to at least a tile each way, or it could slip between the tiles' centres."""
    centre = corners.mean(axis=0)
    extent = np.ptp(corners, axis=0)
    return centre + (corners - centre) / np.clip(extent, _THINNEST, 1)
