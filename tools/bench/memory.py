"""The client's resident memory, with everything drawn, over many matches and reloads."""

from collections.abc import Iterator
from itertools import cycle, islice
from statistics import mean
from typing import TYPE_CHECKING

from game.client.practice.plan import PracticePlan
from tools.bench import reload
from tools.bench.client import in_game, practise
from tools.bench.figures import Figure, Findings, attempt
from tools.bench.maps import BenchMap
from tools.bench.run import BenchRun
from tools.bench.usage import resident_mib

if TYPE_CHECKING:
    from game.client.shell.app import App

LONG_FRAME = 0.25  # as much play as one frame can hold
MATCH_SECONDS = 6


def _growth(sizes: list[float]) -> float:
    """From the second quarter to the last. Caches fill in the first."""
    quarter = max(1, len(sizes) // 4)
    first_half = sizes[: 2 * quarter]
    return mean(sizes[-quarter:]) - mean(first_half[-quarter:])


def _wait_at_the_menu(app: "App") -> None:
    """Until the match behind it has begun."""
    app.window.run_frame(LONG_FRAME)
    while not (app.backdrop and app.backdrop.live):
        app.window.run_frame(LONG_FRAME)


def _matches(app: "App", count: int) -> Iterator[float]:
    """Over every shipped map in turn, each from its countdown to its results."""
    bots = tuple(app.content.seat(name) for name in ("casual", "regular", "veteran", "adaptive") * 2)
    limits = {"countdown": 0.5, "time_limit": MATCH_SECONDS, "sudden_death": False}
    for name in islice(cycle(app.content.names("maps")), count):
        screen = practise(app, PracticePlan(app.content.rules(name, "dm"), bots, limits=limits, map=name, mode="dm"))
        while app.top is screen:
            app.window.run_frame(LONG_FRAME)
        screen.close()
        _wait_at_the_menu(app)
        yield resident_mib()


def _reloads(app: "App", map: BenchMap, count: int) -> Iterator[float]:
    """Of the map, a bot, a weapon and the theme in turn."""
    map_edits = reload.map_edits(app, map)
    other_edits = reload.other_edits()
    reload.practise_on(app, next(map_edits))
    for edits in islice(cycle([map_edits, other_edits, other_edits, other_edits]), count):
        reload.time_save(app, next(edits))
        yield resident_mib()


def measure_memory(map: BenchMap, matches: int, reloads: int) -> list[Figure]:
    def script(app: "App") -> list[Figure]:
        from game.client.menus.title import TitleScreen

        resident_mib()  # where memory cannot be read, fail before the long wait
        app.push(TitleScreen(app))
        _wait_at_the_menu(app)
        played = list(_matches(app, matches))
        reloaded = list(_reloads(app, map, reloads))
        return [
            Figure("After the first match of 8 bots", played[0], "MiB"),
            Figure(f"Growth over {matches} matches", _growth(played), "MiB"),
            Figure(f"Growth over {reloads} reloads", _growth(reloaded), "MiB"),
            Figure("Peak", resident_mib(peak=True), "MiB"),
        ]

    return in_game(script, drawn=True)


def _beside_teeworlds(run: BenchRun, ours: float) -> Findings:
    theirs = run.teeworlds.peak_mib
    yield Figure("Teeworlds: peak, one player", theirs, "MiB")
    yield Figure("Peak against Teeworlds", ours / theirs, "times")


def figures(run: BenchRun) -> Findings:
    *others, peak = run.in_subprocess(measure_memory, run.small, matches=run.count(50), reloads=run.count(200))
    yield from (*others, peak)
    yield from attempt("Teeworlds", lambda: _beside_teeworlds(run, peak.value))
