"""Key and mouse events that come from the X server, as a player's do."""

import random
import subprocess

import pytest

from components.events import Did, Hurt
from game.client.play.addon import Addon
from game.client.practice.pause import PauseScreen
from game.client.practice.screen import PracticeScreen

pytestmark = pytest.mark.linux

ROOM = """
    ########################################
    ........................................
    ........................................
    ........................................
    ...................S....................
    ########################################
"""
KEYCODES = {"1": 10, "W": 25, "A": 38, "D": 40, "LSHIFT": 50}  # by position, whatever the layout


class Log(Addon):
    def __init__(self, screen):
        self.events = []
        screen.addons.append(self)

    def ticked(self, snapshot):
        self.events += snapshot.events

    def feats(self):
        return {event.feat for event in self.events if isinstance(event, Did) and event.player == 0}


@pytest.fixture(autouse=True)
def focused(driver):
    driver.xdo("windowfocus", "--sync", driver.window._window)


@pytest.fixture
def layout(display):
    yield lambda name: subprocess.run(["setxkbmap", name], check=True)
    subprocess.run(["setxkbmap", "us"], check=True)


def point(driver, x, y):
    scale = driver.ui.scale
    driver.xdo("mousemove", "--window", driver.window._window, round(x * scale), round(y * scale))


def me(screen):
    return screen.session.snapshot.fighters[0]


def test_from_the_menu_to_moving_jumping_dashing_hooking_and_hitting_a_bot(driver, title):
    random.seed(1)  # quick play draws its own seed
    quick = driver.rect("Quick play")
    point(driver, quick.cx, quick.cy)
    driver.xdo("click", 1)
    driver.until(lambda: isinstance(driver.top, PracticeScreen))
    screen = driver.top
    assert "Space" in driver.text
    assert "Right click" in driver.text
    log = Log(screen)
    driver.skip(3.1)

    start = me(screen).motion.x
    way = "d" if start < screen.view.layout.width / 2 else "a"
    driver.xdo("keydown", way)
    driver.skip(0.1)
    driver.xdo("keyup", way)
    assert (me(screen).motion.x - start) * (1 if way == "d" else -1) > 0.5

    for key in ("space", "space", "Shift_L"):
        driver.xdo("key", key)
        driver.skip(0.12)
    assert {"jump", "air_jump", "dash"} <= log.feats()

    for _ in range(200):
        fighters = screen.session.snapshot.fighters
        if "hook_wall" in log.feats() and any(isinstance(e, Hurt) and e.by == 0 != e.player for e in log.events):
            return
        if 0 in fighters and "hook_wall" not in log.feats():
            point(driver, *screen.view.to_ui(me(screen).motion.x + 1, me(screen).motion.y - 4))
            driver.xdo("mousedown", 3)
            driver.skip(0.15)
            driver.xdo("mouseup", 3)
        elif 0 in fighters and (seen := in_sight(screen)):
            point(driver, *screen.view.to_ui(seen.x, seen.y))
            driver.xdo("click", 1)
        for _ in range(500):
            if 0 in screen.session.snapshot.fighters and ("hook_wall" not in log.feats() or in_sight(screen)):
                break
            screen.update(0.02)
        driver.skip(0.04)
    raise AssertionError(f"no bot was hit; the player did {log.feats()}")


def in_sight(screen):
    own = me(screen).motion
    clear = screen.session.match.arena.physics.clear_line
    others = [fighter.motion for fighter in screen.session.snapshot.fighters.values() if fighter.player]
    for other in others:
        near = abs(other.x - own.x) < 14 and abs(other.y - own.y) < 9
        if near and clear(*own.position, *other.position):
            return other
    return None


@pytest.mark.parametrize(("name", "left_key"), [("fr", "Q"), ("ru", "A")])
def test_the_keys_are_in_the_same_places_on_other_layouts(driver, practise, layout, name, left_key):
    screen = practise(ROOM)
    layout(name)
    driver.xdo("keydown", KEYCODES["A"], "keydown", KEYCODES["W"], "keydown", KEYCODES["1"])
    driver.frames()
    command = me(screen).command
    assert command.move == -1
    assert command.up
    assert command.weapon == "blaster"
    assert driver.app.key_for("left") == left_key
    driver.xdo("keydown", KEYCODES["LSHIFT"], *(word for code in KEYCODES.values() for word in ("keyup", code)))
    driver.frames()
    assert not driver.app.held
    assert me(screen).command.move == 0


def test_alt_tab_pauses_and_leaves_no_key_stuck_or_dead(driver, practise):
    import pyglet

    screen = practise(ROOM)
    driver.xdo("keydown", "d")
    other = pyglet.window.Window(50, 50)
    driver.window.switch_to()
    try:
        driver.xdo("windowfocus", "--sync", other._window, "keyup", "d")
    finally:
        other.close()
        driver.window.switch_to()
    assert isinstance(driver.top, PauseScreen)
    driver.xdo("windowfocus", "--sync", driver.window._window, "key", "Escape")
    driver.frames()
    assert driver.top is screen
    assert me(screen).command.move == 0
    driver.xdo("keydown", "d")
    driver.frames()
    moved = me(screen).command.move
    driver.xdo("keyup", "d")
    assert moved == 1


def test_the_pointer_stays_in_the_window_until_the_pause(driver, practise):
    def pointer_after_a_shove():
        words = ["xdotool", "mousemove", "1270", "790", "getmouselocation"]
        return int(subprocess.run(words, check=True, capture_output=True, text=True).stdout.split()[0][2:])

    practise(ROOM)
    assert pointer_after_a_shove() <= driver.window.get_location()[0] + driver.window.width
    driver.xdo("key", "Escape")
    driver.frames()
    assert pointer_after_a_shove() == 1270


@pytest.mark.parametrize("sensitivity", [0.5, 1, 2])
@pytest.mark.parametrize("while_firing", [False, True])
def test_sensitivity_multiplies_the_mouses_motion(driver, practise, sensitivity, while_firing):
    point(driver, 400, 400)
    driver.app.settings.sensitivity = sensitivity
    practise(ROOM)
    driver.xdo("mousemove_relative", 1, 0)  # pyglet takes the first motion after a grab for the pointer coming in
    before_x, before_y = driver.window.pointer
    if while_firing:
        driver.xdo("mousedown", 1)
    for _ in range(4):
        driver.xdo("mousemove_relative", "--", 10, -5)
    driver.xdo("mouseup", 1)
    assert driver.window.pointer == (before_x + 40 * sensitivity, before_y + 20 * sensitivity)


def test_sensitivity_leaves_the_menus_alone(driver, practise):
    driver.app.settings.sensitivity = 3
    practise(ROOM)
    driver.xdo("key", "Escape")
    driver.frames()
    point(driver, 200, 300)
    assert driver.ui.pointer == pytest.approx((200, 300), abs=2)
