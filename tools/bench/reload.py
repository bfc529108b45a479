"""A save during practice with four bots: how long until it is in play, and the worst frame meanwhile."""

import time
from collections.abc import Iterator
from itertools import count, cycle
from statistics import median
from typing import TYPE_CHECKING, Any, NamedTuple

from components.errors import UserError
from game.client.practice.plan import PracticePlan
from game.common.files import write_atomically
from game.content import dump_yaml
from game.content.mods import personal_mod
from tools.bench.client import FRAME, SETTLING_FRAMES, in_game, practise
from tools.bench.figures import Figure, Findings
from tools.bench.maps import BenchMap
from tools.bench.run import BenchRun

if TYPE_CHECKING:
    from game.client.shell.app import App

MAP_FILE = "maps/timed.yaml"
PATIENCE = 120  # seconds
FRAMES_AFTER = 10  # the scene catches up in these


class ModEdit(NamedTuple):
    file: str  # in the personal mod
    values: dict[str, Any]

    def write(self) -> None:
        write_atomically(personal_mod() / self.file, dump_yaml(self.values))


class SaveTiming(NamedTuple):
    seconds: float  # until the bots play by it
    slowest_frame: float  # milliseconds of Python


def map_edits(app: "App", map: BenchMap) -> Iterator[ModEdit]:
    """Each makes one more wall hookable or not, so the navigation cache has never seen the result."""
    spec = app.content.map(map.source)
    values = spec.model_dump(mode="json", exclude_defaults=True)
    swap = {"#": "X", "X": "#", "=": "#"}
    tiles = list(spec.tiles)
    walls = [index for index, symbol in enumerate(tiles) if symbol in swap]
    if not walls:
        raise UserError(f"{map.name} has no #, X or = to change")
    for index in cycle(walls):
        tiles[index] = swap[tiles[index]]
        yield ModEdit(MAP_FILE, values | {"tiles": "".join(tiles)})


def other_edits() -> Iterator[ModEdit]:
    for number in count(1):
        yield ModEdit("bots/regular.yaml", {"extends": "regular", "tactics": {"range": 5 + 1 / number}})
        yield ModEdit("weapons/blaster.yaml", {"extends": "blaster", "speed": 50 + 1 / number})
        yield ModEdit("themes/meadow.yaml", {"extends": "meadow", "sky": {"sun_x": 0.5 / number}})


def practise_on(app: "App", first_map: ModEdit) -> None:
    first_map.write()
    app.reload_content()
    bots = (app.content.seat("regular"),) * 4
    practise(app, PracticePlan(app.content.rules("timed", "dm"), bots, seed=1, free=True, map="timed", mode="dm"))


def _paced_frame(app: "App") -> float:
    """Takes a whole frame by the clock, and gives the milliseconds of Python in it."""
    began = time.perf_counter()
    cpu = time.thread_time()
    app.window.run_frame(FRAME)
    spent = time.thread_time() - cpu
    time.sleep(max(0, began + FRAME - time.perf_counter()))
    return 1000 * spent


def time_save(app: "App", edit: ModEdit, frames_after: int = 0) -> SaveTiming:
    before = app.content
    frames = []
    edit.write()
    began = time.perf_counter()
    while app.content is before:
        frames.append(_paced_frame(app))
        waited = time.perf_counter() - began
        if waited > PATIENCE:
            raise UserError(f"{edit.file} was not reloaded")
    frames += [_paced_frame(app) for _ in range(frames_after)]
    return SaveTiming(waited, max(frames))


def time_saves(map: BenchMap, saves: int) -> list[Figure]:
    def figures_of(app: "App", what: str, edits: Iterator[ModEdit]) -> list[Figure]:
        # A different pause each time, so that saves fall at any point between two looks at the files.
        timings = [time_save(app, next(edits), FRAMES_AFTER + number) for number in range(saves)]
        slowest = max(timing.seconds for timing in timings)
        return [
            Figure(f"{map}: save of {what} to play, slowest of {saves}", slowest, "s"),
            Figure(f"{map}: its slowest frame, median", median(timing.slowest_frame for timing in timings), "ms"),
        ]

    def script(app: "App") -> list[Figure]:
        edits = map_edits(app, map)
        practise_on(app, next(edits))
        for _ in range(SETTLING_FRAMES):
            app.window.run_frame(FRAME)
        found = figures_of(app, "the map", edits)
        found += figures_of(app, "a bot, weapon or theme", other_edits())
        return found

    return in_game(script, drawn=False)


def figures(run: BenchRun) -> Findings:
    for map in (run.small, run.large, *run.given):
        saves = run.count(6 if map.is_small else 3)
        yield from run.in_subprocess(time_saves, map, saves)
