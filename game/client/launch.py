"""Opens the window and runs the game in it."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from components.errors import UserError
from game.client.crashes import log_crash
from game.client.settings import Settings, load_settings

if TYPE_CHECKING:
    from game.client.app import App
    from game.client.window import Window

# Each OpenGL call lets a busy worker in, and by default the frame would then wait 5 ms for its next turn.
_SWITCH_SECONDS = 0.0002


def launch(start: Callable[["App"], object], mods: Sequence[Path] = ()) -> None:
    """`start(app)` pushes the first screen. The game ends when the last one closes."""
    settings, notice = load_settings()
    window = open_window(settings)
    from game.client.app import App

    sys.setswitchinterval(_SWITCH_SECONDS)
    try:
        app = App(window, settings, mods)
        try:
            if settings.fullscreen:
                app.set_fullscreen(True)
            start(app)
            if notice:
                app.ask("Settings set aside", notice)
            window.run_app()
        finally:
            app.quit()
    except (UserError, OSError):
        raise
    except Exception as error:
        raise UserError(log_crash(error)) from error
    finally:
        window.close()


def open_window(settings: Settings) -> "Window":
    import pyglet

    pyglet.options.debug_gl = False  # it asks the driver for errors after every call
    try:
        from game.client.window import Window
    except ImportError as error:
        raise UserError(
            f"Go Dash cannot draw here: {error} On Debian or Ubuntu, install libgl1, libxrender1 and libfontconfig1."
        ) from error
    return Window(settings.window, settings.vsync)
