"""The window on macOS."""

from typing import Any

import pyglet
from pyglet.app.cocoa import NSApplication, _AppDelegate_Implementation
from pyglet.window import key, mouse

from game.client.shell.platforms import mac_keys
from game.client.shell.platforms.plain import PlainWindow

_SIDE_BUTTONS = {3: mouse.MOUSE4, 4: mouse.MOUSE5}  # by AppKit's numbers
_CONTROL_COMMAND = key.MOD_CTRL | key.MOD_COMMAND
_CANCEL = 0


@_AppDelegate_Implementation._AppDelegate.method("Q@")
def applicationShouldTerminate_(delegate: Any, sender: Any) -> int:
    """Cmd+Q would end the process on the spot. So would Ctrl+C, which pyglet turns into the same."""
    for window in pyglet.app.windows:
        pyglet.clock.schedule_once(lambda _, window: window.dispatch_event("on_close"), 0, window)
    return _CANCEL


class MacWindow(PlainWindow):
    always_captures = True
    _last_event: int | None = None  # its address

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        mac_keys.name_keys_by_place()
        super().__init__(*args, **kwargs)

    def letter_at(self, place: str) -> int:
        return mac_keys.letter_at(place)

    def caption_here(self, place: str) -> str:
        return "Ctrl+Cmd+F" if place == "F11" else ""

    def hold_pointer(self) -> bool:
        self.set_exclusive_mouse(True)
        self._mouse_in_window = True  # nothing tells pyglet that it has moved the pointer in, and it would drop motion
        return True

    def free_pointer(self) -> None:
        self.set_exclusive_mouse(False)

    def set_exclusive_mouse(self, exclusive: bool = True) -> None:
        """When the focus returns, pyglet takes the pointer again, though the game has paused in the meantime."""
        super().set_exclusive_mouse(exclusive and self.is_captured)

    def has_more_events(self) -> bool:
        """A turn delivers one event, so only a turn that brings no new one shows that none is left."""
        event = _current_event()
        before = self._last_event
        self._last_event = event.ptr.value if event else None
        return self._last_event != before

    def dispatch_event(self, *event: Any) -> None:
        send = super().dispatch_event
        name = event[0]
        match event:
            case "on_mouse_motion", x, y, dx, dy:  # pyglet gives this in pixels, and everything else in points
                scale = self._nswindow.backingScaleFactor()
                send(name, x, y, dx / scale, dy / scale)
            case "on_mouse_scroll", x, y, across, down:
                send(name, x, y, across, -down)
            case (("on_mouse_press" | "on_mouse_release"), x, y, mouse.MIDDLE, modifiers):
                send(name, x, y, _SIDE_BUTTONS.get(_current_event().buttonNumber(), mouse.MIDDLE), modifiers)
            case "on_key_press", symbol, modifiers if modifiers & key.MOD_COMMAND and symbol not in mac_keys.MODIFIERS:
                if symbol == key.F and modifiers & _CONTROL_COMMAND == _CONTROL_COMMAND:
                    symbol = key.F11  # the real one shows the desktop
                    modifiers = 0
                send(name, symbol, modifiers)
                send("on_key_release", symbol, modifiers)  # AppKit sends none while Command is down
            case _:
                send(*event)


def _current_event() -> Any:
    return NSApplication.sharedApplication().currentEvent()
