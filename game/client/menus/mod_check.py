"""Checks mods in a worker, for the screens that tell of their problems."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.client.shell.jobs import Job
from game.common.tasks import Report
from game.content.checker import installation_problems
from game.content.problems import Problem
from game.content.survey import ModSurvey, surveys


class ModCheck:
    """The findings appear one by one. `given` are the mods of this run alone."""

    def __init__(self, mods: Sequence[Path], given: Sequence[Path]) -> None:
        self.surveys: dict[Path, ModSurvey] = {}
        self.other_problems: list[Problem] = []
        self.job = Job(partial(self._work, mods, given))

    def _work(self, mods: Sequence[Path], given: Sequence[Path], report: Report) -> None:
        self.other_problems = installation_problems()
        for mod, found in surveys(mods, given, report):
            self.surveys = self.surveys | {mod: found}  # a frame may be reading the old one
