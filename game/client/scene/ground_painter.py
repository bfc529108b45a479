"""Turns a region of a map into coats of ground and decoration."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from components.specs.theme import ThemeSpec
from components.tiles import Terrain
from game.client.scene import ground_rows, styles
from game.client.scene.atlas import Atlas
from game.client.scene.bounds import NOWHERE, Bounds
from game.client.scene.coats import Coat
from game.client.scene.colours import tint
from game.client.scene.decorations import scatter, without_room_for
from game.client.scene.dressing import Dressing
from game.client.scene.grid import Patch
from game.client.scene.rows import Rows
from game.client.scene.themes import Detail
from game.client.scene.tile_pictures import TilePicture
from game.common.tile_looks import PLATFORM, walls

SEAM = 8  # tiles at a patch's rim, where the depth of the rock and the room for a tree are not known
SURROUND = 36  # tiles round a map that a camera on a fighter can see
SURFACES = {"rough": styles.ROCK, "blocks": styles.MASONRY, "lit": styles.TUBE}


class PaintedGround(NamedTuple):
    region: Bounds
    coats: list[Coat]
    veils: list[Coat]  # over the fighters


class GroundPainter:
    """`placed` are the map's own decorations."""

    def __init__(
        self,
        terrain: Terrain,
        theme: ThemeSpec,
        detail: Detail,
        atlas: Atlas,
        placed: Rows,
        pictures: Mapping[str, TilePicture],
    ) -> None:
        self._theme = theme
        self._detail = detail
        self._atlas = atlas
        self._placed = placed
        self._dressing = Dressing(terrain, theme.ground, pictures)
        self._looks = self._dressing.looks
        height, width = self._looks.shape
        self.whole_map = Bounds(0, 0, width, height).grown(SURROUND)
        self.bottomless = not Terrain(terrain.tiles[:1], terrain.kinds).blocks.all()
        grid = (terrain.tiles.shape, terrain.tiles.tobytes(), terrain.kinds, terrain.gate_pairs)
        self._source = (grid, theme, atlas, placed.tobytes(), pictures)

    def paints_as(self, other: "GroundPainter") -> bool:
        return self._source == other._source

    def air_within(self, view: Bounds) -> Bounds:
        """A box round all the backdrop that shows. Beside or over a map's outer wall, that is half the screen."""
        left, bottom, right, top = map(math.floor, view)
        patch = Patch.cut(self._looks, left, bottom, right + 1, top + 1)
        air = ~walls(patch.tiles)
        xs = np.flatnonzero(air.any(axis=0)) + left
        ys = np.flatnonzero(air.any(axis=1)) + bottom
        if not len(xs):
            return NOWHERE
        return Bounds(int(xs[0]), int(ys[0]), int(xs[-1]) + 1, int(ys[-1]) + 1).grown(1)

    def paint(self, region: Bounds, decorated: bool = True) -> PaintedGround:
        left, bottom, right, top = map(round, region)
        patch = Patch.cut(self._looks, left - SEAM, bottom - SEAM, right + SEAM, top + SEAM)
        colours = self._theme.ground
        density = self._detail.decorations if decorated else 0
        decorations = scatter(without_room_for(patch, self._placed), self._theme.decorations, self._atlas, density)
        inside = ground_rows.rock_inside(patch, colours, self._detail.strata)
        outfit = self._dressing.outfit(patch)
        planks = ground_rows.platforms(patch, patch.tiles == PLATFORM, tint(colours.platform))
        metal = ground_rows.metal(patch, colours)
        coats = [
            *outfit.behind_decorations,
            Coat(styles.SPRITE, np.concatenate([self._placed, decorations.behind])),
            *outfit.behind_ground,
            Coat(styles.BARRIER, ground_rows.barrier(self._looks, colours)),
            Coat(styles.SPIKES, ground_rows.spikes(patch, colours)),
            Coat(styles.PLANK, planks),
            Coat(styles.BLOCK, inside.fill, opaque=True),
            Coat(styles.CORE if colours.finish == "rough" else styles.SQUARE_CORE, inside.edges),
            Coat(SURFACES[colours.finish], ground_rows.rock_surface(patch, colours)),
            Coat(styles.SPRITE, decorations.in_front),
            Coat(styles.PLATE, metal.fill, opaque=True),
            Coat(styles.METAL, metal.edges),
            *outfit.over_ground,
        ]
        return PaintedGround(region, coats, outfit.over_fighters)
