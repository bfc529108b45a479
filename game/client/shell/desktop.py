"""The window as the operating system sees it, with what pyglet lacks: keys by position, and a confined pointer."""

from functools import cached_property
from typing import TYPE_CHECKING

import arcade
import numpy as np
import pyglet
from PIL import Image
from PIL.PngImagePlugin import PngImageFile
from pyglet.window import key as symbols

from components.errors import UserError
from game.client.shell.keys import CAPTIONS, SCAN_CODE_OF_PLACE
from game.client.shell.settings import LEAST_WINDOW_HEIGHT, LEAST_WINDOW_WIDTH
from game.common.paths import ICON

NO_DISPLAY: tuple[type[Exception], ...] = ()
if TYPE_CHECKING or pyglet.options.headless:
    from game.client.shell.platforms.plain import PlainWindow as PlatformWindow
elif pyglet.compat_platform == "win32":
    from game.client.shell.platforms.windows import WindowsWindow as PlatformWindow
elif pyglet.compat_platform == "darwin":
    from game.client.shell.platforms.mac import MacWindow as PlatformWindow
else:
    from pyglet.display.xlib import NoSuchDisplayException

    from game.client.shell.platforms.x11 import X11Window as PlatformWindow

    NO_DISPLAY = (NoSuchDisplayException,)

_ALIASES = {"RETURN": "ENTER", "NUM_ENTER": "ENTER"}
_HIGHEST_RATE = 500
_ICON_SIZES = (16, 32, 48, 128)


class Desktop(arcade.Window, PlatformWindow):
    def __init__(self, size: tuple[int, int], vsync: bool) -> None:
        try:
            width, height = map(min, size, self.room_on(pyglet.display.get_display().get_default_screen()))
            super().__init__(
                width, height, "Go Dash", resizable=True, antialiasing=False, vsync=vsync, enable_polling=False
            )
        except NO_DISPLAY as error:
            raise UserError("Go Dash found no display. Run it on a desktop, or try `godash sim`.") from error
        except (arcade.application.NoOpenGLException, pyglet.gl.ContextException, pyglet.gl.ConfigException) as error:
            raise UserError("Go Dash needs OpenGL 3.3. Update the graphics driver, or install Mesa.") from error
        pyglet.clock.unschedule(self._dispatch_frame)  # arcade's own drawing
        self._dress()

    @property
    def needs_capture(self) -> bool:
        """A pointer that is only confined keeps its place, which pens, virtual machines and remote desktops need."""
        return False

    @cached_property
    def refresh_rate(self) -> float:
        """Of the fastest display that gives a believable figure."""
        rate = 60.0
        for screen in self.display.get_screens():
            mode = screen.get_mode()
            if mode and mode.rate and mode.rate <= _HIGHEST_RATE:
                rate = max(rate, mode.rate)
        return rate

    def place_of(self, symbol: int) -> str:
        if symbols.SPACE < symbol <= symbols.ASCIITILDE:
            return chr(symbol).upper()
        name = symbols.symbol_string(symbol).upper()
        return _ALIASES.get(name, name)

    def printed_on(self, place: str) -> str:
        """The key's Latin letter or sign in the player's layout. Digits and other alphabets keep the place's name."""
        if place not in SCAN_CODE_OF_PLACE or place.isdigit():
            return place
        letter = self.letter_at(place)
        return chr(letter).upper() if 32 < letter < 256 else place

    def caption_of(self, place: str) -> str:
        return self.caption_here(place) or CAPTIONS.get(place) or self.printed_on(place).replace("_", " ").capitalize()

    def confine_pointer(self, confined: bool) -> None:
        """Hides the pointer and keeps it in the window. Where that fails, the next call tries again."""
        if confined == self.confined:
            return
        self.set_mouse_visible(not confined)
        self.confined = confined
        self.is_captured = confined and (self.always_captures or self.needs_capture)
        if not confined:
            self.free_pointer()
        elif not self.hold_pointer():
            self.confine_pointer(False)

    def change_mode(self, fullscreen: bool) -> None:
        self.confine_pointer(False)
        if fullscreen:  # pyglet goes back to the size that it was last asked for, not to the player's own
            self._requested_width, self._requested_height = self.size
        self.set_fullscreen(fullscreen)
        self._dress()

    def _dress(self) -> None:
        """On X11, a change of mode makes a new window, which needs these again."""
        self.set_minimum_size(LEAST_WINDOW_WIDTH, LEAST_WINDOW_HEIGHT)
        with PngImageFile(ICON) as file:
            icon = file.convert("RGBA")
        self.set_icon(*(_icon_data(icon, size, self.icon_channels) for size in _ICON_SIZES))


def _icon_data(icon: Image.Image, size: int, channels: str) -> pyglet.image.ImageData:
    pixels = np.asarray(icon.resize((size, size)))
    reordered = pixels[..., ["RGBA".index(channel) for channel in channels]]
    return pyglet.image.ImageData(size, size, channels, reordered.tobytes(), -len(channels) * size)
