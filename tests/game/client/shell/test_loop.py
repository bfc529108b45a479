import pyglet
import pytest


def test_the_loop_ticks_pyglets_clock_and_delivers_posted_events(driver, probe):
    called = []

    def script():
        pyglet.clock.schedule_once(called.append, 0)
        pyglet.app.platform_event_loop.post_event(driver.window, "on_key_press", pyglet.window.key.A, 0)
        yield

    probe.run(script())
    assert len(called) == 1
    assert probe.pressed_in == [2]


def test_arcade_draws_no_frames_of_its_own(driver, probe, monkeypatch):
    flips = []
    monkeypatch.setattr(driver.window, "flip", lambda: flips.append(probe.frames))
    driver.app.focused = False  # for frames as slow as arcade's
    probe.run(iter(range(4)))
    assert flips == [2, 3, 4, 5, 6]


def test_an_error_in_a_frame_ends_the_loop_and_is_raised(probe):
    with pytest.raises(ZeroDivisionError):
        probe.run(1 / left for left in (2, 1, 0))


def test_a_frame_is_not_begun_inside_another(probe):
    def script():
        before = probe.frames
        pyglet.app.event_loop.enter_blocking()  # as pyglet does when a window is resized
        assert probe.frames == before
        yield

    probe.run(script())


def test_a_flood_of_events_does_not_stop_the_frames(driver, probe, monkeypatch):
    monkeypatch.setattr(driver.window, "has_more_events", lambda: True)
    probe.run(iter(range(2)))
    assert probe.closed


@pytest.mark.parametrize("returns", [True, False])
def test_after_a_change_of_mode_only_a_lasting_loss_of_focus_pauses(driver, probe, monkeypatch, returns):
    window = driver.window
    monkeypatch.setattr(
        window, "change_mode", lambda fullscreen: monkeypatch.setattr(window, "_fullscreen", fullscreen)
    )
    driver.press("F11")
    window.on_deactivate()
    driver.frames(2)
    if returns:
        window.on_activate()
    driver.frames(5, dt=0.25)
    assert probe.playing == returns
