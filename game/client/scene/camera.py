"""Which part of the world the window shows."""

import math

from components.units import VIEW_HEIGHT, VIEW_WIDTH, Point
from game.client.scene.bounds import Bounds
from game.client.scene.framing import pull_inward

MIN_ZOOM = 0.04
MAX_ZOOM = 4.0
FULL_LOOK_AHEAD = 8.0  # tiles, with the pointer at the window's edge
FULL_LOOK_UP = FULL_LOOK_AHEAD * VIEW_HEIGHT / VIEW_WIDTH
LOOK_RATE = 9.0
GLIDE_RATE = 11.0
GLIDE_FROM = 5.0  # a target that moves this many tiles at once has respawned, or is someone else
NO_OFFSET: Point = (0.0, 0.0)


class Camera:
    """Shows the same area of world in a window of any size. Screen places are window units from the bottom left."""

    def __init__(self, shake: float = 1.0, look_ahead: float = 0.3) -> None:
        self.shake = shake
        self.look_ahead = look_ahead
        self.arena: Bounds | None = None  # with one, `follow` shows less of what lies beyond it
        self.x = 0.0
        self.y = 0.0
        self.zoom = 1.0
        self.width = 1280
        self.height = 720
        self._target: Point | None = None
        self._lag = NO_OFFSET  # what is left of a glide
        self._look = NO_OFFSET  # toward the pointer

    @property
    def scale(self) -> float:
        """Window units to a tile."""
        return self.zoom * math.sqrt(self.width * self.height / (VIEW_WIDTH * VIEW_HEIGHT))

    def resize(self, width: int, height: int) -> None:
        self.width = max(width, 1)
        self.height = max(height, 1)

    def follow(self, x: float, y: float, dt: float, look: Point = NO_OFFSET) -> None:
        """Has no lag, so that aim is steady, and glides only when the target leaps.

        `look` is the pointer's offset from the middle of the window, from -1 to 1.
        """
        lag_x, lag_y = self._glide(x, y, dt)
        look_x, look_y = self._look_toward(look, dt)
        x += lag_x
        y += lag_y
        pull_x, pull_y = self._pull_inward(x, y)
        # Together they show nothing that the look-ahead alone cannot, and so nothing that a server does not send.
        self.x = x + min(max(look_x + pull_x, -FULL_LOOK_AHEAD), FULL_LOOK_AHEAD)
        self.y = y + min(max(look_y + pull_y, -FULL_LOOK_UP), FULL_LOOK_UP)

    def _pull_inward(self, x: float, y: float) -> Point:
        if self.arena is None:
            return NO_OFFSET
        left, bottom, right, top = self.arena
        scale = self.scale
        return (
            pull_inward(x, self.width / 2 / scale, left, right, FULL_LOOK_AHEAD),
            pull_inward(y, self.height / 2 / scale, bottom, top, FULL_LOOK_UP),
        )

    def _glide(self, x: float, y: float, dt: float) -> Point:
        lag_x, lag_y = self._lag
        if self._target and math.dist(self._target, (x, y)) > GLIDE_FROM:
            last_x, last_y = self._target
            lag_x += last_x - x
            lag_y += last_y - y
        self._target = (x, y)
        kept = math.exp(-GLIDE_RATE * dt)
        self._lag = (lag_x * kept, lag_y * kept)
        return self._lag

    def _look_toward(self, pointer: Point, dt: float) -> Point:
        pointer_x, pointer_y = pointer
        look_x, look_y = self._look
        share = 1 - math.exp(-LOOK_RATE * dt)
        look_x += (pointer_x * self.look_ahead * FULL_LOOK_AHEAD - look_x) * share
        look_y += (pointer_y * self.look_ahead * FULL_LOOK_UP - look_y) * share
        self._look = (look_x, look_y)
        return self._look

    def jump_to(self, x: float, y: float) -> None:
        self.x = x
        self.y = y
        self._target = (x, y)
        self._lag = NO_OFFSET
        self._look = NO_OFFSET

    def skip_glide(self) -> None:
        """The next leap of the target is followed at once. One who is teleported must see where they are."""
        self._target = None

    def pan(self, dx: float, dy: float) -> None:
        """Drags the world by this many window units."""
        self.jump_to(self.x - dx / self.scale, self.y - dy / self.scale)

    def zoom_at(self, factor: float, screen_x: float, screen_y: float) -> None:
        """Zooms, keeping the world under this place on the screen still."""
        held_x, held_y = self.to_world(screen_x, screen_y)
        self.zoom = min(max(self.zoom * factor, MIN_ZOOM), MAX_ZOOM)
        now_x, now_y = self.to_screen(held_x, held_y)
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

    def bounds(self, margin: float = 0.0) -> Bounds:
        """What is in view, and `margin` tiles more."""
        scale = self.scale
        half_width = self.width / 2 / scale + margin
        half_height = self.height / 2 / scale + margin
        return Bounds(self.x - half_width, self.y - half_height, self.x + half_width, self.y + half_height)
