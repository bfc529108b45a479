"""A match in play, whatever its session: the world, the HUD, the controls and spectating."""

import math

from components.command import Command
from components.snapshot import Snapshot
from components.units import Point
from game.client.play.addon import Addon
from game.client.play.controls import KeyControls
from game.client.play.hud.hud import Hud
from game.client.play.session import Session
from game.client.play.stand_in import StandIn
from game.client.play.world_view import WorldView
from game.client.shell.app import App
from game.client.shell.keys import Press
from game.client.shell.memory import free_memory
from game.client.shell.screen import Screen
from game.client.ui.button import Button
from game.client.ui.canvas import LEAST_WIDTH
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.client.ui.widgets import step_through
from systems.sight import is_out

_OVER_SECONDS = 1.8  # to see the last blow, and to stop pressing keys before a menu appears
_PAN_SPEED = 900  # window units a second
_ZOOM_STEPS = {"WHEEL_UP": 1.15, "WHEEL_DOWN": 1 / 1.15}
_FOLLOW_STEPS = {"next_weapon": 1, "previous_weapon": -1, "jump": 1}


class MatchScreen(Screen):
    backdrop = False
    pauses = False  # whether time stops under a menu, and losing the focus opens it

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        if app.backdrop:
            app.backdrop.close()  # so that the two scenes are never in memory together
        self.session = session
        self.view = WorldView(app, session)
        self.camera = self.view.camera
        self.controls = KeyControls()
        self.addons: list[Addon] = []
        self.following = session.player
        if self.following is None:
            self.following = min(session.snapshot.players, default=None)
        self._stand_in = StandIn()
        self.aim = 0.0
        self.banner = ""  # a problem, shown until it is mended
        self.hud = Hud(self)
        self._over_for = 0.0
        self._finished = False
        self._tick = session.snapshot.tick
        self._pointer = app.window.pointer
        self.cut()
        free_memory()

    @property
    def holds_pointer(self) -> bool:
        return self.session.player is not None

    @property
    def watched(self) -> int | None:
        """Whom the camera shows: the one followed, or another while they are out."""
        return self.following if self._stand_in.player is None else self._stand_in.player

    def open_menu(self) -> None:
        self.close()

    def restart(self) -> None:
        """Where the session allows it."""

    def main_button(self) -> Button:
        """The way on from the results."""
        return Button("Rematch", self.restart, primary=True)

    def on_over(self) -> None:
        """The match has been over for a moment."""

    def cut(self) -> None:
        """After a leap in time or place."""
        self.view.cut()
        self.hud.reset()
        self._cutting = True

    def follow_next(self, step: int = 1) -> None:
        snapshot = self.session.snapshot
        players = [player for player in sorted(snapshot.players) if not is_out(snapshot, player)]
        self.following = step_through(players, self.watched, step) if players else None

    def finish(self) -> None:
        if not self._finished:
            self._finished = True
            for addon in self.addons:
                addon.finish()

    def update(self, dt: float) -> None:
        for addon in self.addons:
            addon.update(dt)
        played = 0 if self.pauses and not self.on_top else dt
        self._take_aim()
        for snapshot in self.view.advance(played, self._command):
            self._take(snapshot)
        self.view.look_ahead(self.controls.so_far(self.aim))
        self._move_camera(played)
        self.hud.clock += played * self.session.speed
        self._wait_when_over(played)

    def draw(self, ui: Ui) -> None:
        self._take_aim()
        aiming = self.session.player is not None and self.on_top
        self.view.draw(self.following, self.aim if aiming else None)
        self.hud.draw(ui)
        if self.on_top:
            for addon in self.addons:
                addon.draw(ui)
            if self.holds_pointer:
                self.hud.draw_crosshair(ui)

    def on_press(self, press: Press) -> bool:
        if any(addon.on_press(press) for addon in self.addons):
            return True
        if press.action == "pause":
            self.open_menu()
            return True
        self.controls.press(press)
        if self.session.player is None:
            self._spectate(press)
        elif press.action in _FOLLOW_STEPS and self._stand_in.player is not None:
            self._stand_in.step(self.session.snapshot, self.session.player, _FOLLOW_STEPS[press.action])
        return self.holds_pointer and press.key != "ESCAPE" and press.action != "fullscreen"

    def on_release(self, place: str) -> None:
        self.controls.release(place)

    def on_pointer(self, x: float, y: float) -> None:
        before_x, before_y = self._pointer
        self._pointer = self.app.window.pointer
        now_x, now_y = self._pointer
        if self.session.player is None and self.app.held & {"MOUSE_RIGHT", "MOUSE_MIDDLE"}:
            self.following = None
            self.camera.pan(now_x - before_x, now_y - before_y)

    def on_focus_lost(self) -> None:
        if self.pauses and self.session.player is not None:
            self.open_menu()

    def back(self) -> None:
        self.open_menu()

    def on_close(self) -> None:
        try:
            self.finish()
        finally:
            self.view.close()
            self.session.close()

    def _command(self) -> Command:
        return self.controls.command(self.aim, self.session.own_fighter, self.session.rules)

    def _wait_when_over(self, dt: float) -> None:
        if self.session.snapshot.phase != "over":
            self._over_for = 0
            return
        before = self._over_for
        self._over_for += dt
        if before < _OVER_SECONDS <= self._over_for:
            self.on_over()

    def _take(self, snapshot: Snapshot) -> None:
        self.hud.take(snapshot)
        self.app.audio.hear_match_with(self.view.content)
        self.app.audio.take(snapshot, self.session.rules, (self.camera.x, self.camera.y), self.following)
        if snapshot.tick != self._tick and not self._finished:
            self._tick = snapshot.tick
            for addon in self.addons:
                addon.ticked(snapshot)
            if snapshot.phase == "over":
                self.finish()

    def _take_aim(self) -> None:
        if not self.on_top:
            return
        if place := self.view.position(self.session.player):
            own_x, own_y = place
            x, y = self.camera.to_world(*self.app.window.pointer)
            self.aim = math.atan2(y - own_y, x - own_x)

    def _move_camera(self, dt: float) -> None:
        camera = self.camera
        session = self.session
        camera.resize(*self.app.window.size)
        if session.player is not None:
            self.following = session.player
            camera.zoom = 1.0
        elif self.following is not None and self.following not in session.snapshot.players:
            self.follow_next()
        self._stand_in.update(session.snapshot, self.following, dt)
        if place := self.view.position(self.watched):
            if self._cutting:
                camera.jump_to(*place)
            self._cutting = False
            camera.follow(*place, dt, self._look())
        elif self.following is None:
            self._pan_by_keys(dt)

    def _pan_by_keys(self, dt: float) -> None:
        camera = self.camera
        holds = self.controls.holds
        layout = self.view.layout
        step = _PAN_SPEED * dt * camera.width / LEAST_WIDTH
        dx = holds("left") - holds("right")
        dy = holds("down") - holds("up")
        camera.pan(dx * step, dy * step)
        whole_map = Rect(0, 0, layout.width, layout.height)
        camera.jump_to(*whole_map.nearest(camera.x, camera.y))

    def _look(self) -> Point:
        """How far the pointer is from the middle of the window, from -1 to 1 each way."""
        if self.session.player is None or not self.on_top:
            return 0, 0
        x, y = self.app.window.pointer
        across = 2 * x / self.camera.width - 1
        up = 2 * y / self.camera.height - 1
        return min(1, max(-1, across)), min(1, max(-1, up))

    def _spectate(self, press: Press) -> None:
        if press.place in _ZOOM_STEPS:
            self.camera.zoom_at(_ZOOM_STEPS[press.place], self.camera.width / 2, self.camera.height / 2)
        elif press.action in _FOLLOW_STEPS:
            self.follow_next(_FOLLOW_STEPS[press.action])
        elif press.action == "view" and self.following is None:
            self.follow_next()
        elif press.action in ("view", "left", "right", "up", "down"):
            self.following = None
