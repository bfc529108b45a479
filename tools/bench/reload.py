"""A save during practice with four bots: how long until it is in play, and the worst frame meanwhile."""

import re
import time
from collections.abc import Iterator
from itertools import count, islice
from statistics import median
from typing import TYPE_CHECKING, Any

from components.errors import UserError
from game.client.practice.plan import PracticePlan
from game.common.files import write_atomically
from game.content import dump_yaml
from game.content.mods import personal_mod
from tools.bench.client import FRAME, in_game, practise
from tools.bench.figures import Figure, Findings
from tools.bench.maps import SMALL, BenchMap
from tools.bench.run import BenchRun

if TYPE_CHECKING:
    from game.client.shell.app import App

MAP_FILE = "maps/timed.yaml"
PATIENCE = 120
FRAMES_AFTER = 10  # the scene catches up in these

Edit = tuple[str, dict[str, Any]]  # a file of the personal mod, and what it is to hold


def map_edits(app: "App", map: BenchMap) -> Iterator[Edit]:
    """Each makes one more wall hookable or not, so the navigation cache has never seen the result."""
    spec = app.content.map(map.source)
    tiles = spec.tiles
    swap = {"#": "X", "X": "#", "=": "#"}
    while walls := [wall.start() for wall in re.finditer("[#X=]", tiles)]:
        for at in walls:
            tiles = tiles[:at] + swap[tiles[at]] + tiles[at + 1 :]
            yield MAP_FILE, spec.model_dump(mode="json", exclude_defaults=True) | {"tiles": tiles}
    raise UserError(f"{map.name} has no #, X or = to change")


def other_edits() -> Iterator[Edit]:
    for number in count(1):
        yield "bots/regular.yaml", {"extends": "regular", "tactics": {"range": 5 + 1 / number}}
        yield "weapons/blaster.yaml", {"extends": "blaster", "speed": 50 + 1 / number}
        yield "themes/meadow.yaml", {"extends": "meadow", "sky": {"sun_x": 0.5 / number}}


def write(edit: Edit) -> None:
    write_atomically(personal_mod() / edit[0], dump_yaml(edit[1]))


def practise_on(app: "App", edits: Iterator[Edit]) -> None:
    write(next(edits))
    app.reload_content()
    bots = (app.content.seat("regular"),) * 4
    practise(app, PracticePlan(app.content.rules("timed", "dm"), bots, seed=1, free=True, map="timed", mode="dm"))


def _paced_frame(app: "App") -> float:
    began = time.perf_counter()
    cpu = time.thread_time()
    app.window.run_frame(FRAME)
    spent = time.thread_time() - cpu
    time.sleep(max(0, began + FRAME - time.perf_counter()))
    return 1000 * spent


def save(app: "App", edit: Edit, frames_after: int = 0) -> tuple[float, float]:
    """Seconds until the bots play by it, and the slowest frame's milliseconds of Python."""
    before = app.content
    frames = []
    write(edit)
    began = time.perf_counter()
    while app.content is before:
        frames.append(_paced_frame(app))
        if (waited := time.perf_counter() - began) > PATIENCE:
            raise UserError(f"{edit[0]} was not reloaded")
    return waited, max(frames + [_paced_frame(app) for _ in range(frames_after)])


def time_saves(map: BenchMap, saves: int) -> list[Figure]:
    def script(app: "App") -> list[Figure]:
        practise_on(app, edits := map_edits(app, map))
        for _ in range(60):
            app.window.run_frame(FRAME)
        found = []
        target = 0.5 if map.within(SMALL) else 3.5  # the larger maps' build, and half a second
        for what, changes, most in (("the map", edits, target), ("a bot, weapon or theme", other_edits(), 1)):
            # A different pause each time, so that saves fall at any point between two looks at the files.
            timings = [save(app, edit, FRAMES_AFTER + n) for n, edit in enumerate(islice(changes, saves))]
            seconds, frames = zip(*timings, strict=True)
            found.append(Figure(f"{map}: save of {what} to play, slowest of {saves}", max(seconds), "s", most))
            found.append(Figure(f"{map}: its slowest frame, median", median(frames), "ms"))
        return found

    return in_game(script, drawn=False)


def figures(run: BenchRun) -> Findings:
    for map in (run.small, run.large, *run.given):
        yield from run.in_subprocess(time_saves, map, run.count(6 if map.within(SMALL) else 3))
