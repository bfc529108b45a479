import ctypes
from types import SimpleNamespace

from pyglet.libs.x11 import xlib


def icon_of(window):
    name = xlib.XInternAtom(window._x_display, b"_NET_WM_ICON", False)
    data, _, _ = window.get_single_property(window._window, name, xlib.AnyPropertyType)
    return tuple(ctypes.cast(data, ctypes.POINTER(ctypes.c_long))[:2]) if data else None


def test_f11_changes_the_mode_and_back_with_no_pause_and_keeps_the_icon(driver, probe):
    window = driver.window
    size = window.size
    for fullscreen in (True, False):
        driver.xdo("windowfocus", "--sync", window._window, "key", "F11")
        driver.frames(2)
        assert window.fullscreen == fullscreen
        assert probe.playing
        assert window.confined
        assert icon_of(window) == (16, 16)
    assert window.size == size


def test_the_largest_window_allows_for_the_desktops_scale(window):
    assert window.room_on(SimpleNamespace(width=1920, height=1080, get_scale=lambda: 1.5)) == (1280, 720)
