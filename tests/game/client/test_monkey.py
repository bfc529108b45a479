"""Random keys, clicks, resizes and changes of focus. Any unexpected error fails the test."""

import os
import random

import pytest

from game.client.play.results import ResultsScreen
from game.client.practice.screen import PracticeScreen
from game.client.shell.bindings import ACTIONS
from game.client.shell.progress import ProgressScreen
from tests.rigs.driver import ENTRIES

STEPS = int(os.environ.get("GODASH_MONKEY_STEPS", 40))
SEED = os.environ.get("GODASH_MONKEY_SEED", "")
MENU_KEYS = ["ENTER", "TAB", "UP", "DOWN", "LEFT", "RIGHT", "BACKSPACE", "DELETE", "HOME", "END", "PAGEDOWN", "Z"]
KEYS = [*MENU_KEYS * 2, *(place for action in ACTIONS.values() for place in action.places if place != "F11"), "ESCAPE"]
TEXTS = ["a", "Ж", " ", "%s{0}", "😀\u202e", "W" * 80]
SIZES = [(640, 360), (512, 384), (700, 90), (120, 400)]
MOVE_WEIGHTS = {"widget": 8, "spot": 3, "key": 8, "hold": 4, "text": 2, "size": 1, "focus": 1, "wait": 1}
# These leave the game, take over the display, open another program or reach for the network.
KEPT_FROM = ("Quit", "Fullscreen", "Open", "Address")
ARENA = """
    ..........................
    .R.r...g...====...s...b.B.
    #########^^....###########
"""


def fidget(driver, dice):
    widgets = driver.ui.widgets
    screen = driver.ui.screen
    (move,) = dice.choices(list(MOVE_WEIGHTS), list(MOVE_WEIGHTS.values()))
    match move:
        case "widget" if widgets:
            rect = dice.choice(widgets).rect
            driver.point(rect.x + dice.random() * rect.w, rect.y + dice.random() * rect.h)
            driver.down("MOUSE_LEFT")
            driver.up("MOUSE_LEFT")
        case "spot":
            driver.point(dice.uniform(-0.1, 1.1) * screen.w, dice.uniform(-0.1, 1.1) * screen.h)
        case "key":
            place = dice.choice(KEYS)
            driver.down(place, ctrl=dice.random() < 0.1, shift=dice.random() < 0.1)
            driver.up(place)
        case "hold":
            place = dice.choice(KEYS)
            if place in driver.app.held:
                driver.up(place)
            else:
                driver.down(place)
        case "text":
            driver.window.on_text(dice.choice(TEXTS))
        case "size":
            driver.window.set_size(*dice.choice(SIZES))
        case "focus" if driver.app.focused:
            driver.window.on_deactivate()
        case "focus":
            driver.window.on_activate()
        case "wait":
            driver.frames(dt=0.25)
    driver.frames()


@pytest.mark.parametrize("start", ["Title", *ENTRIES, "Match", "Spectating", "Pause", "Results"])
def test_no_screen_can_be_broken(driver, title, practise, monkeypatch, start):
    touch = driver.ui.touch

    def guarded(name, rect, enabled=True, first=False):
        return touch(name, rect, enabled and not name.startswith(KEPT_FROM), first)

    def go_there():
        if start in ENTRIES:
            driver.open_entry(start)
            driver.until(lambda: not isinstance(driver.top, ProgressScreen))
        elif start != "Title":
            side = "spectate" if start == "Spectating" else "red"
            screen = practise(ARENA, ["regular"] * 3, side, teams=True, goal="captures", time_limit=4)
            if start == "Pause":
                screen.open_menu()
            elif start == "Results":
                driver.show(ResultsScreen(screen))
            assert isinstance(screen, PracticeScreen)

    monkeypatch.setattr(driver.ui, "touch", guarded)
    dice = random.Random(start + SEED)
    for _ in range(STEPS):
        if driver.top is title:
            driver.frames()
            go_there()
        fidget(driver, dice)
        assert driver.app.screens[0] is title
        assert driver.ui.texts is not None
    driver.app.quit()
    assert not driver.app.screens
