"""Figures as lines for the terminal, and as JSON."""

import os
import platform
from dataclasses import asdict
from typing import Any

from game.common.text import printable
from tools.bench.figures import Figure, NotRun

LABEL_WIDTH = 72

FindingsByPart = list[tuple[str, Figure | NotRun]]


def machine() -> str:
    return f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}"


def number(value: float) -> str:
    if abs(value) >= 100:
        return f"{value:,.0f}"
    return f"{round(value, 3):z.3g}"  # z: never -0


def line(finding: Figure | NotRun) -> str:
    label = printable(finding.label)
    if isinstance(finding, NotRun):
        return f"  {label} was not run: {printable(finding.reason)}"
    return f"  {label:{LABEL_WIDTH}}{number(finding.value):>7} {finding.unit}"


def summary(found: FindingsByPart, seconds: float) -> str:
    not_run = sum(isinstance(finding, NotRun) for _, finding in found)
    return f"Figures: {len(found) - not_run}. Not run: {not_run}. Took {seconds:.0f} s."


def as_json(found: FindingsByPart) -> dict[str, Any]:
    figures = []
    not_run = []
    for part, finding in found:
        entry = {"part": part, **asdict(finding)}
        if isinstance(finding, Figure):
            figures.append(entry)
        else:
            not_run.append(entry)
    return {"machine": machine(), "figures": figures, "not_run": not_run}
