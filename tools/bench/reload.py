"""A save during practice with four bots: how long until it is in play, and the worst frame meanwhile."""

import time
from collections.abc import Iterator, Sequence
from itertools import count, cycle
from statistics import median
from typing import TYPE_CHECKING, Any, NamedTuple

from components.errors import UserError
from components.specs.theme import DEFAULT_THEME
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
FRAMES_AFTER = 10  # in which every bot has had a turn to think


class ModEdit(NamedTuple):
    file: str  # in the personal mod
    values: dict[str, Any]

    def write(self) -> None:
        write_atomically(personal_mod() / self.file, dump_yaml(self.values))


class FrameTime(NamedTuple):
    """In milliseconds. The clock also counts any wait for another thread."""

    python: float
    clock: float


class SaveTiming(NamedTuple):
    seconds: float  # until the bots play by it
    slowest_frame: FrameTime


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


def other_edits(theme: str = DEFAULT_THEME) -> Iterator[ModEdit]:
    for number in count(1):
        yield ModEdit("bots/regular.yaml", {"extends": "regular", "tactics": {"range": 5 + 1 / number}})
        yield ModEdit("weapons/blaster.yaml", {"extends": "blaster", "speed": 50 + 1 / number})
        yield ModEdit(f"themes/{theme}.yaml", {"extends": theme, "sky": {"sun_x": 0.5 / number}})


def mode_edits() -> Iterator[ModEdit]:
    for number in count(1):
        yield ModEdit("modes/dm.yaml", {"extends": "dm", "health": 100 + number})


def practise_on(app: "App", first_map: ModEdit) -> None:
    first_map.write()
    app.reload_content()
    bots = (app.content.seat("regular"),) * 4
    practise(app, PracticePlan(app.content.rules("timed", "dm"), bots, seed=1, free=True, map="timed", mode="dm"))


def _paced_frame(app: "App") -> FrameTime:
    """It then sleeps for the rest of the frame."""
    began = time.perf_counter()
    cpu = time.thread_time()
    app.window.run_frame(FRAME)
    spent = FrameTime(1000 * (time.thread_time() - cpu), 1000 * (time.perf_counter() - began))
    time.sleep(max(0, began + FRAME - time.perf_counter()))
    return spent


def _slowest(frames: Sequence[FrameTime]) -> FrameTime:
    return FrameTime(max(frame.python for frame in frames), max(frame.clock for frame in frames))


def _is_reloading(app: "App") -> bool:
    from game.client.practice.hot_reload import HotReload
    from game.client.practice.match import PracticeMatch

    assert isinstance(app.top, PracticeMatch)
    return any(isinstance(addon, HotReload) and addon.is_under_way for addon in app.top.addons)


def time_save(app: "App", edit: ModEdit, frames_after: int = 0) -> SaveTiming:
    before = app.content
    frames = []
    edit.write()
    began = time.perf_counter()
    while app.content is before or _is_reloading(app):
        frames.append(_paced_frame(app))
        waited = time.perf_counter() - began
        if waited > PATIENCE:
            raise UserError(f"{edit.file} was not reloaded")
    frames += [_paced_frame(app) for _ in range(frames_after)]
    return SaveTiming(waited, _slowest(frames))


def time_saves(map: BenchMap, saves: int) -> list[Figure]:
    def script(app: "App") -> list[Figure]:
        of_the_map = map_edits(app, map)
        practise_on(app, next(of_the_map))
        for _ in range(SETTLING_FRAMES):
            app.window.run_frame(FRAME)
        theme = app.content.map(map.source).theme or DEFAULT_THEME
        kinds = {"the map": of_the_map, "a bot, weapon or theme": other_edits(theme), "the mode": mode_edits()}
        found = []
        slowest_frames = []
        for what, edits in kinds.items():
            # A different pause each time, so that saves fall at any point between two looks at the files.
            timings = [time_save(app, next(edits), FRAMES_AFTER + number) for number in range(saves)]
            seconds = max(timing.seconds for timing in timings)
            frames = [timing.slowest_frame for timing in timings]
            found.append(Figure(f"{map}: save of {what} to play, slowest of {saves}", seconds, "s"))
            found.append(Figure(f"{map}: its slowest frame, median", median(frame.python for frame in frames), "ms"))
            slowest_frames += frames
        slowest = _slowest(slowest_frames)
        found.append(Figure(f"{map}: the slowest frame of all {len(slowest_frames)} saves", slowest.python, "ms"))
        found.append(Figure(f"{map}: the same by the clock", slowest.clock, "ms"))
        return found

    return in_game(script, drawn=False)


def figures(run: BenchRun) -> Findings:
    for map in (run.small, run.large, *run.given):
        saves = run.count(6 if map.is_small else 3)
        yield from run.in_subprocess(time_saves, map, saves)
