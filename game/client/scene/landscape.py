"""Draws a map: sky, ground, decoration and weather."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

import arcade

from components.config import Rules
from components.layout import Layout
from components.specs.theme import ThemeSpec, sprites_named
from components.units import VIEW_HEIGHT, Point
from game.client.scene import styles
from game.client.scene.atlas import Atlas
from game.client.scene.backdrop import backdrop
from game.client.scene.batch import Batch
from game.client.scene.camera import Camera
from game.client.scene.ground import CLOSE_UP, Ground
from game.client.scene.map_markers import map_markers
from game.client.scene.pits import PIT_TOP, abyss, pit_shade
from game.client.scene.placed_decorations import decoration_sprites, decorations_on, placed_rows
from game.client.scene.row_batches import RowBatches
from game.client.scene.shader_view import ShaderView
from game.client.scene.sprites_needed import sprites_needed, sprites_with_rims
from game.client.scene.themes import DETAILS
from game.client.scene.tile_pictures import tile_pictures
from game.client.scene.weather import specks
from game.content import Content


class Landscape:
    """`rules` tell which sprites are needed, and what each kind of thing looks like."""

    def __init__(
        self,
        window: arcade.Window,
        content: Content,
        layout: Layout,
        theme: ThemeSpec,
        quality: str,
        rules: Rules,
        whole: bool = False,
    ) -> None:
        self._window = window
        self._ctx = window.ctx
        self.detail = DETAILS[quality]
        self.atlas = Atlas(self._ctx)
        self.time = 0.0
        self._view = ShaderView(self._ctx)
        self._batches: list[Batch] = []
        self._ground = Ground(self._ctx, self.batch, self.atlas, self.detail, whole)
        self._stripes = self.batch(styles.STRIPES)
        self._outlines = self.batch(styles.BACKDROP)
        self._weather = self.batch(styles.WEATHER)
        self._pit_shade = self.batch(styles.BLOCK)
        self._abyss = self.batch(styles.BLOCK)
        self._markers = RowBatches(self.batch)
        self.restyle(content, layout, theme, rules)

    def batch(self, style: styles.Style) -> Batch:
        """A new batch, which is freed with the landscape."""
        batch = Batch(self._ctx, style)
        self._batches.append(batch)
        return batch

    def restyle(self, content: Content, layout: Layout, theme: ThemeSpec, rules: Rules) -> None:
        self._content = content
        self._theme = theme
        self._rules = rules
        stripes, outlines = backdrop(theme.sky, theme.layers, self.detail.full_sky)
        self._stripes.load(stripes)
        self._outlines.load(outlines)
        self._weather.load(specks(theme.weather, self.detail.weather))
        self._pit_shade.load(pit_shade(theme.ground))
        self._abyss.load(abyss(theme.ground))
        self._load_sprites(self._sprites_of(layout))
        self.update(layout)

    def update(self, layout: Layout) -> None:
        """Takes up a change to the map."""
        self._layout = layout
        sprites = self._sprites_of(layout)
        if not sprites <= self._sprites:
            self._load_sprites(sprites | self._sprites)
        placed = placed_rows(layout, decorations_on(self._content, layout), self.atlas)
        pictures = tile_pictures(self._content, self._theme, layout.kinds)
        self._ground.change(layout.terrain, self._theme, placed, pictures)

    def _sprites_of(self, layout: Layout) -> set[str]:
        return set(decoration_sprites(decorations_on(self._content, layout).values()))

    def _load_sprites(self, own: set[str]) -> None:
        """`own` are those that the layout needs."""
        self._sprites = own
        names = [*sprites_needed(self._rules), *sprites_named(self._theme), *own]
        self.atlas.load(self._content, names, sprites_with_rims(self._rules))
        self._marked: object = None  # the spots whose markers are loaded

    def draw(self, camera: Camera, dt: float, markers: bool = True) -> None:
        """The map alone, for the editor. `markers` shows its things, flags and spawns."""
        with self.drawing(camera, dt):
            if markers:
                self._draw_markers()

    def _draw_markers(self) -> None:
        layout = self._layout
        spots = (layout.things, layout.flags, layout.spawns)
        if spots != self._marked:
            self._marked = spots
            self._markers.load(map_markers(self.atlas, self._rules, layout))
        self._markers.draw()

    @contextmanager
    def drawing(self, camera: Camera, dt: float, shake: Point = (0.0, 0.0)) -> Iterator[None]:
        """Paints every pixel. What is drawn inside the block lies on the ground and under the weather."""
        self.time += dt
        camera.resize(self._window.width, self._window.height)
        self._ground.prepare_for(camera)
        middle = self._layout.height / 2
        altitude = math.tanh((camera.y - middle) / max(middle, VIEW_HEIGHT))
        pit_in_view = self._ground.bottomless and camera.bounds(1).bottom < PIT_TOP
        with self._view.drawing(camera, shake, altitude, self.time):
            self.atlas.use(camera.scale * self._view.density)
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
        self.atlas.close()
