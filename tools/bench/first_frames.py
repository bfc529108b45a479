"""Starts the game as `godash` does, clicks Quick play, and prints the time of each step.

`python -m tools.bench.first_frames patient` lets the match behind the menu begin before it clicks.
"""

import json
import sys
import time
from collections.abc import Iterator
from typing import TYPE_CHECKING

from tools.cli import program
from tools.commands import menu
from tools.commands.menu import show_title

if TYPE_CHECKING:
    from game.client.shell.app import App

_PATIENT = "patient" in sys.argv


def _player(app: "App", patient: bool) -> Iterator[None]:
    """Resumed after each frame."""
    from game.client.practice.screen import PracticeScreen
    from game.client.ui.focus import UiInput

    app.window.ctx.finish()
    times = {"menu": time.time()}
    button = next(widget.rect for widget in app.ui.widgets if widget.name == "Quick play")
    while patient and not (app.backdrop and app.backdrop.live):
        yield
    times["click"] = time.time()
    app.ui.queue += [UiInput(down=(button.cx, button.cy)), UiInput(up=(button.cx, button.cy))]
    while not any(isinstance(screen, PracticeScreen) for screen in app.screens):
        yield
    app.window.ctx.finish()
    print(json.dumps(times | {"playing": time.time()}))
    app.quit()


def _start(app: "App") -> None:
    show_title(app)
    app.survives_errors = False
    player = _player(app, _PATIENT)
    flip = app.window.flip

    def flip_and_look() -> None:
        flip()
        next(player, None)

    app.window.flip = flip_and_look  # type: ignore[method-assign]


if __name__ == "__main__":
    menu.show_title = _start
    del sys.argv[1:]
    sys.exit(program())
