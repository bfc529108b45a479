"""Time from the retry key to the first frame of the new run: `python -m tools.measure.drill_retry`."""

import argparse
import time
from statistics import median
from typing import TYPE_CHECKING

from game.client.launch import launch
from game.drills.drill import drill_names
from tools.reports.text_table import text_table

if TYPE_CHECKING:
    from game.client.shell.app import App

PLAYED_FIRST = 1.5  # seconds, so that there is a run to throw away
HEADS = ("Drill", "Median, ms", "Worst, ms", "Worst CPU, ms")


def retry_row(app: "App", name: str, retries: int) -> list[object]:
    from game.client.practice.drills.screen import DrillScreen, open_drill  # these need the window
    from tests.rigs.driver import Driver

    driver = Driver(app)
    open_drill(app, name)
    driver.until(lambda: isinstance(driver.top, DrillScreen))
    waits = []
    works = []
    for _ in range(retries):
        driver.skip(PLAYED_FIRST)
        began = time.perf_counter()
        work_before = time.process_time()
        driver.down("R")
        driver.frames()
        app.window.ctx.finish()
        waits.append(1000 * (time.perf_counter() - began))
        works.append(1000 * (time.process_time() - work_before))
        driver.up("R")
    driver.top.close()
    return [name, round(median(waits)), round(max(waits)), round(max(works))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("drills", nargs="*", help="default: all")
    parser.add_argument("--retries", type=int, default=5)
    args = parser.parse_args()

    def measure(app: "App") -> None:
        from tools.commands.menu import show_title

        show_title(app)
        rows = [retry_row(app, name, args.retries) for name in args.drills or drill_names(app.content)]
        print(text_table(HEADS, rows))
        app.quit()

    launch(measure)


if __name__ == "__main__":
    main()
