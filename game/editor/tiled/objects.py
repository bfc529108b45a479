"""Where an object on a Tiled map is, and the cells that it covers."""

import math
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from components.units import Point
from game.editor.shapes import Box, cells_of, inside_polygon
from game.editor.tiled.limits import ImportAllowance
from game.editor.tiled.schema import TiledObject, Tileset

Corners = NDArray[np.float64]  # rows of (x, y), with y down
Cells = NDArray[np.int64]  # rows of (column, row from the top)

_ELLIPSE_CORNERS = 32
_NUDGE_UP = (0, 1e-6)
_THINNEST = 1e-9
_TO_NEAREST_TOP = (0, 0.5)  # a line is a surface, so it goes to the cell whose top is nearest
_UNIT_BOX = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], float)


def shape_corners(shape: TiledObject) -> Corners:
    """In pixels."""
    size = shape.width, shape.height
    if points := shape.polygon or shape.polyline:
        return _placed(shape, np.array([(point.x, point.y) for point in points]))
    if shape.ellipse:
        angles = np.linspace(0, math.tau, _ELLIPSE_CORNERS, endpoint=False)
        circle = np.stack([np.cos(angles), np.sin(angles)], axis=1)
        return _placed(shape, (circle + 1) / 2 * size)
    return _placed(shape, _UNIT_BOX * size)


def picture_corners(shape: TiledObject, tileset: Tileset, tile_size: Point) -> Corners:
    """In pixels, for an object that is a tile. Before Tiled 0.12 it had no size of its own."""
    width, height = tile_size
    size = np.array([shape.width or width, shape.height or height])
    corners = (_UNIT_BOX - _anchor(tileset.objectalignment)) * size
    if tileset.tileoffset:
        corners += (tileset.tileoffset.x, tileset.tileoffset.y) * size / np.maximum(tile_size, 1)
    return _placed(shape, corners)


def middle_cell(corners: Corners) -> Cells:
    """For corners in tiles. A marker that stands exactly on the ground belongs to the tile above it."""
    middle = corners.mean(axis=0, keepdims=True)
    return np.floor(middle - _NUDGE_UP).astype(np.int64)


def box_round(corners: Corners) -> Box:
    """For corners in tiles, to the nearest tile. Its `bottom` is the first row, since Tiled's count from the top."""
    first = np.round(corners.min(axis=0))
    last = np.maximum(np.round(corners.max(axis=0)) - 1, first)
    return Box.between(first.astype(int).tolist(), last.astype(int).tolist())


def covered_cells(shape: TiledObject, corners: Corners, area: Box, allowance: ImportAllowance) -> Cells:
    """For corners in tiles. A shape too small to cover a cell gets the one that it is in."""
    if shape.polyline or not np.ptp(corners, axis=0).all():
        return _cells_along(corners, allowance)
    corners = _thickened(corners)
    low = np.floor(corners.min(axis=0)).astype(int).tolist()
    high = np.floor(corners.max(axis=0)).astype(int).tolist()
    box = Box.between(low, high).within(area)
    if not box:
        return np.empty((0, 2), np.int64)
    allowance.spend(box.width * box.height)
    corner = box.left, box.bottom
    inside = inside_polygon((box.height, box.width), (corners - corner).tolist())
    return cells_of(inside) + corner if inside.any() else middle_cell(corners)


def _anchor(alignment: str) -> Point:
    """The point of a tile object that its place gives, from (0, 0) at the top left."""
    if alignment == "unspecified":
        alignment = "bottomleft"
    x = 0 if "left" in alignment else 1 if "right" in alignment else 0.5
    y = 0 if "top" in alignment else 1 if "bottom" in alignment else 0.5
    return x, y


def _placed(shape: TiledObject, corners: Corners) -> Corners:
    angle = math.radians(shape.rotation)
    cos = math.cos(angle)
    sin = math.sin(angle)
    return corners @ np.array([(cos, sin), (-sin, cos)]) + (shape.x, shape.y)


def _cells_along(corners: Corners, allowance: ImportAllowance) -> Cells:
    """Each stretch is sampled twice a tile, and short of its ends, which only touch the next cell."""
    samples = [np.empty((0, 2))]
    for start, end in pairwise(corners):
        count = 2 * math.ceil(np.abs(end - start).max())
        allowance.spend(count)
        samples.append(start + np.outer((np.arange(count) + 0.5) / max(count, 1), end - start))
    points = np.concatenate(samples)
    if not len(points):
        return middle_cell(corners)
    return np.unique(np.floor(points + _TO_NEAREST_TOP).astype(np.int64), axis=0)


def _thickened(corners: Corners) -> Corners:
    """Stretched to at least a tile each way, or it could slip between the tiles' centres."""
    centre = corners.mean(axis=0)
    extent = np.ptp(corners, axis=0)
    return centre + (corners - centre) / np.clip(extent, _THINNEST, 1)
