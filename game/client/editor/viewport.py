"""The map as it looks in play, and the way between its cells and the screen."""

import math

from components.config import Rules
from components.units import Point
from game.client.scene import Landscape, scenery_of, theme_of
from game.client.scene.camera import Camera
from game.client.shell.app import App
from game.client.ui.rect import Rect
from game.editor.document import Document
from game.editor.shapes import Box, Cell

_MARGIN = 16
_LEAST_FITTED = 24  # tiles, so that a tiny map does not fill the window with a few huge ones


class Viewport:
    def __init__(self, app: App, document: Document, figures: Rules) -> None:
        self.app = app
        self.document = document
        self.figures = figures
        self.camera = Camera()
        self.room = app.ui.screen  # the part of the screen that the panels leave
        self._drawn = document.draft
        self.theme = theme_of(app.content, document.spec)
        layout = document.draft.layout
        scenery = scenery_of(app.content, layout, self.theme, figures, app.settings.quality)
        self._landscape = Landscape(app.window, scenery)

    @property
    def tile_size(self) -> float:
        """In interface units."""
        return self.camera.scale / self._density

    @property
    def _density(self) -> float:
        return self.camera.width / self.app.ui.screen.w

    def to_world(self, x: float, y: float) -> Point:
        return self.camera.to_world(*self._to_window(x, y))

    def to_ui(self, x: float, y: float) -> Point:
        across, up = self.camera.to_screen(x, y)
        return across / self._density, (self.camera.height - up) / self._density

    def cell_at(self, x: float, y: float) -> Cell:
        across, up = self.to_world(x, y)
        return math.floor(across), math.floor(up)

    def rect_of(self, box: Box) -> Rect:
        return Rect(*self.to_ui(box.left, box.top), box.width * self.tile_size, box.height * self.tile_size)

    def pan(self, dx: float, dy: float) -> None:
        """Drags the map by interface units, but never out of sight."""
        self.camera.pan(dx * self._density, -dy * self._density)
        box = self.document.draft.box
        x, y = self.to_world(self.room.cx, self.room.cy)
        self.centre_on(*Rect(0, 0, box.width, box.height).nearest(x, y))

    def zoom(self, factor: float, about: Point) -> None:
        self.camera.zoom_at(factor, *self._to_window(*about))
        self.pan(0, 0)

    def centre_on(self, x: float, y: float) -> None:
        now_x, now_y = self.to_world(self.room.cx, self.room.cy)
        self.camera.jump_to(self.camera.x + x - now_x, self.camera.y + y - now_y)

    def fit(self) -> None:
        self.camera.resize(*self.app.window.size)
        box = self.document.draft.box
        room = self.room.inset(_MARGIN)
        size = min(room.w / max(box.width, _LEAST_FITTED), room.h / max(box.height, _LEAST_FITTED))
        self.camera.zoom_at(size / self.tile_size, 0, 0)
        self.centre_on(box.width / 2, box.height / 2)

    def restyle(self) -> None:
        content = self.document.content
        self.theme = theme_of(content, self.document.spec)
        layout = self.document.draft.layout
        self._landscape.show(scenery_of(content, layout, self.theme, self.figures, self.app.settings.quality))

    def draw(self, dt: float) -> None:
        draft = self.document.draft
        if draft.theme != self._drawn.theme:
            self.restyle()
        elif draft is not self._drawn:
            self._landscape.update(draft.layout)
        self._drawn = draft
        self._landscape.draw(self.camera, dt)

    def close(self) -> None:
        self._landscape.close()

    def _to_window(self, x: float, y: float) -> Point:
        return x * self._density, self.camera.height - y * self._density
