"""From a key event to the finished frame in which the player's fighter has moved a pixel, at 60 frames a second.
It counts the X server, the wait for a frame, the game's work and all the drawing.
It leaves out the keyboard, any wait for the display's refresh, a compositor and the screen."""

import itertools
import math
import os
import random
import sys
import time
from collections.abc import Callable
from contextlib import closing
from queue import SimpleQueue
from statistics import fmean, median
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from components.config import Rules
from components.errors import UserError
from components.units import Point
from game.client.practice.plan import PracticePlan
from game.common.tasks import Task
from game.net.messages import Choose
from game.net.sockets import LOOPBACK
from tools.bench.client import FRAME, in_game, practise
from tools.bench.figures import Figure, Findings, attempt
from tools.bench.run import BenchRun

if TYPE_CHECKING:
    from game.client.play.match import MatchScreen
    from game.client.shell.app import App

BINDINGS = {"left": ["A"], "right": ["D"], "jump": ["W"]}
MOVES = {"a jump": "W", "a run": "AD"}  # the keys of each are pressed in turn
TEAM_MATES = 8  # bots that give a frame its usual work, and leave the player alone
FRAMES_AT_REST = 4  # before each press
LONGEST_PAUSE = 0.1  # seconds; a whole number of frames and of ticks, so a press is as likely at any point of either
PATIENCE = 60  # seconds


class FinishedFrame(NamedTuple):
    at: float
    fighter: Point | None  # where it was drawn, in pixels of the world


class KeyTimes(NamedTuple):
    delays: dict[str, list[float]]  # milliseconds, by the name of the move
    frame_rate: float


class WatchedWindow:
    """Stands for the window in the real loop, and tells of each frame once it has been drawn to the last pixel."""

    frame_rate = 1 / FRAME

    def __init__(self, app: "App", screen: "MatchScreen") -> None:
        self.frames: SimpleQueue[FinishedFrame] = SimpleQueue()
        self.running = True
        self.frame_seconds: list[float] = []
        self.has_more_events = app.window.has_more_events
        self.listen = app.window.listen
        self._window = app.window
        self._screen = screen

    def show_frame(self, dt: float) -> None:
        self.frame_seconds.append(dt)
        self._window.show_frame(dt)
        self._window.ctx.finish()
        self.frames.put(FinishedFrame(time.perf_counter(), self._fighter()))

    def _fighter(self) -> Point | None:
        screen = self._screen
        if place := screen.view.position(screen.session.player):
            x, y = place
            return x * screen.camera.scale, y * screen.camera.scale
        return None


class Presser:
    """Runs beside the loop, so that its presses fall at any point of a frame."""

    def __init__(self, app: "App", window: WatchedWindow, seed: int) -> None:
        from tools.bench.x_keys import XKeys  # only Linux can import it

        self._keys = XKeys(app.window._window)
        self._window = window
        self._chance = random.Random(seed)

    def time_presses(self, presses: int) -> dict[str, list[float]]:
        """Milliseconds, by the name of the move. Then it ends the loop."""
        try:
            with closing(self._keys):
                return {
                    move: [self._time_press(key) for key in itertools.islice(itertools.cycle(keys), presses)]
                    for move, keys in MOVES.items()
                }
        finally:
            self._window.running = False

    def _time_press(self, key: str) -> float:
        rest = self._wait_for_rest()
        time.sleep(self._chance.uniform(0, LONGEST_PAUSE))
        pressed_at = time.perf_counter()
        self._keys.press(key)
        shown = self._first_frame(lambda fighter: math.dist(fighter, rest) >= 1)
        self._keys.release(key)
        if shown.at < pressed_at:
            return self._time_press(key)  # something else moved it
        return 1000 * (shown.at - pressed_at)

    def _wait_for_rest(self) -> Point:
        places: list[Point] = []

        def is_at_rest(fighter: Point) -> bool:
            places.append(fighter)
            return places[-FRAMES_AT_REST:] == [fighter] * FRAMES_AT_REST

        self._first_frame(is_at_rest)
        return places[-1]

    def _first_frame(self, is_wanted: Callable[[Point], bool]) -> FinishedFrame:
        give_up = time.perf_counter() + PATIENCE
        while (frame := self._window.frames.get()).at < give_up:
            if frame.fighter and is_wanted(frame.fighter):
                return frame
        raise UserError("the fighter did not answer the keys")


def in_practice(app: "App", rules: Rules) -> "MatchScreen":
    bots = (app.content.seat("regular", "red"),) * TEAM_MATES
    return practise(app, PracticePlan(rules.with_mode(teams=True), bots, "red", seed=1))


def on_own_server(app: "App", rules: Rules) -> "MatchScreen":
    from game.client.online.activity import PLAY
    from game.client.online.hosting import host
    from game.client.online.lobby import LobbyScreen
    from game.client.play.match import MatchScreen
    from game.net.admission import EntryRules
    from game.net.hosting import Hosting
    from game.net.lobby import Lobby, LobbySettings

    host(app, lambda: Hosting(Lobby(LobbySettings((rules,))), EntryRules(), LOOPBACK, 0), PLAY)
    give_up = time.perf_counter() + PATIENCE
    is_ready = False
    while not isinstance(app.top, MatchScreen):
        if time.perf_counter() > give_up:
            raise UserError("the match did not begin over loopback")
        if isinstance(app.top, LobbyScreen) and not is_ready:
            app.top.client.say(Choose("", ready=True))
            is_ready = True
        app.window.run_frame(FRAME)
        time.sleep(FRAME)
    return app.top


def time_keys(start: Callable[["App", Rules], "MatchScreen"], rules: Rules, presses: int, seed: int) -> KeyTimes:
    def script(app: "App") -> KeyTimes:
        from game.client.shell.loop import FrameLoop

        app.settings.keys = BINDINGS
        window = WatchedWindow(app, start(app, rules))
        presser = Presser(app, window, seed)
        pressing = Task(lambda _: presser.time_presses(presses))
        FrameLoop(window).run_frames()
        return KeyTimes(pressing.result(), 1 / fmean(window.frame_seconds))

    return in_game(script, drawn=True, takes_keys=True)


def _figures_of(run: BenchRun, where: str, start: Callable[["App", Rules], "MatchScreen"]) -> Findings:
    presses = run.count(30)
    times = run.in_subprocess(time_keys, start, run.shipped.rules(), presses, run.seed)
    for move, delays in times.delays.items():
        yield Figure(f"{where}, {move}: median of {presses}", median(delays), "ms")
        yield Figure(f"{where}, {move}: 90th percentile", float(np.percentile(delays, 90)), "ms")
    yield Figure(f"{where}: frames meanwhile", times.frame_rate, "Hz")


def figures(run: BenchRun) -> Findings:
    if sys.platform != "linux" or os.environ.get("ARCADE_HEADLESS"):
        raise UserError("the keys are sent through an X server")
    yield from _figures_of(run, f"Practice with {TEAM_MATES} bots", in_practice)
    yield from attempt("Online", lambda: _figures_of(run, "Online, over loopback", on_own_server))
