"""Draws a map: sky, ground and decoration. Only the part near the view is built, so a map's size costs nothing."""

import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import arcade
import numpy as np

from components.config import Rules
from components.layout import SOLID, Layout
from components.specs.theme import ThemeSpec, sprites_named
from components.units import VIEW_HEIGHT, Point
from game.client.camera import Camera
from game.client.scene import gpu, props
from game.client.scene.atlas import Atlas
from game.client.scene.backdrop import backdrop, specks
from game.client.scene.decorations import scatter
from game.client.scene.grid import Patch
from game.client.scene.terrain import DARK_BOTTOM, abyss, barrier, terrain
from game.client.scene.themes import DETAILS
from game.content import Content

SEAM = 8  # tiles at a patch's rim, where the depth of the rock and the room for a tree are not known
SLACK = 8  # how far the camera may move before the next patch is built
CLOSE_UP = 9.0  # window units to a tile, below which decoration would be mere specks


class Landscape:
    def __init__(
        self,
        window: arcade.Window,
        content: Content,
        layout: Layout,
        theme: ThemeSpec,
        quality: str = "default",
        rules: Rules | None = None,
    ) -> None:
        self._window, self._ctx = window, window.ctx
        self.detail = DETAILS[quality]
        self.atlas = Atlas(self._ctx)
        self.time = 0.0
        self._view = gpu.View(self._ctx)
        self._batches: list[gpu.Batch] = []
        self._backdrop = {False: self.batch(gpu.BACKDROP), True: self.batch(gpu.STRIPE)}  # by whether it is opaque
        self._abyss = self.batch(gpu.BLOCK)
        self._barrier, self._weather = self.batch(gpu.BARRIER), self.batch(gpu.WEATHER)
        self._spikes, self._fill, self._cores = self.batch(gpu.SPIKES), self.batch(gpu.BLOCK), self.batch(gpu.CORE)
        self._rock, self._metal, self._platforms = self.batch(gpu.ROCK), self.batch(gpu.METAL), self.batch(gpu.STROKE)
        self._plants, self._fossils, self._markers = (self.batch(gpu.SPRITE) for _ in range(3))
        self.restyle(content, layout, theme, rules)

    def batch(self, style: gpu.Style) -> gpu.Batch:
        """A new batch, which is freed with the landscape."""
        self._batches.append(gpu.Batch(self._ctx, style))
        return self._batches[-1]

    def restyle(self, content: Content, layout: Layout, theme: ThemeSpec, rules: Rules | None = None) -> None:
        """`rules` tell what modded pickups look like. Without them a pickup wears the sprite of its own name."""
        self._content, self._theme, self._rules = content, theme, rules
        sheets = backdrop(theme, self.detail.layers)
        for batch in self._backdrop.values():
            batch.load(np.concatenate([sheet.rows for sheet in sheets]))
        self._sheets = [(len(sheet.rows), sheet.opaque) for sheet in sheets]
        self._weather.load(specks(theme.weather, self.detail.weather))
        self._abyss.load(abyss(theme.ground))
        self._kinds: set[str] | None = None
        self.update(layout)

    def update(self, layout: Layout) -> None:
        self._layout = layout
        self._built = (0, 0, 0, 0)
        self._close_up = self._markers_ready = False
        self._barrier.load(barrier(layout.width, layout.height, self._theme.ground))
        tiles = layout.tiles
        self._fenced = any((side < SOLID).any() for side in (tiles[-1], tiles[:, 0], tiles[:, -1]))
        self._has_pits = bool((tiles[:4] < SOLID).any())
        kinds = {spot.kind for spot in layout.pickups}
        if self._kinds is None or not kinds <= self._kinds:
            self._kinds = kinds
            self.atlas.load(self._content, self._sprite_names(kinds))

    def _sprite_names(self, kinds: Iterable[str]) -> list[str]:
        return [*props.sprites_needed(self._rules, kinds), *sprites_named(self._theme)]

    def draw(self, camera: Camera, dt: float, markers: bool = True) -> None:
        """The map alone, for the editor. `markers` shows its pickups, flags and spawns."""
        with self.drawing(camera, dt):
            if markers:
                if not self._markers_ready:
                    self._markers.load_packed(props.markers(self._layout, self._rules, self.atlas))
                    self._markers_ready = True
                self._markers.draw()

    @contextmanager
    def drawing(self, camera: Camera, dt: float, shake: Point = (0.0, 0.0)) -> Iterator[None]:
        """Paints every pixel. What is drawn inside the block lies on the ground and under the weather."""
        self.time += dt
        camera.resize(self._window.width, self._window.height)
        self._build_near(camera)
        height = self._layout.height
        altitude = math.tanh((camera.y - height / 2) / max(height / 2, VIEW_HEIGHT))
        with self._view.drawing(camera, shake, altitude, self.time):
            self.atlas.use()
            self._draw_behind()
            yield
            if self._close_up:
                self._weather.draw()
            if camera.bounds(1)[1] < 0:
                self._abyss.draw(2)

    def _draw_behind(self) -> None:
        ctx, first = self._ctx, 0
        for count, opaque in self._sheets:
            (ctx.disable if opaque else ctx.enable)(ctx.BLEND)
            self._backdrop[opaque].draw(first, count)
            first += count
        if self._has_pits:
            self._abyss.draw(0, 2)
        self._plants.draw()
        if self._fenced:
            self._barrier.draw()
        self._spikes.draw()
        self._platforms.draw()
        ctx.disable(ctx.BLEND)
        self._fill.draw()
        ctx.enable(ctx.BLEND)
        for batch in (self._cores, self._rock, self._fossils, self._metal):
            batch.draw()

    def _build_near(self, camera: Camera) -> None:
        left, bottom, right, top = camera.bounds()
        bottom, top = max(bottom, DARK_BOTTOM), max(top, DARK_BOTTOM)
        built, close_up = self._built, camera.scale >= CLOSE_UP or camera.zoom >= 1
        if (
            built[0] <= left
            and built[1] <= bottom
            and right < built[2]
            and top < built[3]
            and close_up == self._close_up
        ):
            return
        slack = SLACK / min(camera.zoom, 1) ** 0.5
        self._built = built = (int(left - slack), int(bottom - slack), int(right + slack), int(top + slack))
        self._close_up = close_up
        patch = Patch.cut(self._layout.tiles, built[0] - SEAM, built[1] - SEAM, built[2] + SEAM, built[3] + SEAM)
        ground = terrain(patch, self._theme.ground)
        batches = (self._spikes, self._fill, self._cores, self._rock, self._metal, self._platforms)
        for batch, rows in zip(batches, ground, strict=True):
            batch.load(rows)
        plants, fossils = scatter(patch, self._theme.decorations, self.atlas, self.detail.decorations * close_up)
        self._plants.load(plants)
        self._fossils.load(fossils)

    def close(self) -> None:
        for resource in (*self._batches, self._view, self.atlas):
            resource.close()
