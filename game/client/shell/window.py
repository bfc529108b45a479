"""Turns the window's events into named presses for the app, and shows its frames."""

from pathlib import Path
from typing import Protocol

from pyglet.window import key, mouse

from game.client.shell.desktop import Desktop
from game.client.shell.frame_gate import FrameGate
from game.client.shell.keys import Press
from game.client.shell.loop import FrameLoop, take_turn
from game.client.shell.settings import Settings

BUTTONS = {
    mouse.LEFT: "MOUSE_LEFT",
    mouse.RIGHT: "MOUSE_RIGHT",
    mouse.MIDDLE: "MOUSE_MIDDLE",
    mouse.MOUSE4: "MOUSE_4",
    mouse.MOUSE5: "MOUSE_5",
}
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
    gate = FrameGate()
    pointer = (900.0, 360.0)  # in window units, y up
    _wheel = 0.0  # the part of a notch that is left over

    @property
    def needs_capture(self) -> bool:
        return self.app.settings.sensitivity != 1

    @property
    def running(self) -> bool:
        return self.app.running

    @property
    def frame_rate(self) -> float:
        if not self.app.focused:
            return _UNFOCUSED_RATE
        # A little above the display's rate: where vsync works it sets the pace, and where not, this does.
        return self.refresh_rate * 1.03 if self.app.settings.vsync else _UNSYNCED_RATE

    def run_app(self) -> None:
        FrameLoop(self).run_frames()

    def run_frame(self, dt: float) -> None:
        """One turn of the loop, for a script that keeps its own time."""
        take_turn(self, dt)

    def show_frame(self, dt: float) -> None:
        with self.gate.frame():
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
        self.app.lose_focus()

    def on_close(self) -> None:
        self.app.quit()

    def _press(self, place: str, modifiers: int) -> None:
        ctrl = bool(modifiers & (key.MOD_CTRL | key.MOD_COMMAND))
        shift = bool(modifiers & key.MOD_SHIFT)
        self.app.press(Press(self.printed_on(place), place, ctrl, shift, self.app.settings.action_of(place)))
