"""The slow part of starting a match, for a worker: loading or compiling the kernels, and learning the map."""

import gc
from functools import cache
from importlib import import_module

from components.config import Rules
from game.common.tasks import Report, Task, unheard
from game.loading.warm_up import warm_up_in_subprocess


@cache
def warming_up() -> Task[None]:
    """Started once, by whoever needs it first."""
    return Task(_warm_up)


def wait_for_kernels(report: Report) -> None:
    task = warming_up()
    while not task.wait(0.1):
        report(task.progress, task.doing)
    task.result()


def prepare(rules: Rules, bots: bool, report: Report = unheard) -> None:
    wait_for_kernels(report)
    if bots:
        from game.common.graphs import graph_for

        graph_for(rules, progress=lambda share: report(share, f"The bots are learning {rules.map.name}"))


def _warm_up(report: Report) -> None:
    warm_up_in_subprocess(report)
    for module in ("game.match", "systems.ai.bot"):
        import_module(module)
    # The libraries' objects live for ever, and a collection that looked through them would cost several frames.
    gc.freeze()
