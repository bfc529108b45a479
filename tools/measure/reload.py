"""Times a save during practice: until it is in play, and the worst frame meanwhile. Needs a display.

    xvfb-run -a -s "-screen 0 1280x720x24" python -m tools.measure.reload --map grove

Mesa's rasteriser is switched off. Each map save is of a map that the navigation cache has never seen.
"""

import argparse
import os
import statistics
import tempfile
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from game.content import dump_yaml
from game.content.mods import personal_mod
from game.files import write_atomically

if TYPE_CHECKING:
    from game.client.app import App

FRAME = 1 / 60
FRAMES_AFTER = 10  # the scene catches up in these


class Save(NamedTuple):
    seconds: float
    worker_cpu: float  # seconds
    worst_frame_cpu: float  # ms
    worst_frame: float  # ms by the clock


def time_save(app: "App", name: str, text: str) -> Save:
    before, frames, waited = app.content, [], 0.0
    start, others = time.perf_counter(), time.process_time() - time.thread_time()
    write_atomically(personal_mod() / name, text)
    after = FRAMES_AFTER
    while after:
        began, cpu = time.perf_counter(), time.thread_time()
        app.window.run_frame(FRAME)
        frames.append((time.thread_time() - cpu, time.perf_counter() - began))
        if app.content is before:
            waited = time.perf_counter() - start + FRAME
        else:
            after -= 1
        time.sleep(max(0, began + FRAME - time.perf_counter()))
    cpu, wall = (1000 * max(times) for times in zip(*frames, strict=True))
    return Save(waited, time.process_time() - time.thread_time() - others, cpu, wall)


def measure(app: "App", map: str, saves: int) -> None:
    from game.client.plan import Plan
    from game.client.preparation import prepare
    from game.client.screens.practice import PracticeScreen

    tiles = app.content.map(map).tiles
    walls = [index for index, symbol in enumerate(tiles) if symbol == "#"]
    edits: dict[str, Callable[[int], dict]] = {
        "maps/timed.yaml": lambda n: {"tiles": f"{tiles[: walls[n]]}X{tiles[walls[n] + 1 :]}"},
        "bots/regular.yaml": lambda n: {"extends": "regular", "tactics": {"range": 5 + n / saves}},
        "weapons/blaster.yaml": lambda n: {"extends": "blaster", "speed": 50 + n / saves},
        "themes/meadow.yaml": lambda n: {"extends": "meadow", "sky": {"sun_x": n / saves}},
    }
    write_atomically(personal_mod() / "maps/timed.yaml", dump_yaml({"tiles": tiles}))
    app.reload_content()
    bots = (app.content.seat("regular"),) * 4
    plan = Plan(app.content.rules("timed", "dm"), bots, seed=1, free=True, map="timed", mode="dm")
    prepare(plan.played_rules, True, lambda _: None)
    app.push(PracticeScreen(app, plan))
    for _ in range(120):
        app.window.run_frame(FRAME)
    print("medians               in play, s   worker CPU, s   worst frame: CPU, ms   clock, ms")
    for name, edit in edits.items():
        timings = [time_save(app, name, dump_yaml(edit(number))) for number in range(saves)]
        seconds, worker, cpu, wall = (statistics.median(column) for column in zip(*timings, strict=True))
        print(f"{name:22}{seconds:10.2f}{worker:16.2f}{cpu:23.1f}{wall:12.1f}")
    app.quit()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--map", default="grove", metavar="NAME|PATH")
    parser.add_argument("--saves", type=int, default=5, help="of each kind")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(GODASH_HOME=home, GALLIUM_NOOP="1")
        from game.client.launch import launch

        launch(lambda app: measure(app, args.map, args.saves))


if __name__ == "__main__":
    main()
