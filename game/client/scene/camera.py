"""Which part of the world the window shows."""

import math

from components.units import VIEW_HEIGHT, VIEW_WIDTH, Point

MIN_ZOOM = 0.04
MAX_ZOOM = 4.0
FULL_LOOK_AHEAD = 8.0  # tiles, with the pointer at the window's edge
LOOK_RATE = 9.0
GLIDE_RATE = 11.0
GLIDE_FROM = 5.0  # a target that moves this many tiles at once has respawned, or is someone else


class Camera:
    """Shows the same area of world in a window of any size. Screen places are window units from the bottom left."""

    def __init__(self, shake: float = 1.0, look_ahead: float = 0.3) -> None:
        self.shake = shake
        self.look_ahead = look_ahead
        self.x = self.y = 0.0
        self.zoom = 1.0
        self.width, self.height = 1280, 720
        self._target: Point | None = None
        self._lag = self._look = (0.0, 0.0)

    @property
    def scale(self) -> float:
        """Window units to a tile."""
        return self.zoom * math.sqrt(self.width * self.height / (VIEW_WIDTH * VIEW_HEIGHT))

    def resize(self, width: int, height: int) -> None:
        self.width, self.height = max(width, 1), max(height, 1)

    def follow(self, x: float, y: float, dt: float, look: Point = (0.0, 0.0)) -> None:
        """Stays locked on a target, so that aim is steady, and glides only when the target leaps.

        `look` is the pointer's offset from the middle of the window, from -1 to 1.
        """
        if self._target and math.dist(self._target, (x, y)) > GLIDE_FROM:
            self._lag = (self._lag[0] + self._target[0] - x, self._lag[1] + self._target[1] - y)
        self._target = (x, y)
        kept = math.exp(-GLIDE_RATE * dt)
        self._lag = (self._lag[0] * kept, self._lag[1] * kept)
        reach = FULL_LOOK_AHEAD * self.look_ahead
        share = 1 - math.exp(-LOOK_RATE * dt)
        self._look = (
            self._look[0] + (look[0] * reach - self._look[0]) * share,
            self._look[1] + (look[1] * reach * VIEW_HEIGHT / VIEW_WIDTH - self._look[1]) * share,
        )
        self.x, self.y = x + self._lag[0] + self._look[0], y + self._lag[1] + self._look[1]

    def jump_to(self, x: float, y: float) -> None:
        self.x, self.y = self._target = (x, y)
        self._lag = self._look = (0.0, 0.0)

    def pan(self, dx: float, dy: float) -> None:
        """Drags the world by this many window units."""
        self.jump_to(self.x - dx / self.scale, self.y - dy / self.scale)

    def zoom_at(self, factor: float, screen_x: float, screen_y: float) -> None:
        """Zooms, keeping the world under this place on the screen still."""
        held = self.to_world(screen_x, screen_y)
        self.zoom = min(max(self.zoom * factor, MIN_ZOOM), MAX_ZOOM)
        now_x, now_y = self.to_screen(*held)
        self.pan(screen_x - now_x, screen_y - now_y)

    def fit(self, width: float, height: float) -> None:
        """Shows the whole of a map this many tiles in size."""
        self.zoom *= min(self.width / width, self.height / height) / self.scale
        self.zoom = min(max(self.zoom, MIN_ZOOM), MAX_ZOOM)
        self.jump_to(width / 2, height / 2)

    def to_world(self, screen_x: float, screen_y: float) -> Point:
        scale = self.scale
        return self.x + (screen_x - self.width / 2) / scale, self.y + (screen_y - self.height / 2) / scale

    def to_screen(self, x: float, y: float) -> Point:
        scale = self.scale
        return (x - self.x) * scale + self.width / 2, (y - self.y) * scale + self.height / 2

    def bounds(self, margin: float = 0.0) -> tuple[float, float, float, float]:
        """Left, bottom, right and top of the view, in tiles."""
        scale = self.scale
        half_width, half_height = self.width / 2 / scale + margin, self.height / 2 / scale + margin
        return self.x - half_width, self.y - half_height, self.x + half_width, self.y + half_height
