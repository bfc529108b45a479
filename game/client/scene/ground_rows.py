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
from game.common.tile_looks import LIQUID, METAL, ROCK, SPIKES, Looks, shrunk, walls

Extra = tuple[float, float, float]  # figures that mean what the fragment shader says
UNUSED: Tint = (0, 0, 0)

# How far each look is drawn beyond its tiles.
ROCK_REACH = 0.22
SPIKES_REACH = 0.2
METAL_REACH = 0.14
WAVERING_STRATUM_REACH = 0.43
STRAIGHT_STRATUM_REACH = 0.06

BARRIER_DEPTH = 2.35  # where it has faded from sight
BARRIER_INSET = 0.1
PLANK_RADIUS = 0.25
PLANK_HEIGHT = 0.82  # of its middle, within the tile
PLANK_INSET = 0.14
STRUT_RADIUS = 0.16


class FillAndEdges(NamedTuple):
    fill: Rows  # opaque rectangles
    edges: Rows  # pieces of outline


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


def _inside(patch: Patch, shape: Cells) -> Rows:
    """As pieces of outline that are far from any edge."""
    return with_values(patch.blocks(shape == FULL), 0, 0, 0, 0, 1)


def _outline_and_inside(patch: Patch, shape: Cells, reach: float) -> Rows:
    return np.concatenate([patch.outline(shape, reach), _inside(patch, shape)])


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


def rock_inside(patch: Patch, colours: GroundSpec, strata: int) -> FillAndEdges:
    """Each stratum is darker than the last, and no pixel is filled twice."""
    rock = tint(colours.rock)
    reach = WAVERING_STRATUM_REACH if colours.finish == "rough" else STRAIGHT_STRATUM_REACH
    fill = []
    edges = []
    shade = rock
    unfilled = _rock_cells(patch.tiles) == FULL
    for depth, stratum in enumerate(_strata(patch, strata), 1):
        shape = cells(stratum) * unfilled
        fill.append(_flat(patch, unfilled & (shape != FULL), shade))
        shade = blend(rock, tint(colours.deep), depth / max(strata, 2))
        edges.append(painted(patch.outline(shape, reach), colours.outline, shade))
        unfilled = shape == FULL
    fill.append(_flat(patch, unfilled, shade))
    return FillAndEdges(np.concatenate(fill), np.concatenate(edges))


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


def metal(patch: Patch, colours: GroundSpec) -> FillAndEdges:
    tiles = patch.tiles == METAL
    if not tiles.any():
        return FillAndEdges(styles.PLATE.no_rows(), styles.METAL.no_rows())
    shape = cells(tiles)
    paint = (colours.outline, tint(colours.unhookable))
    return FillAndEdges(painted(_inside(patch, shape), *paint), painted(patch.outline(shape, METAL_REACH), *paint))


def slab(patch: Patch, tiles: Mask, colours: GroundSpec, colour: Tint, extra: Extra = UNUSED) -> Rows:
    """A wall that one shader paints all through."""
    if not tiles.any():
        return styles.SLAB.no_rows()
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


def _open_stretches(edge: Looks, first: float, last: float) -> list[tuple[float, float]]:
    """Where along an edge of the map no ground runs on to hide the barrier, with a tile to spare at each end."""
    is_open = ~walls(edge)
    _, starts, ends = runs((np.convolve(is_open, np.ones(3))[1:-1] > 0)[None])
    return [(start or first, last if end == len(edge) else end) for start, end in zip(starts, ends, strict=True)]


def barrier(looks: Looks, colours: GroundSpec) -> Rows:
    """The map's side and top walls."""
    height, width = looks.shape
    inner = Bounds(0, 0, width, height).grown(-BARRIER_INSET)
    outer = Bounds(0, 0, width, height).grown(BARRIER_DEPTH)
    pieces = []  # as from Patch.outline
    for bottom, top in _open_stretches(looks[:, 0], ABYSS_BOTTOM, inner.top):
        pieces.append((outer.left, bottom, inner.left, top, 0, 0, 1, 0, 1))
    for bottom, top in _open_stretches(looks[:, -1], ABYSS_BOTTOM, inner.top):
        pieces.append((inner.right, bottom, outer.right, top, width, 0, -1, 0, 1))
    for left, right in _open_stretches(looks[-1], inner.left, inner.right):
        pieces.append((left, inner.top, right, outer.top, 0, height, 0, -1, 1))
    if not pieces:
        return styles.BARRIER.no_rows()
    pieces.append((outer.left, inner.top, inner.left, outer.top, 0, height, -1, 1, -1))
    pieces.append((inner.right, inner.top, outer.right, outer.top, width, height, 1, 1, -1))
    return painted(np.array(pieces, np.float32), colours.outline, tint(colours.unhookable))
