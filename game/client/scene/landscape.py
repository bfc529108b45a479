"""Draws a map: sky, ground, decoration and weather."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

import arcade

from components.config import Rules
from components.layout import Layout
from components.specs.theme import ThemeSpec, sprites_named
from components.units import VIEW_HEIGHT, Point
from game.client.scene import gpu, props
from game.client.scene.atlas import Atlas
from game.client.scene.backdrop import backdrop, specks
from game.client.scene.camera import Camera
from game.client.scene.ground import CLOSE_UP, Ground
from game.client.scene.terrain import PIT_TOP, darkness, gloom
from game.client.scene.themes import DETAILS
from game.content import Content


class Landscape:
    """`rules` tell what modded pickups look like. Without them a pickup wears the sprite of its own name."""

    def __init__(
        self,
        window: arcade.Window,
        content: Content,
        layout: Layout,
        theme: ThemeSpec,
        quality: str = "default",
        rules: Rules | None = None,
        whole: bool = False,
    ) -> None:
        self._window = window
        self._ctx = window.ctx
        self.detail = DETAILS[quality]
        self.atlas = Atlas(self._ctx)
        self.time = 0.0
        self._view = gpu.View(self._ctx)
        self._batches: list[gpu.Batch] = []
        self._ground = Ground(self.batch, self.atlas, self.detail, whole)
        self._stripes, self._outlines, self._weather = map(self.batch, (gpu.STRIPES, gpu.BACKDROP, gpu.WEATHER))
        self._gloom, self._darkness, self._markers = map(self.batch, (gpu.BLOCK, gpu.BLOCK, gpu.SPRITE))
        self.restyle(content, layout, theme, rules)

    def batch(self, style: gpu.Style) -> gpu.Batch:
        """A new batch, which is freed with the landscape."""
        self._batches.append(gpu.Batch(self._ctx, style))
        return self._batches[-1]

    def restyle(self, content: Content, layout: Layout, theme: ThemeSpec, rules: Rules | None = None) -> None:
        self._content = content
        self._theme = theme
        self._rules = rules
        stripes, outlines = backdrop(theme, self.detail.full_sky)
        self._stripes.load(stripes)
        self._outlines.load(outlines)
        self._weather.load(specks(theme.weather, self.detail.weather))
        self._gloom.load(gloom(theme.ground))
        self._darkness.load(darkness(theme.ground))
        self._kinds: set[str] | None = None
        self.update(layout)

    def update(self, layout: Layout) -> None:
        """Takes up a change to the map."""
        self._layout = layout
        self._markers_ready = False
        kinds = {spot.kind for spot in layout.things}
        if self._kinds is None or not kinds <= self._kinds:
            self._kinds = kinds
            self.atlas.load(self._content, [*props.sprites_needed(self._rules, kinds), *sprites_named(self._theme)])
        self._ground.change(layout.tiles, self._theme)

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
        ctx = self._ctx
        height = self._layout.height
        camera.resize(self._window.width, self._window.height)
        self._ground.look(camera)
        altitude = math.tanh((camera.y - height / 2) / max(height / 2, VIEW_HEIGHT))
        low = self._ground.bottomless and camera.bounds(1)[1] < PIT_TOP
        with self._view.drawing(camera, shake, altitude, self.time):
            self.atlas.use(camera.scale * self._view.density)
            with self._view.clipped(camera, self._ground.open_air):
                ctx.disable(ctx.BLEND)
                self._stripes.draw()
                ctx.flush()  # software rendering has a quick path for rectangles that are sent alone
                ctx.enable(ctx.BLEND)
                self._outlines.draw()
                if low:
                    self._gloom.draw()
            self._ground.draw(ctx)
            yield
            if camera.zoom >= CLOSE_UP:
                self._weather.draw()
            if low:
                self._darkness.draw()

    def close(self) -> None:
        for batch in self._batches:
            batch.close()
        self._view.close()
        self.atlas.close()
