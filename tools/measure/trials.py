"""Par on each map, and how long a retry takes in the window: `python -m tools.measure.trials`."""

import argparse
import os
import tempfile
import time
from statistics import fmean
from typing import TYPE_CHECKING

from tqdm import tqdm

from components.body import HOOK_ON_WALL
from components.config import Seat
from game.content import Content, load_content
from game.trials.ghost import Ghost
from game.trials.pacers import best_run, pacer_seats
from game.trials.times import time_text
from game.trials.trial import USUAL_MODE, TimeTrial, lay_out, maps_in_order
from tests.rigs.generated_maps import KINDS, generated_map
from tools.bench.client import FRAME, SETTLING_FRAMES, in_game
from tools.reports.text_table import text_table

if TYPE_CHECKING:
    from game.client.shell.app import App

RETRIES = 10


def ghost_of(trial: TimeTrial, seat: Seat) -> Ghost | None:
    search = best_run(trial, seat)
    while True:
        try:
            next(search)
        except StopIteration as end:
            return end.value


def par_row(trial: TimeTrial, seats: list[Seat]) -> list[str]:
    """The shares of time are those of the first bot to finish, which shows the way."""
    ghosts = [ghost_of(trial, seat) for seat in seats]
    row = [trial.rules.map.name, *(time_text(ghost.ticks) if ghost else "-" for ghost in ghosts)]
    guide = next(filter(None, ghosts), None)
    if guide is None:
        return [*row, "-", "-"]
    poses = [guide.pose(tick) for tick in range(guide.ticks)]
    hooked = fmean(pose.hook == HOOK_ON_WALL for pose in poses)
    grounded = fmean(pose.on_ground for pose in poses)
    return [*row, f"{hooked:.0%}", f"{grounded:.0%}"]


def retry_row(app: "App", map: str) -> list[str]:
    """From the key to the end of the first frame of the new run."""
    from game.client.practice.trials.choice import TrialChoice
    from game.client.practice.trials.screen import TrialScreen

    choice = TrialChoice(map)
    screen = TrialScreen(app, choice, choice.load(app.content, {}), start=lambda _: None)
    app.push(screen)
    while screen.session.rivals.is_seeking_par:
        screen.session.rivals.work(1)
    for _ in range(SETTLING_FRAMES):
        screen.update(FRAME)
    app.window.run_frame(FRAME)
    by_clock = []
    of_cpu = []
    for _ in range(RETRIES):
        began = time.perf_counter()
        cpu_began = time.process_time()
        screen.restart()
        app.window.run_frame(FRAME)
        app.window.ctx.finish()
        by_clock.append(time.perf_counter() - began)
        of_cpu.append(time.process_time() - cpu_began)
    screen.close()
    return [screen.session.rules.map.name, f"{1000 * max(by_clock):.0f}", f"{1000 * max(of_cpu):.0f}"]


def print_retries(maps: list[str]) -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["GODASH_HOME"] = home  # the game saves settings of its own
        rows = in_game(lambda app: [retry_row(app, map) for map in maps], drawn=True)
    print(text_table(("Map", "ms by the clock", "ms of CPU"), rows))


def print_par(content: Content, maps: list[str], seeds: list[int]) -> None:
    seats = pacer_seats(content)
    specs = [*map(content.map, maps), *(generated_map(kind, seed) for kind in KINDS for seed in seeds)]
    rows = [par_row(lay_out(content.rules(spec, USUAL_MODE)), seats) for spec in tqdm(specs, disable=None)]
    print(text_table(("Map", *(seat.name for seat in seats), "Hooked", "On the ground"), rows))


def main() -> None:
    content = load_content()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", nargs="*", default=maps_in_order(content))
    parser.add_argument("--generated", type=int, nargs="*", default=[], metavar="SEED", help="adds maps of each kind")
    parser.add_argument("--retry", action="store_true", help=f"times the slowest of {RETRIES} retries instead")
    args = parser.parse_args()
    if args.retry:
        print_retries(args.maps)
    else:
        print_par(content, args.maps, args.generated)


if __name__ == "__main__":
    main()
