"""Opens the window and runs the game in it."""

import gc
import sys
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from components.errors import UserError
from game.client.shell.lean_arcade import import_lean_arcade
from game.client.shell.memory import limit_spare_memory
from game.client.shell.settings import LEAST_WINDOW_HEIGHT, LEAST_WINDOW_WIDTH, Settings, load_settings

if TYPE_CHECKING:
    from game.client.shell.app import App
    from game.client.shell.window import Window

# Each OpenGL call lets a busy worker in, and by default the frame would then wait 5 ms for its next turn.
_SWITCH_SECONDS = 0.0002
_COLLECTIONS = (700, 10, 1000)  # a full one takes several milliseconds, so it is made rare


def launch(start: Callable[["App"], object], mods: Sequence[Path] = ()) -> None:
    """`start(app)` pushes the first screen. The game ends when the last one closes."""
    gc.disable()  # imports leave nothing to collect, and looking would be a tenth of the wait for the menu
    limit_spare_memory()
    settings, notice = load_settings()
    with closing(open_window(settings)) as window:
        from game.client.shell.app import App  # only now, since it imports arcade

        sys.setswitchinterval(_SWITCH_SECONDS)
        gc.set_threshold(*_COLLECTIONS)
        app = App(window, settings, mods)
        gc.freeze()
        gc.enable()
        try:
            start(app)
            if notice:
                app.ask("Settings set aside", notice)
            _run(app)
        finally:
            app.quit()


def _run(app: "App") -> None:
    """Until the game ends. A new size of window is saved for next time."""
    window = app.window
    opened_at = window.size
    window.run_app()
    if not window.fullscreen and window.size != opened_at:
        app.settings.window = max(window.width, LEAST_WINDOW_WIDTH), max(window.height, LEAST_WINDOW_HEIGHT)
        app.save_settings()


def open_window(settings: Settings) -> "Window":
    import pyglet

    pyglet.options.shadow_window = False
    pyglet.options.debug_gl = False  # it asks the driver for errors after every call
    try:
        import_lean_arcade()
        from game.client.shell.window import Window
    except ImportError as error:
        raise UserError(
            f"Go Dash cannot draw here: {error} On Debian or Ubuntu, install libgl1, libxrender1 and libfontconfig1."
        ) from error
    return Window(settings.window, settings.vsync)
