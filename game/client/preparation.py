"""The slow part of starting a match, for a worker: loading or compiling the kernels, and learning the map."""

import gc
from functools import cache
from importlib import import_module

from components.config import Rules
from game.client.jobs import Job, Report

FIRST_RUN_NOTE = "The first start compiles the game's physics. This happens only once."


@cache
def warming_up() -> Job[None]:
    """Started once, by whoever needs it first."""
    return Job(_warm_up)


def first_run_note() -> str:
    return "" if warming_up().done else FIRST_RUN_NOTE


def wait_for_kernels(report: Report) -> None:
    job = warming_up()
    while not job.wait(0.1):
        report(0.9 * job.progress)
    job.result()
    report(0.9)


def prepare(rules: Rules, bots: bool, report: Report) -> None:
    wait_for_kernels(report)
    if bots:
        from game.navigation import graph_for

        graph_for(rules)


def _warm_up(report: Report) -> None:
    from game.warm_up import warm_up_apart

    warm_up_apart(report)
    for module in ("game.client.local_session", "systems.ai.bot"):
        import_module(module)
    # The libraries' objects live for ever, and a collection that looked through them would cost several frames.
    gc.freeze()
