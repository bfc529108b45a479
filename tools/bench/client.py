"""Drives the real game a frame at a time. Each use needs a process of its own: see `BenchRun.in_subprocess`."""

import os
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from game.client.launch import launch
from game.client.practice.plan import PracticePlan
from game.client.shell.settings import Quality, Settings, save_settings
from game.loading.preparation import prepare

if TYPE_CHECKING:
    from game.client.practice.screen import PracticeScreen
    from game.client.shell.app import App

T = TypeVar("T")

FRAME = 1 / 60
SETTLING_FRAMES = 60  # of a new match, which are not timed


def in_game(script: Callable[["App"], T], drawn: bool, quality: Quality = "default", takes_keys: bool = False) -> T:
    """Unless `drawn`, Mesa rasterises nothing, so that the main thread's time is much as it would be with a GPU."""
    if not drawn:
        os.environ["GALLIUM_NOOP"] = "1"
    if os.environ.get("ARCADE_HEADLESS"):
        _do_without_x11()
    save_settings(Settings(vsync=False, quality=quality))
    results = []

    def start(app: "App") -> None:
        app.survives_errors = False
        ignore_people(app, takes_keys)
        results.append(script(app))
        app.quit()

    launch(start)
    return results[0]


def ignore_people(app: "App", takes_keys: bool = False) -> None:
    """A stray key or a change of focus would pause the match."""

    def swallow(*_: object) -> bool:
        return True

    app.window.push_handlers(on_mouse_press=swallow, on_deactivate=swallow)
    if not takes_keys:
        app.window.push_handlers(on_key_press=swallow)


def practise(app: "App", plan: PracticePlan) -> "PracticeScreen":
    from game.client.practice.screen import PracticeScreen

    prepare(plan.played_rules, True)
    screen = PracticeScreen(app, plan)
    app.push(screen)
    return screen


def _do_without_x11() -> None:
    import pyglet

    pyglet.options.headless = True
    pyglet.options.shadow_window = False
    pyglet.options.debug_gl = False
