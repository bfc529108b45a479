"""A player's scores in drills."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from components.specs.rule import LARGEST_COUNT
from game.drills.drill import Drill
from game.progress import ProgressRecord, Stored

MOST_SCORES = 100  # of one drill
MOST_LOGS = 300
LONGEST_RUN = 600  # seconds

Score = Annotated[int, Field(ge=-LARGEST_COUNT, le=LARGEST_COUNT)]


class DrillLog(Stored):
    """Of one edition of one drill."""

    runs: int = Field(default=0, ge=0)
    best: Score | None = None
    best_pace: list[Score] = Field(default=[], max_length=LONGEST_RUN)  # that run's score after each second
    scores: list[Score] = Field(default=[], max_length=MOST_SCORES)  # the latest last


class DrillScores(ProgressRecord):
    kind = "drills"

    logs: dict[str, DrillLog] = Field(default={}, max_length=MOST_LOGS)  # by name and edition; the last played last

    def log_of(self, drill: Drill) -> DrillLog:
        return self.logs.get(_key(drill), DrillLog())

    def add(self, drill: Drill, score: int, pace: Sequence[int]) -> DrillLog:
        log = self.logs.pop(_key(drill), DrillLog()).model_copy()
        log.runs += 1
        log.scores = [*log.scores, score][-MOST_SCORES:]
        if log.best is None or score > log.best:
            log.best = score
            log.best_pace = list(pace[:LONGEST_RUN])
        self.logs = dict([*self.logs.items(), (_key(drill), log)][-MOST_LOGS:])
        return log


def _key(drill: Drill) -> str:
    return f"{drill.name} {drill.edition}"
