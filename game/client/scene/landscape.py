"""Draws a map: sky, ground, decoration and weather."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

import arcade

from components.layout import Layout
from components.units import VIEW_HEIGHT, Point
from game.client.scene import styles
from game.client.scene.atlas_texture import AtlasTexture
from game.client.scene.batch import Batch
from game.client.scene.camera import Camera
from game.client.scene.ground import CLOSE_UP, Ground
from game.client.scene.map_markers import map_markers
from game.client.scene.pits import PIT_TOP, abyss, pit_shade
from game.client.scene.row_batches import RowBatches
from game.client.scene.scenery import Scenery
from game.client.scene.shader_view import ShaderView
from game.client.scene.weather import specks


class Landscape:
    def __init__(self, window: arcade.Window, scenery: Scenery) -> None:
        self._window = window
        self._ctx = window.ctx
        self.time = 0.0
        self._texture = AtlasTexture(self._ctx)
        self._view = ShaderView(self._ctx)
        self._batches: list[Batch] = []
        self._ground = Ground(self._ctx, self.batch, scenery.ground)
        self._stripes = self.batch(styles.STRIPES)
        self._pillars = self.batch(styles.PILLAR)
        self._outlines = self.batch(styles.BACKDROP)
        self._weather = self.batch(styles.WEATHER)
        self._pit_shade = self.batch(styles.BLOCK)
        self._abyss = self.batch(styles.BLOCK)
        self._markers = RowBatches(self.batch)
        self.show(scenery)

    def batch(self, style: styles.Style) -> Batch:
        """A new batch, which is freed with the landscape."""
        batch = Batch(self._ctx, style)
        self._batches.append(batch)
        return batch

    def show(self, scenery: Scenery) -> None:
        theme = scenery.theme
        self._stripes.load(scenery.backdrop.stripes)
        self._pillars.load(scenery.backdrop.pillars)
        self._outlines.load(scenery.backdrop.outlines)
        self._weather.load(specks(theme.weather, scenery.detail.weather))
        self._pit_shade.load(pit_shade(theme.ground))
        self._abyss.load(abyss(theme.ground))
        self._marked: object = None  # what the markers that are loaded were made from
        self._show_ground(scenery)

    def update(self, layout: Layout) -> None:
        """Takes up a change to the map."""
        self._show_ground(self.scenery.with_layout(layout))

    def _show_ground(self, scenery: Scenery) -> None:
        self.scenery = scenery
        self._texture.load(scenery.atlas.sheet)
        self._ground.change(scenery.ground, scenery.whole_ground)

    def draw(self, camera: Camera, dt: float, markers: bool = True) -> None:
        """The map alone, for the editor. `markers` shows its things, flags and spawns."""
        with self.drawing(camera, dt):
            if markers:
                self._draw_markers()

    def _draw_markers(self) -> None:
        scenery = self.scenery
        layout = scenery.layout
        source = (layout.things, layout.flags, layout.spawns, scenery.atlas)
        if source != self._marked:
            self._marked = source
            self._markers.load(map_markers(scenery.atlas, scenery.rules, layout))
        self._markers.draw()

    @contextmanager
    def drawing(self, camera: Camera, dt: float, shake: Point = (0.0, 0.0)) -> Iterator[None]:
        """Paints every pixel. What is drawn inside the block lies on the ground and under the weather."""
        self.time += dt
        camera.resize(self._window.width, self._window.height)
        self._ground.prepare_for(camera)
        middle = self.scenery.layout.height / 2
        altitude = math.tanh((camera.y - middle) / max(middle, VIEW_HEIGHT))
        pit_in_view = self.scenery.ground.bottomless and camera.bounds(1).bottom < PIT_TOP
        with self._view.drawing(camera, shake, altitude, self.time):
            self._texture.use(camera.scale * self._view.density)
            self._draw_backdrop(camera, pit_in_view)
            self._ground.draw()
            yield
            self._ground.draw_veils()
            if camera.zoom >= CLOSE_UP:
                self._weather.draw()
            if pit_in_view:
                self._abyss.draw()

    def _draw_backdrop(self, camera: Camera, pit_in_view: bool) -> None:
        ctx = self._ctx
        with self._view.clipped(camera, self._ground.open_air):
            ctx.disable(ctx.BLEND)
            self._stripes.draw()
            self._pillars.draw()
            ctx.flush()  # software rendering has a quick path for rectangles that are sent alone
            ctx.enable(ctx.BLEND)
            self._outlines.draw()
            if pit_in_view:
                self._pit_shade.draw()

    def close(self) -> None:
        for batch in self._batches:
            batch.close()
        self._ground.close()
        self._view.close()
        self._texture.close()
