"""Mends the dropping of files on X11, where pyglet 2.1 fails at some drops, and tells no one that it has finished."""

import ctypes
from typing import Any

from pyglet.libs.x11 import xlib
from pyglet.window.xlib import XlibWindow

_HAS_LONG_TYPE_LIST = 1  # a flag


class X11Drops(XlibWindow):
    def dispatch_platform_event(self, event: Any) -> None:
        if event.type == xlib.SelectionNotify and event.xselection.selection == self._xdnd_atoms["XdndSelection"]:
            self._tell_source_of_end(taken=True)
        super().dispatch_platform_event(event)

    def _event_drag_enter(self, event: Any) -> None:
        """pyglet's fails for a drag of three types or fewer, which are named in the message itself."""
        source, flags, *types = event.xclient.data.l
        if flags & _HAS_LONG_TYPE_LIST:
            super()._event_drag_enter(event)
            return
        files = self._xdnd_atoms["text/uri-list"]
        self._xdnd_source = source
        self._xdnd_version = flags >> 24
        self._xdnd_format = files if files in types else None

    def _event_drag_drop(self, event: Any) -> None:
        """pyglet's fails for a drop of anything but files."""
        if self._xdnd_format:
            super()._event_drag_drop(event)
        else:
            self._tell_source_of_end(taken=False)

    def _tell_source_of_end(self, taken: bool) -> None:
        """pyglet tells the root window instead, which leaves the file manager waiting."""
        event = xlib.XEvent()
        message = event.xclient
        message.type = xlib.ClientMessage
        message.message_type = self._xdnd_atoms["XdndFinished"]
        message.window = self._xdnd_source
        message.format = 32
        message.data.l[:3] = self._window, taken, self._xdnd_atoms["XdndActionCopy"] if taken else 0
        xlib.XSendEvent(self._x_display, self._xdnd_source, False, xlib.NoEventMask, ctypes.byref(event))
        xlib.XFlush(self._x_display)
