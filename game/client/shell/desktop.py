"""The window as the operating system sees it, with what pyglet lacks: keys by position, and a confined pointer."""

import ctypes
import sys
from typing import TYPE_CHECKING, Any

import arcade
import pyglet
from pyglet.window import key as symbols

from components.errors import UserError
from game.client.shell.keys import CAPTIONS, PLACE_OF_SCAN_CODE, SCAN_CODE_OF_PLACE
from game.client.shell.settings import LEAST_WINDOW_HEIGHT, LEAST_WINDOW_WIDTH

ON_X11 = sys.platform not in ("win32", "darwin")
NO_DISPLAY: tuple[type[Exception], ...] = ()
if ON_X11:
    from pyglet.display.xlib import NoSuchDisplayException
    from pyglet.libs.x11 import xlib

    NO_DISPLAY = (NoSuchDisplayException,)

if not TYPE_CHECKING and ON_X11 and not pyglet.options.headless:
    from game.client.shell.x11_drops import X11Drops as PlatformWindow
else:
    from pyglet.window import Window as PlatformWindow

_X11_KEYCODE_OFFSET = 8
# With Shift held, X11 gives these keys other symbols, and their release would then match no press.
_X11_STEADY = {15: symbols.TAB, 42: symbols.LSHIFT, 54: symbols.RSHIFT, 56: symbols.LALT}
_ALIASES = {"RETURN": "ENTER", "NUM_ENTER": "ENTER"}
_HIGHEST_RATE = 500


class _WithoutDepthBuffer(PlatformWindow):
    """Nothing needs the depth buffer that arcade asks for, and software rendering is a tenth quicker without it."""

    def __init__(self, *args: Any, config: Any, **kwargs: Any) -> None:
        config.depth_size = 0
        config.stencil_size = 0
        super().__init__(*args, config=config, **kwargs)


class Desktop(arcade.Window, _WithoutDepthBuffer):
    def __init__(self, size: tuple[int, int], vsync: bool) -> None:
        try:
            screen = pyglet.display.get_display().get_default_screen()
            width, height = size
            size = min(width, screen.width), min(height, screen.height)
            super().__init__(*size, "Go Dash", resizable=True, antialiasing=False, vsync=vsync, enable_polling=False)
        except NO_DISPLAY as error:
            raise UserError("Go Dash found no display. Run it on a desktop, or try `godash sim`.") from error
        except (arcade.application.NoOpenGLException, pyglet.gl.ContextException, pyglet.gl.ConfigException) as error:
            raise UserError("Go Dash needs OpenGL 3.3. Update the graphics driver, or install Mesa.") from error
        self.set_minimum_size(LEAST_WINDOW_WIDTH, LEAST_WINDOW_HEIGHT)
        self.confined = False
        self.is_captured = False  # the pointer's motion then comes only as differences

    @property
    def needs_capture(self) -> bool:
        """Only X11 can confine a pointer and leave it its place, which tablets and virtual machines need."""
        return not ON_X11

    def place_of(self, symbol: int) -> str:
        if not symbols.SPACE < symbol <= symbols.ASCIITILDE:
            name = symbols.symbol_string(symbol).upper()
            return _ALIASES.get(name, name)
        cap = chr(symbol).upper()
        if sys.platform == "win32" and cap.isalpha():
            return PLACE_OF_SCAN_CODE.get(ctypes.windll.user32.MapVirtualKeyW(ord(cap), 0), cap)
        return cap

    def printed_on(self, place: str) -> str:
        """The key's Latin letter or sign in the player's layout. Digits and other alphabets keep the place's name."""
        code = SCAN_CODE_OF_PLACE.get(place)
        if code is None or place.isdigit():
            return place
        letter = 0
        if sys.platform == "win32":
            letter = ctypes.windll.user32.MapVirtualKeyW(ctypes.windll.user32.MapVirtualKeyW(code, 1), 2)
        elif ON_X11:
            letter = xlib.XKeycodeToKeysym(self._x_display, code + _X11_KEYCODE_OFFSET, 0)
        return chr(letter).upper() if 32 < letter < 256 else place

    def caption_of(self, place: str) -> str:
        return CAPTIONS.get(place) or self.printed_on(place).replace("_", " ").capitalize()

    def confine_pointer(self, confined: bool) -> None:
        """Hides the pointer and keeps it in the window."""
        if confined == self.confined:
            return
        self.confined = confined
        self.set_mouse_visible(not confined)
        if self.is_captured or (confined and self.needs_capture):
            self.is_captured = confined
            self.set_exclusive_mouse(confined)
        elif confined:
            mode = xlib.GrabModeAsync
            if xlib.XGrabPointer(self._x_display, self._window, True, 0, mode, mode, self._window, 0, xlib.CurrentTime):
                self.confined = False  # another program has it for now, so the next frame tries again
                self.set_mouse_visible(True)
        else:
            xlib.XUngrabPointer(self._x_display, xlib.CurrentTime)
            xlib.XFlush(self._x_display)

    def forget_keys(self) -> None:
        """X11 sends no release after the focus has gone, and pyglet would take the next press for a repeat."""
        if ON_X11:
            self.pressed_keys.clear()

    def refresh_rate(self) -> float:
        """Of the fastest display that gives a believable figure."""
        rate = 60.0
        for screen in self.display.get_screens():
            mode = screen.get_mode()
            if mode and mode.rate and mode.rate <= _HIGHEST_RATE:
                rate = max(rate, mode.rate)
        return rate

    def _create(self) -> None:
        self._file_drops = True  # arcade does not pass this option on to pyglet
        super()._create()

    def _event_text_symbol(self, event: Any) -> tuple[str | None, int]:
        """pyglet's X11 window asks this of each key event. It answers with the key's place."""
        text, symbol = super()._event_text_symbol(event)
        code = event.xkey.keycode - _X11_KEYCODE_OFFSET
        place = PLACE_OF_SCAN_CODE.get(code)
        return text, ord(place.lower()) if place else _X11_STEADY.get(code, symbol)
