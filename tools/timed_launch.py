"""For `godash bench`: starts the game as `godash` does, clicks Quick play, and prints the time of each step.

`python -m tools.timed_launch hasty` clicks at once; `patient` lets the match behind the menu begin first.
"""

import json
import os
import sys
import time
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from tools import cli
from tools.commands import menu
from tools.commands.menu import show_title
from tools.process import run_program

if TYPE_CHECKING:
    from game.client.shell.app import App


def _player(app: "App", patient: bool) -> Iterator[None]:
    """Resumed after each frame."""
    app.window.ctx.finish()
    times = {"menu": time.time()}  # before these imports, which the game itself makes only after the menu is up
    from game.client.practice.screen import PracticeScreen
    from game.client.ui.focus import UiInput

    button = next(widget.rect for widget in app.ui.widgets if widget.name == "Quick play")
    while patient and not (app.backdrop and app.backdrop.live):
        yield
    times["click"] = time.time()
    centre = button.cx, button.cy
    app.ui.queue += [UiInput(down=centre), UiInput(up=centre)]
    while not any(isinstance(screen, PracticeScreen) for screen in app.screens):
        yield
    app.window.ctx.finish()
    times["playing"] = time.time()
    print(json.dumps(times))
    app.quit()


def _show_title_to_player(app: "App", patient: bool) -> None:
    show_title(app)
    app.survives_errors = False
    app.settings.name = f"Bench {os.getpid()}"  # a new player's first match is always on the same map
    player = _player(app, patient)
    flip = app.window.flip

    def flip_and_look() -> None:
        flip()
        next(player, None)

    app.window.flip = flip_and_look  # type: ignore[method-assign]


if __name__ == "__main__":
    menu.show_title = partial(_show_title_to_player, patient="patient" in sys.argv)
    sys.exit(run_program(lambda: cli.main(["menu"])))
