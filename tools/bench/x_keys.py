"""Sends key events through the X server. They go to one window, so none can land in another program."""

import ctypes

from pyglet.libs.x11 import xlib

from game.client.shell.keys import SCAN_CODE_OF_PLACE
from game.client.shell.platforms.x11 import KEYCODE_OFFSET


class XKeys:
    """It has a connection of its own, for one thread at a time."""

    def __init__(self, window: int) -> None:
        self._window = window
        self._display = xlib.XOpenDisplay(None)

    def press(self, place: str) -> None:
        self._send(xlib.KeyPress, xlib.KeyPressMask, place)

    def release(self, place: str) -> None:
        self._send(xlib.KeyRelease, xlib.KeyReleaseMask, place)

    def close(self) -> None:
        xlib.XCloseDisplay(self._display)

    def _send(self, kind: int, mask: int, place: str) -> None:
        event = xlib.XEvent()
        event.xkey.type = kind
        event.xkey.window = self._window
        event.xkey.keycode = SCAN_CODE_OF_PLACE[place] + KEYCODE_OFFSET
        xlib.XSendEvent(self._display, self._window, False, mask, ctypes.byref(event))
        xlib.XFlush(self._display)
