"""The rows that draw each look of ground in a patch of the map.

Rock tucks under metal, and spikes under both, so that no gap shows where they meet.
"""

from typing import NamedTuple

import numpy as np

from components.specs.theme import GroundSpec
from components.tiles import Mask
from game.client.scene import styles
from game.client.scene.bounds import Bounds
from game.client.scene.colours import INK, Tint, blend, tint
from game.client.scene.grid import (
    CEILING,
    FLOOR,
    FULL,
    LEFT_WALL,
    RIGHT_WALL,
    SIGN_COLUMN,
    Cells,
    Patch,
    cells,
    chance,
    runs,
)
from game.client.scene.pits import ABYSS_BOTTOM
from game.client.scene.rows import Rows, table
from game.common.tile_looks import LIQUID, ROCK, SPIKES, Looks, shrunk, walls

Extra = tuple[float, float, float]  # figures that mean what the fragment shader says
UNUSED: Tint = (0, 0, 0)

# How far each look is drawn beyond its tiles.
ROCK_REACH = 0.22
SPIKES_REACH = 0.2
METAL_REACH = 0.14

BARRIER_DEPTH = 2.5
BARRIER_INSET = 0.1
PLANK_RADIUS = 0.25
PLANK_HEIGHT = 0.82  # of its middle, within the tile
PLANK_INSET = 0.14
STRUT_RADIUS = 0.16


class RockInside(NamedTuple):
    fill: Rows  # flat rectangles
    edges: Rows  # the outlines between one shade and the next


def with_values(rows: Rows, *values: float) -> Rows:
    """The same values added to the end of every row."""
    return np.hstack([rows, np.broadcast_to(np.array(values, np.float32), (len(rows), len(values)))])


def painted(
    pieces: Rows, line: str, first: Tint, second: Tint = UNUSED, third: Tint = UNUSED, extra: Extra = UNUSED
) -> Rows:
    """Pieces of outline, as whole rows for edge.vert."""
    shape = pieces[:, :SIGN_COLUMN]
    sign = pieces[:, SIGN_COLUMN:]
    start = np.hstack([with_values(shape, *first), sign])
    extra_x, extra_y, extra_z = extra
    return with_values(start, *second, extra_x, *third, extra_y, *tint(line), extra_z)


def _flat(patch: Patch, chosen: Mask, colour: Tint) -> Rows:
    return with_values(patch.blocks(chosen), *colour, 1, *colour, 1)


def _outline_and_inside(patch: Patch, shape: Cells, reach: float) -> Rows:
    """The inside is given as pieces of outline that are far from any edge."""
    inside = with_values(patch.blocks(shape == FULL), 0, 0, 0, 0, 1)
    return np.concatenate([patch.outline(shape, reach), inside])


def _rock_cells(looks: Looks) -> Cells:
    return cells(walls(looks)) * (cells(looks == ROCK) > 0)


def _strata(patch: Patch, count: int) -> list[Mask]:
    """Ever deeper layers of rock. After the first they lose lumps here and there, so as not to echo the surface."""
    height, width = patch.tiles.shape
    xs = np.arange(width) + patch.left
    ys = np.arange(height) + patch.bottom
    lumps = chance((xs // 3)[None, :], (ys // 2)[:, None], 1) >= 0.5
    layer = shrunk(walls(patch.tiles))
    strata = [layer]
    for _ in range(count - 1):
        outer = shrunk(layer)
        layer = shrunk(outer)
        strata.append(layer | (outer & lumps))
        lumps = ~lumps
    return strata


def rock_inside(patch: Patch, colours: GroundSpec, strata: int) -> RockInside:
    """Each stratum is darker than the last, and no pixel is filled twice."""
    rock = tint(colours.rock)
    fill = []
    edges = []
    shade = rock
    unfilled = _rock_cells(patch.tiles) == FULL
    for depth, stratum in enumerate(_strata(patch, strata), 1):
        shape = cells(stratum) * unfilled
        fill.append(_flat(patch, unfilled & (shape != FULL), shade))
        shade = blend(rock, tint(colours.deep), depth / max(strata, 2))
        edges.append(painted(patch.outline(shape, 0.5), colours.outline, shade))
        unfilled = shape == FULL
    fill.append(_flat(patch, unfilled, shade))
    return RockInside(np.concatenate(fill), np.concatenate(edges))


def rock_surface(patch: Patch, colours: GroundSpec) -> Rows:
    """With its grass, sand or snow. Nothing grows under spikes, nor on rough rock under a liquid."""
    line = colours.outline
    rock = tint(colours.rock)
    shape = _rock_cells(patch.tiles)
    smothered = patch.tiles == SPIKES
    if colours.finish == "rough":
        smothered |= patch.tiles == LIQUID
    is_bare = cells(smothered) > 0
    open_pieces = patch.outline(shape * ~is_bare, ROCK_REACH)
    grown = painted(open_pieces, line, rock, tint(colours.top), tint(colours.top_light))
    if not is_bare.any():
        return grown
    scorched = blend(rock, tint(line), 0.45)
    bare = painted(patch.outline(shape * is_bare, ROCK_REACH), line, rock, scorched, scorched)
    return np.concatenate([grown, bare])


def tucked(shape: Cells, ground: Cells) -> Cells:
    """Spikes or a liquid, run on under the ground beside them, so that they have an edge only toward the air."""
    beside = (shape & LEFT_WALL) << 1 | (shape & RIGHT_WALL) >> 1
    over_or_under = (shape & FLOOR) << 2 | (shape & CEILING) >> 2
    airless = ((shape | ground) == FULL) & (shape > 0)
    touching = ground & (beside | over_or_under)
    return shape | touching | ground * airless


def spikes(patch: Patch, colours: GroundSpec) -> Rows:
    deadly = patch.tiles == SPIKES
    if not deadly.any():
        return styles.SPIKES.no_rows()
    shape = tucked(cells(deadly), cells(walls(patch.tiles)))
    pieces = _outline_and_inside(patch, shape, SPIKES_REACH)
    return painted(pieces, colours.outline, tint(colours.deadly), tint(colours.deadly_tip))


def slab(patch: Patch, tiles: Mask, colours: GroundSpec, colour: Tint, extra: Extra = UNUSED) -> Rows:
    """A wall that one shader paints all through, as metal is."""
    if not tiles.any():
        return styles.METAL.no_rows()
    pieces = _outline_and_inside(patch, cells(tiles), METAL_REACH)
    return painted(pieces, colours.outline, colour, extra=extra)


def _struts(wall_x: np.ndarray, plank_y: np.ndarray, way: int, wood: Tint) -> Rows:
    """From walls up to the planks on their right (`way` 1) or left (-1)."""
    ends = (wall_x - 0.15 * way, plank_y - 0.8, wall_x + 0.65 * way, plank_y)
    return table(len(wall_x), *ends, STRUT_RADIUS, STRUT_RADIUS, 0, 0, *blend(wood, INK, 0.3), 1)


def platforms(patch: Patch, tiles: Mask, wood: Tint) -> Rows:
    """Thin planks along the tops of their tiles. One that meets a wall runs into it, and has a strut."""
    _, width = patch.tiles.shape
    row, start, end = runs(tiles)
    walled_left = walls(patch.tiles[row, start - 1])
    walled_right = walls(patch.tiles[row, end % width])
    left = start + patch.left
    right = end + patch.left
    y = row + patch.bottom + PLANK_HEIGHT
    ends = (left + PLANK_INSET - 0.5 * walled_left, y, right - PLANK_INSET + 0.5 * walled_right, y)
    planks = table(len(row), *ends, PLANK_RADIUS, PLANK_RADIUS, 0, 0, *wood, 1)
    left_struts = _struts(left[walled_left], y[walled_left], 1, wood)
    right_struts = _struts(right[walled_right], y[walled_right], -1, wood)
    return np.concatenate([left_struts, right_struts, planks])


def barrier(looks: Looks, colours: GroundSpec) -> Rows:
    """The map's side and top walls, where ground does not hide them all."""
    height, width = looks.shape
    open_left = not walls(looks[:, 0]).all()
    open_right = not walls(looks[:, -1]).all()
    open_top = not walls(looks[-1]).all()
    inner = Bounds(0, 0, width, height).grown(-BARRIER_INSET)
    outer = Bounds(0, 0, width, height).grown(BARRIER_DEPTH)
    pieces = []  # as from Patch.outline
    if open_left:
        pieces.append((outer.left, ABYSS_BOTTOM, inner.left, inner.top, 0, 0, 1, 0, 1))
    if open_right:
        pieces.append((inner.right, ABYSS_BOTTOM, outer.right, inner.top, width, 0, -1, 0, 1))
    if open_top:
        pieces.append((inner.left, inner.top, inner.right, outer.top, 0, height, 0, -1, 1))
    if open_left or open_top:
        pieces.append((outer.left, inner.top, inner.left, outer.top, 0, height, -1, 1, -1))
    if open_right or open_top:
        pieces.append((inner.right, inner.top, outer.right, outer.top, width, height, 1, 1, -1))
    if not pieces:
        return styles.BARRIER.no_rows()
    return painted(np.array(pieces, np.float32), colours.outline, tint(colours.unhookable))
