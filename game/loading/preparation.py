"""The slow part of starting a match, for a worker: loading or compiling the kernels, and learning the map."""

import gc
from functools import cache

from components.config import Rules
from game.common.tasks import Report, Task, ignore_progress
from game.loading.warm_up import warm_up
from systems.objectives import objective_of

REPORT_EVERY = 0.1  # seconds


@cache
def warming_up() -> Task[None]:
    """Started once, by whoever needs it first."""
    return Task(_warm_up)


def wait_for_kernels(report: Report) -> None:
    task = warming_up()
    while not task.wait(REPORT_EVERY):
        report(task.progress, task.doing)
    task.result()


def prepare(rules: Rules, bots: bool, report: Report = ignore_progress) -> None:
    wait_for_kernels(report)
    if bots or objective_of(rules.mode).book.needs_places:
        from game.common.graphs import graph_for  # loads numba, so not before the kernels are ready

        doing = "The bots are learning" if bots else "Finding the routes of"
        graph_for(rules, progress=lambda share: report(share, f"{doing} {rules.map.name}"))


def _warm_up(report: Report) -> None:
    warm_up(report)
    # Imported now, so that starting the first match does not hold up a frame.
    import game.match  # noqa: F401
    import systems.ai.bot  # noqa: F401

    # The libraries' objects live for ever, and a collection that looked through them would cost several frames.
    gc.freeze()
