"""Fixtures for the window: one X server and one window for each test process, and a fresh app for each test."""

import os
import shutil
import subprocess
import sys

import pytest

SIZE = (640, 360)  # few pixels to fill; the interface is laid out the same at any size


@pytest.fixture(scope="session")
def display():
    if sys.platform != "linux":
        yield None
        return
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("the window tests need Xvfb and xdotool")
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )
    with server, pytest.MonkeyPatch.context() as patch:
        patch.setenv("DISPLAY", f":{int(server.stdout.readline())}")
        patch.setenv("GODASH_SILENT", "1")
        patch.setenv("PYGLET_AUDIO", "silent")  # for tests that import arcade before the window is opened
        # In threads, Mesa's quick path may round one frame a level apart from the next, and tests compare exactly.
        patch.setenv("LP_NUM_THREADS", "0")
        yield os.environ["DISPLAY"]
        server.terminate()


@pytest.fixture(scope="session")
def window(display):
    from game.client.launch import open_window
    from game.client.shell.settings import Settings

    window = open_window(Settings(window=SIZE, vsync=False))
    yield window
    window.close()


@pytest.fixture(scope="session")
def toolkit(window):
    from game.client.ui.toolkit import Ui

    return Ui(window.ctx)


@pytest.fixture
def app(window, toolkit, home):
    """An app with an empty stack, in which an unexpected error fails the test."""
    from game.client.shell.app import App
    from game.client.shell.settings import Settings

    app = App(window, Settings(quality="low"), ui=toolkit)
    app.survives_errors = False
    window.switch_to()
    if window.size != SIZE:
        window.set_size(*SIZE)
    window.dispatch_events()
    app.focused = True
    yield app
    app.quit()
    window.confine_pointer(False)


@pytest.fixture
def driver(app):
    from tests.rigs.driver import Driver

    return Driver(app)


@pytest.fixture
def slow_learning(monkeypatch):
    from tests.rigs.slow_learning import SlowLearning

    learning = SlowLearning(monkeypatch)
    yield learning
    learning.finish()
