"""How long a takeover's retry takes, from the key to the end of the next frame. It opens a window."""

import argparse
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from components.ladder import LADDER
from components.units import TICK, ticks
from game.client.launch import launch
from game.client.shell.keys import Press
from game.content import Content
from game.match import Match
from game.replay.reader import Replay
from game.replay.recorder import Recorder
from tools.bench.client import ignore_people
from tools.measure.matches import timed_match
from tools.reports.text_table import text_table

if TYPE_CHECKING:
    from game.client.shell.app import App

CASES = (("grove", "dm", 4), ("ramparts", "ctf", 8), ("divide", "tdm", 16))  # map, mode and players
RECORDED = 10  # seconds
TRIED_FOR = ticks(1)


def record(content: Content, map: str, mode: str, players: int, path: Path) -> Replay:
    seats = [content.seat(LADDER[number % len(LADDER)]) for number in range(players)]
    config = timed_match(content, map, mode, seats, 2 * RECORDED, score_limit=0)
    with Match(config, seed=1) as match, Recorder(path, config.rules) as recorder:
        for _ in range(ticks(RECORDED)):
            recorder.add(match.step(), match.unseen())
    return Replay(path)


def retries(app: "App", replay: Replay, count: int) -> Iterator[tuple[float, float]]:
    """Seconds by the clock, and of the processor."""
    from game.client.replays.takeover_screen import TakeoverScreen  # only now, since they import arcade
    from game.coaching.takeover import Takeover

    screen = TakeoverScreen(app, Takeover(replay, len(replay) - 1, 0, app.content))
    app.push(screen)
    for _ in range(count):
        screen.session.waiting = False
        for _ in range(TRIED_FOR):
            screen.update(TICK)
        app.window.run_frame(TICK)
        began = time.perf_counter()
        cpu = time.process_time()
        app.press(Press("R", "R", False, False, "restart"))
        app.window.run_frame(TICK)
        app.window.ctx.finish()
        yield time.perf_counter() - began, time.process_time() - cpu
        app.release("R")
    screen.close()


def measure(count: int, app: "App") -> None:
    ignore_people(app)
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        for map, mode, players in CASES:
            replay = record(app.content, map, mode, players, Path(folder, f"{map}.gdreplay"))
            clock, cpu = zip(*retries(app, replay, count), strict=True)
            rows.append([map, mode, players, round(1000 * max(clock)), round(1000 * max(cpu))])
    print(text_table(["Map", "Mode", "Players", "Slowest, ms", "Most CPU, ms"], rows))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--retries", type=int, default=10, help="of each match")
    launch(partial(measure, parser.parse_args().retries))


if __name__ == "__main__":
    main()
