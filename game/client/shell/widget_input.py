"""Passes keys and clicks on to the widgets, and repeats a key that is held."""

from game.client.shell.keys import Press
from game.client.ui.focus import UiInput
from game.client.ui.toolkit import Ui

_REPEATING = ("UP", "DOWN", "LEFT", "RIGHT", "TAB", "BACKSPACE", "DELETE", "PAGEUP", "PAGEDOWN")
_WIDGET_KEYS = (*_REPEATING, "ENTER", "HOME", "END")  # not Space, which a player may still be tapping to jump
_WHEEL = {"WHEEL_UP": 1, "WHEEL_DOWN": -1}
_REPEAT_DELAY = 0.4
_REPEAT_EVERY = 0.05


class WidgetInput:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._repeating: Press | None = None
        self._repeat_at = 0.0

    def press(self, press: Press) -> bool:
        """False if widgets have no use for it."""
        ui = self._ui
        pastes = press.key == "V" and press.ctrl
        if press.place == "MOUSE_LEFT":
            ui.queue.append(UiInput(down=ui.pointer))
        elif press.place in _WHEEL:
            ui.queue.append(UiInput(wheel=_WHEEL[press.place]))
        elif press.key in _WIDGET_KEYS or pastes:
            self._send_key(press, _REPEAT_DELAY)
            self._repeating = press if press.key in _REPEATING else None
        else:
            return False
        return True

    def release(self, place: str) -> None:
        if self._repeating and self._repeating.place == place:
            self._repeating = None
        if place == "MOUSE_LEFT":
            self._ui.queue.append(UiInput(up=self._ui.pointer))

    def type(self, text: str) -> None:
        if self._ui.typing:
            self._ui.queue.append(UiInput(text=text))

    def repeat(self) -> None:
        """Called each frame."""
        if self._repeating and self._ui.time > self._repeat_at and not self._ui.queue:
            self._send_key(self._repeating, _REPEAT_EVERY)

    def clear(self) -> None:
        self._ui.queue.clear()
        self._ui.typing = False

    def _send_key(self, press: Press, repeat_in: float) -> None:
        self._ui.queue.append(UiInput(key=press.key, ctrl=press.ctrl, shift=press.shift))
        self._repeat_at = self._ui.time + repeat_in
