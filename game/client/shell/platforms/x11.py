"""The window on Linux, under X11 or XWayland."""

import ctypes
from collections.abc import Sequence
from typing import Any

from pyglet.libs.x11 import xlib
from pyglet.window import key

from game.client.shell.keys import PLACE_OF_SCAN_CODE, SCAN_CODE_OF_PLACE
from game.client.shell.platforms.plain import PlainWindow
from game.client.shell.platforms.x11_drops import X11Drops

KEYCODE_OFFSET = 8
# With Shift held, these keys have other symbols, and their release would then match no press.
_STEADY = {15: key.TAB, 42: key.LSHIFT, 54: key.RSHIFT, 56: key.LALT}


class X11Window(PlainWindow, X11Drops):
    icon_channels = "BGRAAAAA"

    @classmethod
    def room_on(cls, screen: Any) -> tuple[int, int]:
        scale = screen.get_scale()
        return int(screen.width / scale), int(screen.height / scale)

    def letter_at(self, place: str) -> int:
        return xlib.XKeycodeToKeysym(self._x_display, SCAN_CODE_OF_PLACE[place] + KEYCODE_OFFSET, 0)

    def hold_pointer(self) -> bool:
        if self.is_captured:
            self.set_exclusive_mouse(True)
            return True
        mode = xlib.GrabModeAsync
        window = self._window
        return not xlib.XGrabPointer(self._x_display, window, True, 0, mode, mode, window, 0, xlib.CurrentTime)

    def free_pointer(self) -> None:
        self.set_exclusive_mouse(False)
        xlib.XUngrabPointer(self._x_display, xlib.CurrentTime)
        xlib.XFlush(self._x_display)

    def dispatch_platform_event(self, event: Any) -> None:
        if event.type == xlib.FocusOut:
            if event.xfocus.detail == xlib.NotifyPointer:  # it only lay under the pointer, as a new window may
                return
            self.pressed_keys.clear()  # no release follows, and pyglet would take the next press for a repeat
        super().dispatch_platform_event(event)

    def _recreate(self, changes: Sequence[str]) -> None:
        """A release that was sent to the old window is lost, as F11's own may be."""
        super()._recreate(changes)
        bits = ctypes.create_string_buffer(32)
        xlib.XQueryKeymap(self._x_display, bits)
        down = [code for code in range(256) if bits.raw[code // 8] >> code % 8 & 1]
        self.pressed_keys &= {xlib.XKeycodeToKeysym(self._x_display, code, 0) for code in down}

    def _event_text_symbol(self, event: Any) -> tuple[str | None, int]:
        """pyglet asks this of each key event."""
        text, symbol = super()._event_text_symbol(event)
        code = event.xkey.keycode - KEYCODE_OFFSET
        place = PLACE_OF_SCAN_CODE.get(code)
        return text, ord(place.lower()) if place else _STEADY.get(code, symbol)
