"""The ground and its decoration: built for a region of the world, and given to the card only where it is in view."""

import math
from collections.abc import Callable, Mapping

import numpy as np
from arcade.gl import Context

from components.specs.theme import ThemeSpec, sprites_named
from components.tiles import Terrain
from game.client.scene import ground_rows, styles
from game.client.scene.atlas import Atlas
from game.client.scene.batch import Batch
from game.client.scene.bounds import NOWHERE, Bounds
from game.client.scene.camera import Camera
from game.client.scene.coats import Coat, Coats
from game.client.scene.colours import tint
from game.client.scene.decorations import scatter, without_room_for
from game.client.scene.dressing import Dressing
from game.client.scene.grid import Patch
from game.client.scene.pits import ABYSS_BOTTOM
from game.client.scene.rows import Rows
from game.client.scene.themes import Detail
from game.client.scene.tile_pictures import TilePicture, TileTextures
from game.common.tile_looks import METAL, PLATFORM, walls

SEAM = 8  # tiles at a patch's rim, where the depth of the rock and the room for a tree are not known
SURROUND = 36  # tiles round a map that a camera on a fighter can see
SLACK = 3.0  # how far the camera may move before the rows in view are chosen again
ZOOM_SLACK = 1.5  # and by what factor it may zoom in
SHAKE_ROOM = 0.5
CLOSE_UP = 0.3  # the zoom below which decoration would be mere specks


SURFACES = {"rough": styles.ROCK, "blocks": styles.MASONRY, "lit": styles.TUBE}


class Ground:
    """With `whole`, all of a map is built at once, so that play never waits. The editor builds only what it shows."""

    def __init__(
        self, ctx: Context, make_batch: Callable[[styles.Style], Batch], atlas: Atlas, detail: Detail, whole: bool
    ) -> None:
        self._atlas = atlas
        self._detail = detail
        self._whole = whole
        self._ctx = ctx
        self._coats = Coats(make_batch)
        self._veils = Coats(make_batch)
        self._textures = TileTextures(ctx)
        self._pictures: Mapping[str, TilePicture] = {}
        self._built = NOWHERE  # where the coats have rows
        self._loaded = NOWHERE  # where their batches have
        self.open_air = NOWHERE
        self._zoom = 1.0
        self._source: object = None

    def change(self, terrain: Terrain, theme: ThemeSpec, placed: Rows, pictures: Mapping[str, TilePicture]) -> None:
        """Call once the atlas is loaded. `placed` are the map's own decorations.

        A reload that changes nothing here keeps what is built.
        """
        sprites = [self._atlas.get(name) for name in sprites_named(theme)]
        grid = (terrain.tiles.shape, terrain.tiles.tobytes(), terrain.kinds, terrain.gate_pairs)
        source = (grid, theme, sprites, placed.tobytes(), pictures)
        if source == self._source:
            return
        if pictures != self._pictures:
            self._textures.clear()
        self._pictures = pictures
        self._dressing = Dressing(terrain, theme.ground, pictures)
        self._looks = self._dressing.looks
        self._theme = theme
        self._placed = placed
        self._source = source
        self.bottomless = not Terrain(terrain.tiles[:1], terrain.kinds).blocks.all()
        self._forget()

    def prepare_for(self, camera: Camera) -> None:
        """Builds and loads whatever has come into view."""
        if (camera.zoom < CLOSE_UP) != (self._zoom < CLOSE_UP):
            self._forget()
        if self._loaded.covers(camera.bounds(SHAKE_ROOM)) and camera.zoom < ZOOM_SLACK * self._zoom:
            return
        self._zoom = camera.zoom
        just_edited = self._built == NOWHERE and not self._whole  # the camera is still during a stroke
        slack = 0 if just_edited else SLACK / min(camera.zoom, 1)
        self._loaded = camera.bounds(SHAKE_ROOM + slack)
        lit = self._above_abyss(self._loaded)
        if not self._built.covers(lit):
            self._build(self._region_to_build(lit, just_edited))
        self.open_air = self._air_within(lit)
        self._coats.load(self._loaded)
        self._veils.load(self._loaded)

    def draw(self) -> None:
        self._coats.draw(self._ctx)

    def draw_veils(self) -> None:
        """What lies over the fighters."""
        self._veils.draw(self._ctx)

    def close(self) -> None:
        self._textures.clear()

    def _forget(self) -> None:
        self._built = NOWHERE
        self._loaded = NOWHERE

    def _above_abyss(self, view: Bounds) -> Bounds:
        if not self.bottomless:
            return view
        return view._replace(bottom=max(view.bottom, ABYSS_BOTTOM), top=max(view.top, ABYSS_BOTTOM))

    def _region_to_build(self, view: Bounds, just_edited: bool) -> Bounds:
        if self._whole:
            height, width = self._looks.shape
            return view.joined(Bounds(0, 0, width, height).grown(SURROUND))
        return view if just_edited else view.grown(0.1 * (view.right - view.left))

    def _air_within(self, view: Bounds) -> Bounds:
        """A box round all the backdrop that shows. Beside or over a map's outer wall, that is half the screen."""
        left, bottom, right, top = map(math.floor, view)
        patch = Patch.cut(self._looks, left, bottom, right + 1, top + 1)
        air = ~walls(patch.tiles)
        xs = np.flatnonzero(air.any(axis=0)) + left
        ys = np.flatnonzero(air.any(axis=1)) + bottom
        if not len(xs):
            return NOWHERE
        return Bounds(int(xs[0]), int(ys[0]), int(xs[-1]) + 1, int(ys[-1]) + 1).grown(1)

    def _build(self, region: Bounds) -> None:
        self._built = region
        left, bottom, right, top = map(round, region)
        patch = Patch.cut(self._looks, left - SEAM, bottom - SEAM, right + SEAM, top + SEAM)
        colours = self._theme.ground
        density = self._detail.decorations if self._zoom >= CLOSE_UP else 0
        decorations = scatter(without_room_for(patch, self._placed), self._theme.decorations, self._atlas, density)
        inside = ground_rows.rock_inside(patch, colours, self._detail.strata)
        outfit = self._dressing.outfit(patch, self._textures)
        planks = ground_rows.platforms(patch, patch.tiles == PLATFORM, tint(colours.platform))
        metal = ground_rows.slab(patch, patch.tiles == METAL, colours, tint(colours.unhookable))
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
            Coat(styles.METAL, metal),
            *outfit.over_ground,
        ]
        self._coats.replace(coats)
        self._veils.replace(outfit.over_fighters)
