"""Turns the window's events into named presses for the app, and runs its frames."""

import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

import pyglet
from pyglet.window import key, mouse

from game.client.shell.desktop import Desktop
from game.client.shell.keys import Press
from game.client.shell.settings import Settings

BUTTONS = {
    mouse.LEFT: "MOUSE_LEFT",
    mouse.RIGHT: "MOUSE_RIGHT",
    mouse.MIDDLE: "MOUSE_MIDDLE",
    mouse.MOUSE4: "MOUSE_4",
    mouse.MOUSE5: "MOUSE_5",
}
# Only pyglet's own loop finishes launching a Mac app, and on M1 Macs polling for events stops working.
SYSTEM_LOOP = sys.platform == "darwin"
_UNSYNCED_RATE = 300
_UNFOCUSED_RATE = 60
_MOST_NOTCHES = 10


class WindowListener(Protocol):
    """What the window tells of its frames and its input."""

    settings: Settings
    focused: bool

    @property
    def running(self) -> bool: ...
    def frame(self, dt: float) -> None: ...
    def press(self, press: Press) -> None: ...
    def release(self, place: str) -> None: ...
    def type(self, text: str) -> None: ...
    def point(self) -> None: ...
    def drop(self, paths: list[Path]) -> None: ...
    def lose_focus(self) -> None: ...
    def quit(self) -> None: ...


class Window(Desktop):
    app: WindowListener
    pointer = (900.0, 360.0)  # in window units, y up
    _wheel = 0.0  # the part of a notch that is left over

    @property
    def needs_capture(self) -> bool:
        return super().needs_capture or self.app.settings.sensitivity != 1

    def run_app(self) -> None:
        """Input is read just before each frame is drawn, so the crosshair is never late."""
        if SYSTEM_LOOP:
            self._run_in_system_loop()
        else:
            for pause in self._frames():
                time.sleep(pause)

    def _frames(self) -> Iterator[float]:
        """Runs one frame after another, and gives the time to wait after each."""
        # A little above the display's rate: where vsync works it sets the pace, and where not, this does.
        synced_rate = self.refresh_rate() * 1.03
        before = time.perf_counter()
        while self.app.running:
            now = time.perf_counter()
            self.run_frame(now - before)
            before = now
            rate = synced_rate if self.app.settings.vsync else _UNSYNCED_RATE
            if not self.app.focused:
                rate = _UNFOCUSED_RATE
            yield max(0, now + 1 / rate - time.perf_counter())

    def _run_in_system_loop(self) -> None:
        frames = self._frames()
        errors: list[Exception] = []

        def frame(_: float) -> None:
            try:
                pyglet.clock.schedule_once(frame, next(frames))
            except StopIteration:
                pyglet.app.exit()
            except Exception as error:  # raised inside Cocoa's loop, it would be lost
                errors.append(error)
                pyglet.app.exit()

        pyglet.clock.unschedule(self._dispatch_frame)  # arcade's own drawing
        pyglet.clock.schedule_once(frame, 0)
        pyglet.app.run(None)
        if errors:
            raise errors[0]

    def run_frame(self, dt: float) -> None:
        if not pyglet.app.event_loop.is_running:
            self.dispatch_events()
            pyglet.app.platform_event_loop.dispatch_posted_events()
        self.app.frame(dt)
        self.flip()

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self._press(self.place_of(symbol), modifiers)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self.app.release(self.place_of(symbol))

    def on_text(self, text: str) -> None:
        self.app.type(text)

    def on_mouse_motion(self, x: float, y: float, dx: float, dy: float) -> None:
        if self.is_captured:
            sensitivity = self.app.settings.sensitivity
            x, y = self.pointer
            x = min(self.width, max(0, x + dx * sensitivity))
            y = min(self.height, max(0, y + dy * sensitivity))
        self.pointer = x, y
        self.app.point()

    def on_mouse_drag(self, x: float, y: float, dx: float, dy: float, buttons: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y, dx, dy)

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y, 0, 0)
        self._press(BUTTONS.get(button, f"MOUSE_{button}"), modifiers)

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        self.app.release(BUTTONS.get(button, f"MOUSE_{button}"))

    def on_mouse_scroll(self, x: float, y: float, scroll_x: float, scroll_y: float) -> None:
        self._wheel += scroll_y
        notches = int(self._wheel)
        self._wheel -= notches
        place = "WHEEL_UP" if notches > 0 else "WHEEL_DOWN"
        for _ in range(min(abs(notches), _MOST_NOTCHES)):
            self._press(place, 0)
            self.app.release(place)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        self.app.drop([Path(path) for path in paths])

    def on_activate(self) -> None:
        self.app.focused = True

    def on_deactivate(self) -> None:
        self.forget_keys()
        self.app.lose_focus()

    def on_close(self) -> None:
        self.app.quit()

    def _press(self, place: str, modifiers: int) -> None:
        ctrl = bool(modifiers & (key.MOD_CTRL | key.MOD_COMMAND))
        shift = bool(modifiers & key.MOD_SHIFT)
        self.app.press(Press(self.printed_on(place), place, ctrl, shift, self.app.settings.action_of(place)))
