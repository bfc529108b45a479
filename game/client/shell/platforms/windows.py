"""The window on Windows."""

import ctypes
from ctypes import wintypes
from typing import Any

from pyglet.libs.win32 import constants
from pyglet.window.win32 import ViewEventHandler, Win32EventHandler

from game.client.shell.keys import PLACE_OF_SCAN_CODE, SCAN_CODE_OF_PLACE
from game.client.shell.platforms.plain import PlainWindow
from game.client.shell.platforms.windows_shortcuts import ShiftShortcuts

user32 = ctypes.WinDLL("user32")  # type: ignore[attr-defined]
shell32 = ctypes.WinDLL("shell32")  # type: ignore[attr-defined]

_FRAME_WIDTH = 16  # the borders and the title bar, in window units
_FRAME_HEIGHT = 40
_EXTENDED = 1 << 24  # flags of a key message
_WAS_DOWN = 1 << 30
_RELEASED = 1 << 31
_SCAN_CODE_TO_KEY = 1
_KEY_TO_LETTER = 2


class WindowsWindow(PlainWindow):
    """pyglet's exclusive mouse is not used. It gives raw counts, and a pen's positions as if they were motion."""

    _frame_is_held = False  # the title bar or a border

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        shell32.SetCurrentProcessExplicitAppUserModelID("GoDash")  # or the taskbar shows Python's icon
        self._shortcuts = ShiftShortcuts(user32.SystemParametersInfoW)
        super().__init__(*args, **kwargs)
        self._centre()

    @classmethod
    def room_on(cls, screen: Any) -> tuple[int, int]:
        area = _work_area()
        scale = screen.get_scale()
        width = int((area.right - area.left) / scale)
        height = int((area.bottom - area.top) / scale)
        return width - _FRAME_WIDTH, height - _FRAME_HEIGHT

    def letter_at(self, place: str) -> int:
        virtual_key = user32.MapVirtualKeyW(SCAN_CODE_OF_PLACE[place], _SCAN_CODE_TO_KEY)
        return user32.MapVirtualKeyW(virtual_key, _KEY_TO_LETTER)

    def hold_pointer(self) -> bool:
        if self._frame_is_held:  # the window would jump with the pointer
            return False
        self._shortcuts.switch_off()
        self._clip_pointer()
        if self.is_captured:
            user32.SetCursorPos(*self._middle())
        return True

    def free_pointer(self) -> None:
        self._shortcuts.restore()
        user32.ClipCursor(None)

    def flip(self) -> None:
        if self.confined:  # Windows drops the clip when a window moves or the display changes
            self._clip_pointer()
        super().flip()

    def set_vsync(self, vsync: bool) -> None:
        """pyglet's leaves it off in a window."""
        super().set_vsync(vsync)
        self.context.set_vsync(self.vsync)

    def close(self) -> None:
        self.free_pointer()
        super().close()

    @Win32EventHandler(constants.WM_KEYDOWN)
    @Win32EventHandler(constants.WM_KEYUP)
    @Win32EventHandler(constants.WM_SYSKEYDOWN)
    @Win32EventHandler(constants.WM_SYSKEYUP)
    def _event_key(self, message: int, virtual_key: int, flags: int) -> int | None:
        place = PLACE_OF_SCAN_CODE.get(flags >> 16 & 0xFF)
        if not place or flags & _EXTENDED:
            return super()._event_key(message, virtual_key, flags)
        if flags & _RELEASED:
            self.dispatch_event("on_key_release", ord(place.lower()), self._get_modifiers(flags))
        elif not flags & _WAS_DOWN:
            self.dispatch_event("on_key_press", ord(place.lower()), self._get_modifiers(flags))
        return None

    @ViewEventHandler
    @Win32EventHandler(constants.WM_MOUSEMOVE)
    def _event_mousemove(self, message: int, buttons: int, position: int) -> int:
        if not self.is_captured:
            return super()._event_mousemove(message, buttons, position)
        self._mouse_in_window = True
        self.set_mouse_platform_visible()
        middle_x, middle_y = self._middle()
        at = wintypes.POINT(middle_x, middle_y)
        user32.GetCursorPos(ctypes.byref(at))  # the message's own position may be from before the last return
        if (at.x, at.y) != (middle_x, middle_y):
            user32.SetCursorPos(middle_x, middle_y)
            self.dispatch_event("on_mouse_motion", 0, 0, (at.x - middle_x) / self.scale, (middle_y - at.y) / self.scale)
        return 0

    @Win32EventHandler(constants.WM_NCLBUTTONDOWN)
    def _event_ncl_button_down(self, message: int, part: int, position: int) -> int:
        """Windows' own handling returns only when the button is let go."""
        window = wintypes.HWND(self._hwnd)
        if part == constants.HTCAPTION:  # until the mouse moves, Windows would serve no timer for half a second
            user32.PostMessageW(window, constants.WM_MOUSEMOVE, wintypes.WPARAM(0), wintypes.LPARAM(0))
        self._frame_is_held = True
        user32.DefWindowProcW(window, message, wintypes.WPARAM(part), wintypes.LPARAM(position))
        self._frame_is_held = False
        return 0

    def _clip_pointer(self) -> None:
        left, top = self.get_location()
        width, height = self.get_framebuffer_size()
        user32.ClipCursor(ctypes.byref(wintypes.RECT(left + 1, top + 1, left + width - 1, top + height - 1)))

    def _middle(self) -> tuple[int, int]:
        left, top = self.get_location()
        width, height = self.get_framebuffer_size()
        return left + width // 2, top + height // 2

    def _centre(self) -> None:
        """Windows puts each new window lower than the last, where a large one would hang off the screen."""
        area = _work_area()
        width, height = self.get_framebuffer_size()
        title_bar = round((_FRAME_HEIGHT - _FRAME_WIDTH) * self.scale)
        self.set_location((area.left + area.right - width) // 2, (area.top + title_bar + area.bottom - height) // 2)


def _work_area() -> wintypes.RECT:
    """The main screen without the taskbar, in pixels."""
    area = wintypes.RECT()
    user32.SystemParametersInfoW(constants.SPI_GETWORKAREA, 0, ctypes.byref(area), 0)
    return area
