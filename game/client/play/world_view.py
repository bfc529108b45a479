"""A session's world on screen: its fixed clock, its scene and its camera."""

from collections.abc import Callable, Iterator

from components.command import Command
from components.events import Did
from components.snapshot import Snapshot
from components.units import TICK, Point
from game.client.play.session import Session
from game.client.scene import Scene, position
from game.client.scene.camera import Camera
from game.client.scene.framing import arena_bounds
from game.client.scene.scene import Underlay
from game.client.shell.app import App
from game.content import Content
from systems.layout import read_layout


class WorldView:
    def __init__(self, app: App, session: Session, own_content: Content | None = None) -> None:
        """Its pictures are those of `own_content`, or else the session's or the app's as they change."""
        self.app = app
        self.session = session
        self._own_content = own_content
        self.camera = Camera()
        self.camera.resize(*app.window.size)
        self.alpha = 0.0  # how far the picture is from the previous snapshot to the current one
        self.underlay: Underlay | None = None  # a feature's own part of the world, behind the fighters
        self.rules = session.rules
        self.content = self._content_to_show()
        self._quality = app.settings.quality
        self._take_up_map()
        self._set_camera()
        self.camera.jump_to(self.layout.width / 2, self.layout.height / 2)
        self._scene = Scene(app.window, self.content, self.rules, self._quality)
        self._taken: Snapshot | None = None
        self._elapsed = 0.0

    def advance(self, dt: float, command: Callable[[], Command]) -> Iterator[Snapshot]:
        """Runs the ticks that fall due, and yields each new snapshot."""
        played = dt * self.session.speed
        self._elapsed += played
        self.alpha += played / TICK
        yield from self._new_snapshot()
        while self.alpha >= 1 - 1e-9:
            self.alpha = max(0, self.alpha - 1)
            self.session.tick(command())
            yield from self._new_snapshot()

    def step(self) -> None:
        """Makes one more tick due, even while time is frozen."""
        self.alpha += 1
        self._elapsed += TICK

    def cut(self) -> None:
        self._scene.reset()

    def position(self, player: int | None) -> Point | None:
        if player is None:
            return None
        return position(self.session.previous, self.session.snapshot, player, self.alpha)

    def to_ui(self, x: float, y: float) -> Point:
        camera = self.camera
        x, y = camera.to_screen(x, y)
        scale = self.app.ui.screen.w / camera.width
        return x * scale, (camera.height - y) * scale

    def draw(self, viewer: int | None = None, aim: float | None = None) -> None:
        session = self.session
        self._keep_up()
        self._set_camera()
        elapsed = self._elapsed
        self._elapsed = 0.0
        self._scene.draw(
            session.previous, session.snapshot, self.alpha, elapsed, self.camera, viewer, aim, self.underlay
        )

    def close(self) -> None:
        self._scene.close()

    def _new_snapshot(self) -> Iterator[Snapshot]:
        self._keep_up()
        if self.session.snapshot is not self._taken:
            self._taken = self.session.snapshot
            self._scene.take(self._taken)
            if any(type(event) is Did and event.feat == "teleport" for event in self._taken.events):
                self.camera.skip_glide()
            yield self._taken

    def _take_up_map(self) -> None:
        self.layout = read_layout(self.rules.map)
        self._arena = arena_bounds(self.layout.terrain)

    def _set_camera(self) -> None:
        settings = self.app.settings
        self.camera.shake = settings.shake
        self.camera.look_ahead = settings.look_ahead
        self.camera.arena = self._arena if settings.keep_to_map else None

    def _content_to_show(self) -> Content:
        return self._own_content or self.session.content or self.app.content

    def _keep_up(self) -> None:
        """With a reload, a change of map or a change of quality."""
        app = self.app
        content = self._content_to_show()
        if self.session.rules is not self.rules or content is not self.content:
            self.rules = self.session.rules
            self.content = content
            self._take_up_map()
            self._scene.apply(self.content, self.rules)
        if app.settings.quality != self._quality:
            self._quality = app.settings.quality
            self._scene.close()
            self._scene = Scene(app.window, self.content, self.rules, self._quality)
