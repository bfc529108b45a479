"""A file manager's side of X11's drag and drop."""

import ctypes

from pyglet.libs.x11 import xlib

VERSION = 5 << 24
ATOM = 4  # the type of a property


class Drag:
    """Onto the driver's window, from a connection of its own."""

    def __init__(self, driver):
        self._driver = driver
        self._display = xlib.XOpenDisplay(None)
        root = xlib.XDefaultRootWindow(self._display)
        self._source = xlib.XCreateSimpleWindow(self._display, root, 0, 0, 1, 1, 0, 0, 0)
        xlib.XSetSelectionOwner(self._display, self._atom("XdndSelection"), self._source, xlib.CurrentTime)

    def drop(self, types, text):
        """Returns once the window has said that it is finished, with whether it took the drop."""
        atoms = [self._atom(name) for name in types]
        self._set(self._source, self._atom("XdndTypeList"), ATOM, 32, (ctypes.c_long * len(atoms))(*atoms))
        self._send("XdndEnter", VERSION | (len(atoms) > 3), *atoms[:3])
        self._send("XdndPosition", 0, 300 << 16 | 300, 0, self._atom("XdndActionCopy"))
        self._send("XdndDrop")
        answers = []
        self._driver.until(lambda: self._answer(text.encode(), answers), seconds=20)
        xlib.XCloseDisplay(self._display)
        return answers[0]

    def _answer(self, data, answers):
        event = xlib.XEvent()
        while xlib.XPending(self._display):
            xlib.XNextEvent(self._display, event)
            if event.type == xlib.SelectionRequest:
                self._hand_over(event.xselectionrequest, data)
            elif event.type == xlib.ClientMessage and event.xclient.message_type == self._atom("XdndFinished"):
                answers.append(bool(event.xclient.data.l[1]))
        return answers

    def _hand_over(self, request, data):
        self._set(request.requestor, request.property, request.target, 8, (ctypes.c_ubyte * len(data))(*data))
        event = xlib.XEvent()
        event.type = xlib.SelectionNotify
        for field in ("requestor", "selection", "target", "property", "time"):
            setattr(event.xselection, field, getattr(request, field))
        self._post(event)

    def _set(self, window, name, kind, bits, items):
        data = ctypes.cast(items, ctypes.POINTER(ctypes.c_ubyte))
        xlib.XChangeProperty(self._display, window, name, kind, bits, xlib.PropModeReplace, data, len(items))

    def _send(self, name, *words):
        event = xlib.XEvent()
        event.type = xlib.ClientMessage
        event.xclient.window = self._driver.window._window
        event.xclient.message_type = self._atom(name)
        event.xclient.format = 32
        event.xclient.data.l[: len(words) + 1] = self._source, *words
        self._post(event)

    def _post(self, event):
        xlib.XSendEvent(self._display, self._driver.window._window, False, xlib.NoEventMask, ctypes.byref(event))
        xlib.XFlush(self._display)

    def _atom(self, name):
        return xlib.XInternAtom(self._display, name.encode(), False)
