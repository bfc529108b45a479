"""Masks over a Tiled map's area, with row 0 at the top as in Tiled."""

from collections.abc import Iterable

import numpy as np

from components.tiles import Mask
from game.editor.shapes import Box
from game.editor.tiled.objects import Cells

_STACKED_IF_THIN = 0.2  # of its cells


def within(cells: Cells, area: Box) -> Cells:
    """Those in the area, counted from its corner."""
    cells = cells - (area.left, area.bottom)
    return cells[((cells >= 0) & (cells < (area.width, area.height))).all(axis=1)]


def mask_of(all_cells: Iterable[Cells], area: Box) -> Mask:
    mask = np.zeros((area.height, area.width), bool)
    columns, rows = within(np.concatenate([np.empty((0, 2), np.int64), *all_cells]), area).T
    mask[rows, columns] = True
    return mask


def surfaces(mask: Mask) -> Mask:
    """The cells with room above them."""
    tops = np.zeros_like(mask)
    tops[1:] = mask[1:] & ~mask[:-1]
    return tops


def breadth(mask: Mask) -> int:
    """The number of columns in which it has something."""
    return int(mask.any(axis=0).sum())


def bottoms(mask: Mask) -> Mask:
    """The lowest cell of each column."""
    return mask & (np.cumsum(mask[::-1], axis=0)[::-1] == 1)


def at_or_above(mask: Mask) -> Mask:
    return np.logical_or.accumulate(mask[::-1], axis=0)[::-1]


def rim(mask: Mask) -> Mask:
    padded = np.pad(mask, 1)
    inner = padded[:-2, 1:-1] & padded[2:, 1:-1] & padded[1:-1, :-2] & padded[1:-1, 2:]
    return mask & ~inner


def is_thin(mask: Mask) -> bool:
    stacked = (mask[1:] & mask[:-1]).sum()
    return bool(stacked <= _STACKED_IF_THIN * mask.sum())


def is_strips_in_the_air(layer: Mask, ground: Mask) -> bool:
    """As ledges are, and grass on the ground and things dotted about are not."""
    touching = (layer & ground).sum() + (layer[:-1] & ground[1:]).sum() + (layer[1:] & ground[:-1]).sum()
    side_by_side = (layer[:, 1:] & layer[:, :-1]).sum()
    return is_thin(layer) and bool(2 * touching < layer.sum() <= 2 * side_by_side)
