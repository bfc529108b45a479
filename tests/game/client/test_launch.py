"""The game as a process of its own."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
SCRIPT = """
from tools import cli
from tools.commands import menu

def show_title(app, show=menu.show_title):
    show(app)
    type(app.top).draw = draw

def draw(screen, ui):
    {}
menu.show_title = show_title
raise SystemExit(cli.program())
"""


def run(*words, **changes):
    environment = {name: value for name, value in (os.environ | changes).items() if value is not None}
    done = subprocess.run(
        [sys.executable, *words], cwd=ROOT, env=environment, capture_output=True, text=True, timeout=120
    )
    return done.returncode, done.stdout + done.stderr


@pytest.mark.linux
@pytest.mark.parametrize(
    ("changes", "advice"), [({"DISPLAY": None}, "no display"), ({"MESA_GL_VERSION_OVERRIDE": "2.1"}, "OpenGL 3.3")]
)
def test_a_machine_that_cannot_draw_gets_one_helpful_line(display, changes, advice):
    status, said = run("-m", "tools", **changes)
    assert status == 1
    assert advice in said
    assert said.count("\n") == 1


def test_quitting_prints_nothing_and_damaged_settings_are_kept(display, home):
    home.mkdir()
    (home / "settings.json").write_text("{")
    assert run("-c", SCRIPT.format("screen.app.window.on_close()")) == (0, "")
    assert (home / "settings.damaged-1.json").read_text() == "{"


def test_an_error_that_ends_the_game_says_where_its_log_is(display, home):
    status, said = run("-c", SCRIPT.format("1 / 0"))
    (log,) = (home / "logs").iterdir()
    assert status == 1
    assert str(log) in said
    assert "Traceback" not in said
    assert "Traceback" in log.read_text()


def test_the_menu_shows_before_the_content_or_any_sound_library_is_loaded(display):
    slow = "{'game.content', 'numba', 'miniaudio', 'pyglet.media', 'pymunk'}"
    draw = f"import sys; print(sorted({slow} & sys.modules.keys())); screen.app.window.on_close()"
    assert run("-c", SCRIPT.format(draw)) == (0, "[]\n")


def test_a_mod_that_is_not_there_is_refused_before_the_menu_shows(display):
    status, said = run("-c", SCRIPT.format("print('drawn')"), "--mod", "nowhere")
    assert status == 1
    assert "nowhere" in said
    assert "drawn" not in said
