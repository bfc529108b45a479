"""Plays the part of the person at the window."""

import subprocess
import time

import arcade
from pyglet.window import key

from game.client.menus.entries import GROUPS
from game.client.shell.window import BUTTONS

MOUSE = {name: button for button, name in BUTTONS.items()}
WHEEL = {"WHEEL_UP": 1, "WHEEL_DOWN": -1}
FRAME = 1 / 50
ENTRIES = [*(entry.caption for entries in GROUPS.values() for entry in entries), "Settings"]


def symbol_of(place):
    return ord(place.lower()) if len(place) == 1 else getattr(key, place)


class Driver:
    """Sends events through the window's own handlers and runs frames of one tick each. `xdo` sends real events."""

    def __init__(self, app):
        self.app = app
        self.window = app.window
        self.ui = app.ui

    @property
    def top(self):
        return self.app.top

    @property
    def text(self):
        return "\n".join(self.ui.texts)

    @property
    def widgets(self):
        return [widget.name for widget in self.ui.widgets]

    def show(self, screen):
        self.app.push(screen)
        self.frames()
        return screen

    def frames(self, count=1, dt=FRAME):
        for _ in range(count):
            self.window.run_frame(dt)

    def skip(self, seconds):
        """Lets time pass for the top screen, drawing only the last frame."""
        for _ in range(round(seconds / FRAME)):
            self.app.trigger_guard.update(FRAME)
            self.top.update(FRAME)
        self.frames()

    def settle(self):
        """Until all input is dealt with, and its result is on screen."""
        while self.ui.queue and self.app.screens:
            self.frames()
        self.frames()

    def until(self, condition, seconds=300, dt=FRAME):
        give_up = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < give_up, f"still waiting, on {self.top} which says:\n{self.text}"
            self.frames(dt=dt)
        self.frames()

    def down(self, place, ctrl=False, shift=False):
        modifiers = 0
        if ctrl:
            modifiers |= key.MOD_CTRL
        if shift:
            modifiers |= key.MOD_SHIFT
        if place in WHEEL:
            self.window.on_mouse_scroll(*self.window.pointer, 0, WHEEL[place])
        elif place in MOUSE:
            self.window.on_mouse_press(*self.window.pointer, MOUSE[place], modifiers)
        else:
            self.window.on_key_press(symbol_of(place), modifiers)

    def up(self, place):
        if place in MOUSE:
            self.window.on_mouse_release(*self.window.pointer, MOUSE[place], 0)
        elif place not in WHEEL:
            self.window.on_key_release(symbol_of(place), 0)

    def press(self, *places, ctrl=False, shift=False):
        for place in places:
            self.down(place, ctrl, shift)
            self.up(place)
            self.settle()

    def type(self, text):
        self.window.on_text(text)
        self.settle()

    def point(self, x, y):
        """In interface units."""
        screen = self.ui.screen
        self.window.on_mouse_motion(x / screen.w * self.window.width, (1 - y / screen.h) * self.window.height, 0, 0)

    def rect(self, name, nth=0):
        found = [widget.rect for widget in self.ui.widgets if widget.id == (name, nth)]
        assert found, f"no {name!r} among {self.widgets}"
        return found[0]

    def click(self, name, nth=0):
        rect = self.rect(name, nth)
        self.click_at(rect.right - min(20, rect.w / 2), rect.cy)

    def open_entry(self, caption):
        """From the title screen, by way of its group."""
        for group, entries in GROUPS.items():
            if caption not in self.widgets and any(entry.caption == caption for entry in entries):
                self.click(group)
        self.click(caption)

    def click_at(self, x, y):
        self.point(x, y)
        self.press("MOUSE_LEFT")

    def choose(self, name, shown, nth=0):
        """Steps a choice until it shows that text."""
        before = self.ui.texts.count(shown)
        for _ in range(100):
            self.click(name, nth)
            if self.ui.texts.count(shown) > before:
                return
        raise AssertionError(f"{name} never shows {shown!r}")

    def resize(self, width, height):
        self.window.set_size(width, height)
        self.frames(2)

    def xdo(self, *words):
        subprocess.run(["xdotool", *map(str, words)], check=True, capture_output=True)
        self.frames()

    def screenshot(self, path=None):
        self.app.frame(0)
        image = arcade.get_image().convert("RGB")
        if path:
            image.save(path)
        return image
