"""The rows that draw each kind of ground in a patch of the map."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.layout import DEADLY, PLATFORM, SOLID, UNHOOKABLE
from components.specs.theme import GroundSpec
from game.client.scene.colours import Tint, blend, tint
from game.client.scene.gpu import Rows, table
from game.client.scene.grid import FULL, Mask, Patch, cells, chance, runs, shrunk

CORE_SHADES = (0.42, 0.75, 1.0)  # of each layer under the surface, from `rock` to `deep`
BARRIER_DEPTH = 2.5
FAR = 2000.0
PIT_TOP, PIT_BOTTOM, DARK_TOP, DARK_BOTTOM = 3.5, -3.0, -0.5, -9.0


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


def _whole(patch: Patch, kinds: NDArray[np.uint8], reach: float) -> Rows:
    """The outline, and the inside as pieces that are far from any edge."""
    return np.concatenate([patch.outline(kinds, reach), _with(patch.blocks(kinds == FULL), 0, 0, 0, 0, 1)])


def _cores(patch: Patch, ground: Mask) -> list[Mask]:
    """Ever deeper layers of rock. They lose lumps here and there, so as not to echo the surface."""
    height, width = ground.shape
    xs, ys = np.arange(width) + patch.left, np.arange(height) + patch.bottom
    lumps = chance((xs // 3)[None, :], (ys // 2)[:, None], 1) < 0.5
    layers, layer = [], shrunk(ground)
    for _ in CORE_SHADES:
        deeper = shrunk(layer)
        layers.append(deeper | (layer & lumps) if layers else layer)
        lumps = ~lumps
        layer = shrunk(deeper) if len(layers) > 1 else deeper
    return layers


def _platforms(patch: Patch, colours: GroundSpec) -> Rows:
    """Thin planks on the top of their tiles, with pegs below."""
    wood, line = tint(colours.platform), tint(colours.outline)
    shade, shine = blend(wood, line, 0.35), blend(wood, (1, 1, 1), 0.55)
    row, start, end = runs(patch.tiles == PLATFORM)
    left, right, top = start + patch.left + 0.14, end + patch.left - 0.14, row + patch.bottom + 1
    rows, columns = np.nonzero(patch.tiles == PLATFORM)
    x, y = columns + patch.left + 0.5, rows + patch.bottom + 1

    def bar(drop: float, radius: float, colour: Tint) -> Rows:
        return table(len(top), left, top - drop, right, top - drop, radius, radius, 0, 0, *colour, 1)

    def pegs(high: float, low: float, radius: float, end_radius: float, colour: Tint) -> Rows:
        return table(len(x), x, y - high, x, y - low, radius, end_radius, 0, 0, *colour, 1)

    under = [pegs(0.25, 0.46, 0.16, 0.1, line), pegs(0.25, 0.46, 0.09, 0.035, shade)]
    plank = [bar(0.15, 0.22, line), bar(0.15, 0.145, shade), bar(0.11, 0.105, wood), bar(0.045, 0.035, shine)]
    return np.concatenate([*under, *plank, pegs(0.16, 0.16, 0.04, 0.04, blend(wood, line, 0.7))])


def terrain(patch: Patch, colours: GroundSpec) -> Terrain:
    """Rock tucks under metal, and spikes under both, so that no gap shows where they meet."""
    tiles, line, rock = patch.tiles, colours.outline, tint(colours.rock)
    ground = tiles >= SOLID
    surface = cells(ground) * (cells(tiles == SOLID) > 0)
    fill, cores, shade, covered = [], [], rock, surface == FULL
    for layer, share in zip(_cores(patch, ground), CORE_SHADES, strict=True):
        kinds = cells(layer) * covered
        fill.append(_with(patch.blocks(covered & (kinds != FULL)), *shade, 1, *shade, 1))
        shade, covered = blend(rock, tint(colours.deep), share), kinds == FULL
        cores.append(_painted(patch.outline(kinds, 0.5), line, shade))
    fill.append(_with(patch.blocks(covered), *shade, 1, *shade, 1))
    spikes = cells(tiles >= DEADLY) * (cells(tiles == DEADLY) > 0)
    return Terrain(
        spikes=_painted(_whole(patch, spikes, 0.3), line, tint(colours.deadly), tint(colours.deadly_tip)),
        fill=np.concatenate(fill),
        cores=np.concatenate(cores),
        rock=_painted(patch.outline(surface, 0.22), line, rock, tint(colours.top), tint(colours.top_light)),
        metal=_painted(_whole(patch, cells(tiles == UNHOOKABLE), 0.14), line, tint(colours.unhookable)),
        platforms=_platforms(patch, colours),
    )


def barrier(width: int, height: int, colours: GroundSpec) -> Rows:
    """The map's side and top walls."""
    depth, inset = BARRIER_DEPTH, 0.1
    pieces = [
        (-depth, DARK_BOTTOM, inset, height - inset, 0, 0, 1, 0, 1),
        (width - inset, DARK_BOTTOM, width + depth, height - inset, width, 0, -1, 0, 1),
        (inset, height - inset, width - inset, height + depth, 0, height, 0, -1, 1),
        (-depth, height - inset, inset, height + depth, 0, height, -1, 1, -1),
        (width - inset, height - inset, width + depth, height + depth, width, height, 1, 1, -1),
    ]
    return _painted(np.array(pieces, np.float32), colours.outline, tint(colours.unhookable))


def abyss(colours: GroundSpec) -> Rows:
    """Gloom in pits, to go behind the ground; then the dark that swallows everything below the map."""
    dark, clear = (*tint(colours.abyss), 1), (0, 0, 0, 0)
    bands = [
        (PIT_BOTTOM, PIT_TOP, clear),
        (DARK_BOTTOM, PIT_BOTTOM, dark),
        (DARK_BOTTOM, DARK_TOP, clear),
        (-FAR, DARK_BOTTOM, dark),
    ]
    return np.array([(-FAR, bottom, FAR, top, *dark, *upper) for bottom, top, upper in bands], np.float32)
