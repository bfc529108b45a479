"""A session's world on screen: its fixed clock, its scene and its camera."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from components.command import Command
from components.config import Rules
from components.events import Did
from components.snapshot import Snapshot
from components.units import TICK, Point
from game.client.play.session import Session
from game.client.scene import Scene, position
from game.client.scene.camera import Camera
from game.client.scene.framing import arena_bounds
from game.client.scene.scene import PreparedScene, Underlay
from game.client.shell.app import App
from game.content import Content

if TYPE_CHECKING:
    from game.client.play.forecast import OwnForecast


class _DrawnAhead(NamedTuple):
    source: Snapshot  # the latest when they were made
    pair: tuple[Snapshot, Snapshot]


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
        self._forecast: OwnForecast | None = None
        self._scene = Scene(app.window, self._content_to_show(), session.rules, app.settings.quality)
        self._take_up_scenery()
        self._set_camera()
        self.camera.jump_to(self.layout.width / 2, self.layout.height / 2)
        self._taken: Snapshot | None = None
        self._elapsed = 0.0
        self._given = Command()  # to the last tick
        self._ahead: _DrawnAhead | None = None

    def advance(self, dt: float, command: Callable[[], Command]) -> Iterator[Snapshot]:
        """Runs the ticks that fall due, and yields each new snapshot."""
        played = dt * self.session.speed
        self._elapsed += played
        self.alpha += played / TICK
        yield from self._new_snapshot()
        while self.alpha >= 1 - 1e-9:
            self.alpha = max(0, self.alpha - 1)
            self._given = command()
            self.session.tick(self._given)
            yield from self._new_snapshot()

    def look_ahead(self, keys: Command) -> None:
        """Call it after `advance`, with the keys as they stand. While time is stopped, the picture stays as it is."""
        session = self.session
        own = session.own_fighter
        if own is None or session.previous.tick >= session.snapshot.tick:
            self._ahead = None
        elif self._elapsed or not self._ahead or self._ahead.source is not session.snapshot:
            from game.client.play import forecast  # it needs numba, which the menu does not wait for

            self._forecast = self._forecast or forecast.OwnForecast(self.rules, self.layout.terrain)
            keys = forecast.with_new_keys(own.command, self._given, keys)
            self._ahead = _DrawnAhead(
                session.snapshot, self._forecast.ahead(session.previous, session.snapshot, own, keys)
            )

    def step(self) -> None:
        """Makes one more tick due, even while time is frozen."""
        self.alpha += 1
        self._elapsed += TICK

    def prepare(self, content: Content, rules: Rules) -> PreparedScene:
        """For a worker, so that the frame in which they come into force need only `show` it."""
        return self._scene.prepare(content, rules, self.session.snapshot.things)

    def show(self, prepared: PreparedScene) -> None:
        self._scene.show(prepared)
        self._take_up_scenery()

    def cut(self) -> None:
        self._scene.reset()

    def position(self, player: int | None) -> Point | None:
        if player is None:
            return None
        return position(*self._drawn_between(), player, self.alpha)

    def to_ui(self, x: float, y: float) -> Point:
        camera = self.camera
        x, y = camera.to_screen(x, y)
        scale = self.app.ui.screen.w / camera.width
        return x * scale, (camera.height - y) * scale

    def draw(self, viewer: int | None = None, aim: float | None = None) -> None:
        self._keep_up()
        self._set_camera()
        elapsed = self._elapsed
        self._elapsed = 0.0
        self._scene.draw(*self._drawn_between(), self.alpha, elapsed, self.camera, viewer, aim, self.underlay)

    def close(self) -> None:
        self._scene.close()

    def _drawn_between(self) -> tuple[Snapshot, Snapshot]:
        session = self.session
        if self._ahead and self._ahead.source is session.snapshot:
            return self._ahead.pair
        return session.previous, session.snapshot

    def _new_snapshot(self) -> Iterator[Snapshot]:
        self._keep_up()
        if self.session.snapshot is not self._taken:
            self._taken = self.session.snapshot
            self._scene.take(self._taken)
            if any(type(event) is Did and event.feat == "teleport" for event in self._taken.events):
                self.camera.skip_glide()
            yield self._taken

    def _take_up_scenery(self) -> None:
        scenery = self._scene.scenery
        self.rules = scenery.rules
        self.content = scenery.content
        self.layout = scenery.layout
        self._forecast = None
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
        content = self._content_to_show()
        rules = self.session.rules
        quality = self.app.settings.quality
        if quality != self._scene.scenery.quality:
            self._scene.close()
            self._scene = Scene(self.app.window, content, rules, quality)
            self._take_up_scenery()
        elif rules is not self.rules or content is not self.content:
            self.show(self.prepare(content, rules))
