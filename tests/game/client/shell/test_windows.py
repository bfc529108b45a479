"""The window on Windows, or under Wine, with input that goes through the system's own queue."""

import ctypes
import threading
from ctypes import wintypes
from types import SimpleNamespace

import pytest

user32 = ctypes.WinDLL("user32")
MOVE, LEFT_DOWN, LEFT_UP, ABSOLUTE = 1, 2, 4, 0x8000
KEY_UP = 2
FRAME_PRESSED = 0xA1
TITLE_BAR = 2
F11 = 0x7A, 0x57  # the virtual key and the scan code


@pytest.fixture(autouse=True)
def in_front(driver):
    driver.window.activate()
    driver.frames(2)
    driver.app.focused = True


def cursor():
    at = wintypes.POINT()
    user32.GetCursorPos(ctypes.byref(at))
    return at.x, at.y


def tap(driver, virtual_key, scan_code):
    user32.keybd_event(virtual_key, scan_code, 0, 0)
    user32.keybd_event(virtual_key, scan_code, KEY_UP, 0)
    driver.frames(3)


def push_mouse(driver, dx, dy):
    x, y = cursor()
    user32.SetCursorPos(x + dx, y + dy)
    user32.mouse_event(MOVE, 0, 0, 0, 0)
    driver.frames(2)


def test_frames_go_on_while_the_title_bar_is_held_and_dragged(driver, probe):
    left, top = driver.window.get_location()
    rescue = threading.Timer(20, user32.mouse_event, (LEFT_UP, 0, 0, 0, 0))
    held_for = []

    def script():
        probe.playing = False
        yield
        user32.SetCursorPos(left + 200, top + 9)
        user32.mouse_event(LEFT_DOWN, 0, 0, 0, 0)
        rescue.start()
        yield
        # Wine leaves title bars to a window manager, and there is none. So the press is called one on the bar.
        user32.ReleaseCapture()
        user32.PostMessageW(wintypes.HWND(driver.window._hwnd), FRAME_PRESSED, TITLE_BAR, top + 9 << 16 | left + 200)
        yield from range(10)
        probe.playing = True  # as in an online match, which does not pause
        for step in range(1, 21):
            user32.SetCursorPos(left + 200 + step, top + 9)
            user32.mouse_event(MOVE, 0, 0, 0, 0)
            held_for.append(driver.window._frame_is_held)
            yield
        user32.mouse_event(LEFT_UP, 0, 0, 0, 0)
        rescue.cancel()
        yield from range(5)
        assert driver.window.confined

    probe.run(script())
    assert held_for == [True] * 20
    assert driver.window.get_location() == (left + 20, top)


def test_the_pointer_stays_in_the_window_until_the_pause(driver, probe):
    left, _ = driver.window.get_location()
    user32.SetCursorPos(0, 0)
    assert cursor()[0] >= left
    probe.playing = False
    driver.frames()
    user32.SetCursorPos(0, 0)
    assert cursor() == (0, 0)


@pytest.mark.parametrize("sensitivity", [0.5, 1, 2])
@pytest.mark.parametrize("while_firing", [False, True])
def test_the_crosshair_moves_as_the_desktops_pointer_times_the_sensitivity(driver, probe, sensitivity, while_firing):
    window = driver.window
    window.confine_pointer(False)
    user32.SetCursorPos(*window._middle())
    driver.app.settings.sensitivity = sensitivity
    driver.frames(2)
    push_mouse(driver, 1, 0)
    x, y = window.pointer = window.pointer if sensitivity == 1 else (100, 100)
    user32.mouse_event(LEFT_DOWN * while_firing, 0, 0, 0, 0)
    for _ in range(4):
        push_mouse(driver, 12, -6)
    user32.mouse_event(LEFT_UP * while_firing, 0, 0, 0, 0)
    driver.frames()
    step = 24 * sensitivity / window.scale
    assert window.pointer == pytest.approx((x + 2 * step, y + step))


def test_a_pen_puts_the_crosshair_where_it_points(driver, probe):
    window = driver.window
    left, top = window.get_location()
    for x, y in ((100, 50), (500, 300)):
        across = (left + x * window.scale) * 65536 / user32.GetSystemMetrics(0)
        down = (top + y * window.scale) * 65536 / user32.GetSystemMetrics(1)
        user32.mouse_event(MOVE | ABSOLUTE, round(across), round(down), 0, 0)
        driver.frames(2)
        assert window.pointer == pytest.approx((x, window.height - y), abs=1.5)


@pytest.mark.parametrize(
    ("virtual_key", "scan_code", "place"),
    [(ord("Q"), 30, "A"), (ord("M"), 39, ";"), (0xBC, 50, "M"), (0x20, 57, "SPACE"), (0xA0, 42, "LSHIFT")],
    ids=["French Q", "French M", "French comma", "space", "Shift"],
)
def test_keys_go_by_position(driver, probe, virtual_key, scan_code, place):
    tap(driver, virtual_key, scan_code)
    assert probe.places == [place]
    assert not driver.app.held


def test_f11_changes_the_mode_and_back_with_no_pause(driver, probe):
    size = driver.window.size
    for fullscreen in (True, False):
        tap(driver, *F11)
        driver.frames(10)
        assert driver.window.fullscreen == fullscreen
        assert probe.playing
        assert driver.window.confined
    assert driver.window.size == size


@pytest.mark.parametrize("scale", [1, 1.5, 2])
def test_the_largest_window_fits_the_desktop_with_its_frame(window, scale):
    from game.client.shell.platforms.windows import _work_area

    area = _work_area()
    room = window.room_on(SimpleNamespace(get_scale=lambda: scale))
    width, height = window._client_to_window_size(*(int(length * scale) for length in room), round(96 * scale))
    assert 0 <= area.right - area.left - width < 40
    assert 0 <= area.bottom - area.top - height < 40


def test_vsync_reaches_the_driver_in_a_window(window, monkeypatch):
    asked = []
    monkeypatch.setattr(window.context, "set_vsync", asked.append)
    for vsync in (True, False):
        window.set_vsync(vsync)
        assert asked[-1] == vsync


def test_shifts_shortcuts_are_off_only_during_play(driver, probe, monkeypatch):
    calls = []
    shortcuts = SimpleNamespace(switch_off=lambda: calls.append("off"), restore=lambda: calls.append("restored"))
    driver.window.confine_pointer(False)
    monkeypatch.setattr(driver.window, "_shortcuts", shortcuts)
    driver.frames(3)
    driver.window.on_deactivate()
    assert calls == ["off", "restored"]


def test_the_window_has_an_icon(window):
    class_icon = -14
    assert user32.GetClassLongPtrW(wintypes.HWND(window._hwnd), class_icon)
