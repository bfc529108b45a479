"""The rows that draw each kind of ground in a patch of the map."""

from typing import NamedTuple

import numpy as np

from components.layout import DEADLY, PLATFORM, SOLID, UNHOOKABLE, Tiles
from components.specs.theme import GroundSpec
from game.client.scene.colours import INK, Tint, blend, tint
from game.client.scene.gpu import Rows, table
from game.client.scene.grid import FULL, Kinds, Mask, Patch, cells, chance, runs, shrunk

BARRIER_DEPTH = 2.5
FAR = 1e5
NO_PIECES = np.empty((0, 24), np.float32)
PIT_TOP = 3.5
PIT_BOTTOM = -3.0
DARK_TOP = -0.5
DARK_BOTTOM = -9.0


class Terrain(NamedTuple):
    spikes: Rows
    fill: Rows
    cores: Rows
    rock: Rows
    metal: Rows
    platforms: Rows


def _with(rows: Rows, *values: float) -> Rows:
    return np.hstack([rows, np.broadcast_to(np.array(values, np.float32), (len(rows), len(values)))])


def _painted(pieces: Rows, line: str, first: Tint, second: Tint = (0, 0, 0), third: Tint = (0, 0, 0)) -> Rows:
    rows = _with(pieces[:, :8], *first, 0, *second, 0, *third, 0, *tint(line), 0)
    rows[:, 11] = pieces[:, 8]
    return rows


def _whole(patch: Patch, kinds: Kinds, reach: float) -> Rows:
    """The outline, and the inside as pieces that are far from any edge."""
    return np.concatenate([patch.outline(kinds, reach), _with(patch.blocks(kinds == FULL), 0, 0, 0, 0, 1)])


def _cores(patch: Patch, ground: Mask, count: int) -> list[Mask]:
    """Ever deeper layers of rock. They lose lumps here and there, so as not to echo the surface."""
    height, width = ground.shape
    xs = np.arange(width) + patch.left
    ys = np.arange(height) + patch.bottom
    lumps = chance((xs // 3)[None, :], (ys // 2)[:, None], 1) < 0.5
    layers: list[Mask] = []
    layer = shrunk(ground)
    for _ in range(count):
        deeper = shrunk(layer)
        layers.append(deeper | (layer & lumps) if layers else layer)
        lumps = ~lumps
        layer = shrunk(deeper) if len(layers) > 1 else deeper
    return layers


def _platforms(patch: Patch, colours: GroundSpec) -> Rows:
    """Thin planks along the tops of their tiles, with a strut where they meet a wall."""
    tiles = patch.tiles
    wood = tint(colours.platform)
    row, start, end = runs(tiles == PLATFORM)
    walled_left, walled_right = tiles[row, start - 1] >= SOLID, tiles[row, end % tiles.shape[1]] >= SOLID
    left, right = start + patch.left + 0.14 - 0.5 * walled_left, end + patch.left - 0.14 + 0.5 * walled_right
    middle = row + patch.bottom + 0.82
    wall = np.concatenate([start[walled_left], end[walled_right]]) + patch.left
    way = np.repeat([1, -1], [walled_left.sum(), walled_right.sum()])
    shelf = np.concatenate([middle[walled_left], middle[walled_right]])
    ends = (wall - 0.15 * way, shelf - 0.8, wall + 0.65 * way, shelf)
    struts = table(len(wall), *ends, 0.16, 0.16, 0, 0, *blend(wood, INK, 0.3), 1)
    return np.concatenate([struts, table(len(row), left, middle, right, middle, 0.25, 0.25, 0, 0, *wood, 1)])


def _spike_cells(deadly: Kinds, ground: Kinds) -> Kinds:
    """Spikes run on under the ground beside them, so that they bristle only toward the air."""
    across = (deadly & 0b0101) << 1 | (deadly & 0b1010) >> 1
    over_or_under = (deadly & 0b0011) << 2 | deadly >> 2
    airless = ((deadly | ground) == FULL) & (deadly > 0)
    return deadly | ground & (across | over_or_under) | ground * airless


def terrain(patch: Patch, colours: GroundSpec, strata: int) -> Terrain:
    """Rock tucks under metal, and spikes under both, so that no gap shows where they meet."""
    tiles = patch.tiles
    line = colours.outline
    rock = tint(colours.rock)
    ground = tiles >= SOLID
    deadly = cells(tiles == DEADLY)
    surface = cells(ground) * (cells(tiles == SOLID) > 0)
    fill = []
    cores = []
    shade = rock
    covered = surface == FULL
    for layer, share in zip(_cores(patch, ground, strata), np.linspace(0, 1, max(strata, 2) + 1)[1:], strict=False):
        kinds = cells(layer) * covered
        fill.append(_with(patch.blocks(covered & (kinds != FULL)), *shade, 1, *shade, 1))
        shade = blend(rock, tint(colours.deep), share)
        covered = kinds == FULL
        cores.append(_painted(patch.outline(kinds, 0.5), line, shade))
    fill.append(_with(patch.blocks(covered), *shade, 1, *shade, 1))
    skin = _painted(
        patch.outline(surface * (deadly == 0), 0.22), line, rock, *map(tint, (colours.top, colours.top_light))
    )
    spikes = metal = NO_PIECES
    if deadly.any():  # nothing grows under spikes
        scorched = blend(rock, tint(line), 0.45)
        bed = _painted(patch.outline(surface * (deadly > 0), 0.22), line, rock, scorched, scorched)
        skin = np.concatenate([skin, bed])
        teeth = _whole(patch, _spike_cells(deadly, cells(ground)), 0.2)
        spikes = _painted(teeth, line, tint(colours.deadly), tint(colours.deadly_tip))
    if (unhookable := tiles == UNHOOKABLE).any():
        metal = _painted(_whole(patch, cells(unhookable), 0.14), line, tint(colours.unhookable))
    return Terrain(spikes, np.concatenate(fill), np.concatenate(cores), skin, metal, _platforms(patch, colours))


def barrier(tiles: Tiles, colours: GroundSpec) -> Rows:
    """The map's side and top walls, where ground does not hide them all."""
    height, width = tiles.shape
    depth = BARRIER_DEPTH
    inset = 0.1
    left, right, top = ((side < SOLID).any() for side in (tiles[:, 0], tiles[:, -1], tiles[-1]))
    pieces = [
        (-depth, DARK_BOTTOM, inset, height - inset, 0, 0, 1, 0, 1),
        (width - inset, DARK_BOTTOM, width + depth, height - inset, width, 0, -1, 0, 1),
        (inset, height - inset, width - inset, height + depth, 0, height, 0, -1, 1),
        (-depth, height - inset, inset, height + depth, 0, height, -1, 1, -1),
        (width - inset, height - inset, width + depth, height + depth, width, height, 1, 1, -1),
    ]
    return _painted(
        np.array(pieces, np.float32)[[left, right, top, left or top, right or top]],
        colours.outline,
        tint(colours.unhookable),
    )


def _fading(colour: str, solid_from: float, solid_to: float, clear_at: float) -> Rows:
    dark = (*tint(colour), 1)
    bands = [(-FAR, solid_from, FAR, solid_to, *dark, *dark), (-FAR, solid_to, FAR, clear_at, *dark, 0, 0, 0, 0)]
    return np.array(bands, np.float32)


def gloom(colours: GroundSpec) -> Rows:
    """Darkens the backdrop in pits."""
    return _fading(colours.abyss, DARK_BOTTOM, PIT_BOTTOM, PIT_TOP)


def darkness(colours: GroundSpec) -> Rows:
    """Swallows everything below the map."""
    return _fading(colours.abyss, -FAR, DARK_BOTTOM, DARK_TOP)
