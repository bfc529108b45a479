"""Made-up events go through pyglet's own Cocoa handlers and loops to the real game. `test_mac.py` runs these."""

import os
import random
import signal
import sys

import pytest

from tests.rigs.appkit import APP, Event
from tests.rigs.mac import become_a_mac, use_layout

A, F, Z, TWO, SEMICOLON, BRACKET, SECTION, SHIFT = 0x00, 0x03, 0x06, 0x13, 0x29, 0x21, 0x0A, 0x38


@pytest.fixture(scope="session")
def window(display):
    become_a_mac(m1=os.environ.get("SIMULATED_CHIP") == "M1")
    from game.client.launch import open_window
    from game.client.shell.settings import Settings

    window = open_window(Settings(window=(640, 360), vsync=False))
    yield window
    window.close()


@pytest.fixture(autouse=True)
def quick_and_steady(app, monkeypatch):
    monkeypatch.setattr("game.client.shell.loop._LONGEST_FLOOD", 60)  # so that a busy machine changes nothing
    monkeypatch.setattr(app, "_draw", lambda: None)


def key(code, letters="", held=()):
    fields = {"keyCode": code, "charactersIgnoringModifiers": letters}
    return [Event(handler, held, **fields) for handler in ("keyDown_", "keyUp_")]


def motion(handler="mouseMoved_", dx=1, dy=0):
    return Event(handler, deltaX=dx, deltaY=dy)


def play(probe, *events):
    """They arrive during one frame, and the loop ends after the next."""

    def script():
        APP.queue.extend(events)
        yield

    probe.run(script())


def test_every_event_is_handled_in_the_frame_that_it_arrives(probe):
    chance = random.Random(1)
    arrived_in = []

    def script():
        for _ in range(100):
            for _ in range(chance.randrange(12)):
                unheard = [Event(""), Event("keyDown_", keyCode=A, isARepeat=True)]  # these reach no handler of ours
                events = chance.choice([[motion()], unheard, key(A, "a")])
                APP.queue.extend(events)
                arrived_in.extend([probe.frames] * (events[-1].handler == "keyUp_"))
            yield
            assert not APP.queue

    probe.run(script())
    assert len(arrived_in) > 100
    assert probe.pressed_in == arrived_in


def test_an_error_in_a_frame_ends_the_loop_and_is_raised(probe):
    with pytest.raises(ZeroDivisionError):
        probe.run(1 / left for left in (1, 0))


@pytest.mark.parametrize("handler", ["mouseMoved_", "mouseDragged_", "rightMouseDragged_", "otherMouseDragged_"])
def test_on_a_retina_screen_the_crosshair_moves_with_the_hand_whatever_is_held(driver, probe, handler):
    driver.window.pointer = 100, 100
    play(probe, motion(dx=0), motion(handler, 50, -20))  # pyglet drops the first motion after taking the pointer
    assert driver.window.pointer == (150, 120)


def test_aim_works_in_a_match_that_began_with_the_pointer_outside_the_window(driver, probe):
    driver.window.confine_pointer(False)
    APP.sendEvent_(Event("mouseExited_"))
    driver.frames()
    driver.window.pointer = 100, 100
    play(probe, motion(dx=0), motion(dx=50))
    assert driver.window.pointer == (150, 100)


@pytest.mark.parametrize(
    ("code", "letters", "place"),
    [
        (A, "a", "A"),
        (A, "q", "A"),
        (A, "\N{CYRILLIC SMALL LETTER EF}", "A"),
        (A, "\N{GREEK SMALL LETTER ALPHA}", "A"),
        (SEMICOLON, "ç", ";"),
        (BRACKET, "", "["),
        (TWO, "é", "2"),
        (SECTION, "§", "USER_KEY(A)"),
    ],
)
def test_keys_go_by_position_in_any_alphabet(driver, probe, code, letters, place):
    down, _ = key(code, letters)
    play(probe, down)
    assert probe.places == [place]


def test_the_places_are_those_of_pyglets_names_for_the_codes(probe):
    quartzkey = sys.modules["pyglet.libs.darwin.quartzkey"]
    signs = "MINUS EQUALS LEFTBRACKET RIGHTBRACKET BACKSLASH SEMICOLON QUOTE BACKQUOTE COMMA PERIOD SLASH"
    plain = "abcdefghijklmnopqrstuvwxyz0123456789"
    play(probe, *(key(getattr(quartzkey, f"QZ_{name}"))[0] for name in [*plain, *signs.split()]))
    assert "".join(probe.places) == plain.upper() + "-=[]\\;'`,./"


def test_a_weapon_can_be_chosen_during_a_dash(probe):
    held = ("Shift", "LeftShift")
    play(probe, Event("flagsChanged_", held, keyCode=SHIFT), *key(TWO, "@", held))
    assert [press.action for press in probe.presses] == ["dash", "weapon_2"]


def test_shortcuts_and_captions_go_by_the_printed_letter_and_leave_no_key_held(driver, probe):
    use_layout({A: "q", Z: "w"})
    held = []

    def script():
        APP.queue.extend(key(Z, "w", ["Command"]))
        yield
        held.extend(driver.app.held)

    probe.run(script())
    assert [(press.key, press.ctrl) for press in probe.presses] == [("W", True)]
    assert held == []
    assert driver.app.key_for("left") == "Q"


@pytest.mark.parametrize(("number", "place"), [(2, "MOUSE_MIDDLE"), (3, "MOUSE_4"), (4, "MOUSE_5")])
def test_each_further_button_is_itself(driver, probe, number, place):
    def script():
        for handler, held in (("otherMouseDown_", {place}), ("otherMouseUp_", set())):
            APP.queue.append(Event(handler, buttonNumber=number))
            yield
            assert driver.app.held == held

    probe.run(script())


def test_the_wheel_scrolls_the_way_that_it_does_in_other_programs(probe):
    play(probe, Event("scrollWheel_", deltaX=0, deltaY=1))
    assert probe.places == ["WHEEL_UP"]


def test_after_cmd_tab_the_pause_menu_has_a_pointer(driver, practise):
    from pyglet.window.cocoa.systemcursor import SystemCursor

    from game.client.practice.pause import PauseScreen

    practise("....\n.S..\n####")
    assert SystemCursor.cursor_is_hidden
    APP.focus(None)
    driver.frames()
    APP.focus(driver.window._nswindow)
    driver.frames()
    assert isinstance(driver.top, PauseScreen)
    assert not SystemCursor.cursor_is_hidden
    assert not driver.window._mouse_exclusive
    driver.press("ESCAPE")
    assert driver.window._mouse_exclusive


@pytest.mark.parametrize("stop", [lambda: APP.terminate_(None), lambda: signal.raise_signal(signal.SIGINT)])
def test_cmd_q_and_ctrl_c_close_the_screens_and_leave_the_process_to_end_itself(probe, stop):
    def script():
        stop()
        yield
        raise AssertionError("the game went on")

    probe.run(script())
    assert probe.closed
    assert not APP.terminated


def test_ctrl_cmd_f_changes_the_mode_and_back_with_no_pause(driver, probe):
    def script():
        for fullscreen in (True, False):
            APP.queue.extend(key(F, "f", ["Control", "Command"]))
            yield
            assert driver.window.fullscreen == fullscreen
            assert probe.playing

    probe.run(script())
    assert driver.app.key_for("fullscreen") == "Ctrl+Cmd+F"
