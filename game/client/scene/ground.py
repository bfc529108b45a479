"""The ground and its decoration: built for a region of the world, and given to the card only where it is in view."""

import math
from collections.abc import Callable

import numpy as np
from arcade.gl import Context

from components.layout import SOLID, Tiles
from components.specs.theme import ThemeSpec, sprites_named
from game.client.scene import gpu
from game.client.scene.atlas import Atlas
from game.client.scene.camera import Camera
from game.client.scene.decorations import scatter
from game.client.scene.gpu import Batch, Bounds, Rows
from game.client.scene.grid import Patch
from game.client.scene.terrain import DARK_BOTTOM, barrier, terrain
from game.client.scene.themes import Detail

SEAM = 8  # tiles at a patch's rim, where the depth of the rock and the room for a tree are not known
SURROUND = 36  # tiles round a map that a camera on a fighter can see
SLACK = 3.0  # how far the camera may move before the rows in view are chosen again
SHAKE_ROOM = 0.5
CLOSE_UP = 0.3  # the zoom below which decoration would be mere specks

NOWHERE: Bounds = (0, 0, 0, 0)
STYLES = {
    "plants": gpu.SPRITE,
    "barrier": gpu.BARRIER,
    "spikes": gpu.SPIKES,
    "platforms": gpu.PLANK,
    "fill": gpu.BLOCK,
    "cores": gpu.CORE,
    "rock": gpu.ROCK,
    "fossils": gpu.SPRITE,
    "metal": gpu.METAL,
}


def _holds(outer: Bounds, inner: Bounds) -> bool:
    return outer[0] <= inner[0] and outer[1] <= inner[1] and inner[2] <= outer[2] and inner[3] <= outer[3]


def _boxes(rows: Rows, style: gpu.Style) -> Rows:
    """The lefts, bottoms, rights and tops of the rows' quads."""
    if style is gpu.SPRITE:
        reach = np.abs(rows[:, 16:20]).max(axis=1, initial=0) * rows[:, 5] + 0.3
        return np.array([rows[:, 0] - reach, rows[:, 1] - reach, rows[:, 0] + reach, rows[:, 1] + reach])
    starts = rows[:, 0:2].T
    ends = rows[:, 2:4].T
    return np.concatenate([np.minimum(starts, ends) - 0.3, np.maximum(starts, ends) + 0.3])


class Ground:
    """With `whole`, all of a map is built at once, so that play never waits. The editor builds only what it shows."""

    def __init__(self, batch: Callable[[gpu.Style], Batch], atlas: Atlas, detail: Detail, whole: bool) -> None:
        self._atlas = atlas
        self._detail = detail
        self._whole = whole
        self._batches = {name: batch(style) for name, style in STYLES.items()}
        self._parts: dict[str, tuple[Rows, Rows]] = {}
        self._built = self._shown = self.open_air = NOWHERE
        self._zoom = 1.0
        self._source: object = None

    def change(self, tiles: Tiles, theme: ThemeSpec) -> None:
        """Call once the atlas is loaded. A reload that changes nothing here keeps what is built."""
        source = (tiles.shape, tiles.tobytes(), theme, [self._atlas.get(name) for name in sprites_named(theme)])
        if source == self._source:
            return
        self._tiles = tiles
        self._theme = theme
        self._source = source
        self.bottomless = bool((tiles[0] < SOLID).any())
        self._built = self._shown = NOWHERE

    def look(self, camera: Camera) -> None:
        if (camera.zoom < CLOSE_UP) != (self._zoom < CLOSE_UP):
            self._built = self._shown = NOWHERE
        if _holds(self._shown, camera.bounds(SHAKE_ROOM)) and camera.zoom < 1.5 * self._zoom:
            return
        self._zoom = camera.zoom
        editing = self._built == NOWHERE and not self._whole  # the camera is still during a stroke
        self._shown = left, bottom, right, top = camera.bounds(SHAKE_ROOM + SLACK / min(camera.zoom, 1) * (not editing))
        lowest = DARK_BOTTOM if self.bottomless else bottom
        lit = (left, max(bottom, lowest), right, max(top, lowest))
        if not _holds(self._built, lit):
            self._build(*lit, spare=0 if editing or self._whole else 0.1 * (right - left))
        self.open_air = self._air_within(*lit)
        for name, (rows, boxes) in self._parts.items():
            seen = rows[(boxes[0] < right) & (boxes[1] < top) & (boxes[2] > left) & (boxes[3] > bottom)]
            self._batches[name].load(seen)

    def _air_within(self, left: float, bottom: float, right: float, top: float) -> Bounds:
        """A box round all the backdrop that shows. Beside or over a map's outer wall, that is half the screen."""
        patch = Patch.cut(self._tiles, math.floor(left), math.floor(bottom), math.floor(right) + 1, math.floor(top) + 1)
        air = patch.tiles < SOLID
        xs = np.flatnonzero(air.any(axis=0)) + patch.left
        ys = np.flatnonzero(air.any(axis=1)) + patch.bottom
        return (int(xs[0]) - 1, int(ys[0]) - 1, int(xs[-1]) + 2, int(ys[-1]) + 2) if len(xs) else NOWHERE

    def _build(self, left: float, bottom: float, right: float, top: float, spare: float) -> None:
        height, width = self._tiles.shape
        if self._whole:
            left = min(left, -SURROUND)
            bottom = min(bottom, -SURROUND)
            right = max(right, width + SURROUND)
            top = max(top, height + SURROUND)
        self._built = built = (left - spare, bottom - spare, right + spare, top + spare)
        patch = Patch.cut(
            self._tiles, *(round(side) + SEAM * way for side, way in zip(built, (-1, -1, 1, 1), strict=True))
        )
        close_up = self._zoom >= CLOSE_UP
        colours = self._theme.ground
        parts = terrain(patch, colours, self._detail.strata)._asdict()
        density = self._detail.decorations * close_up
        parts["plants"], parts["fossils"] = scatter(patch, self._theme.decorations, self._atlas, density)
        parts["barrier"] = barrier(self._tiles, colours)
        self._parts = {name: (rows, _boxes(rows, STYLES[name])) for name, rows in parts.items()}

    def draw(self, ctx: Context) -> None:
        batches = self._batches
        for name in ("plants", "barrier", "spikes", "platforms"):
            batches[name].draw()
        ctx.disable(ctx.BLEND)
        batches["fill"].draw()
        ctx.enable(ctx.BLEND)
        for name in ("cores", "rock", "fossils", "metal"):
            batches[name].draw()
