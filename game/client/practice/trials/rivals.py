"""What a run is measured against: the player's best, and par."""

import math
import time
from collections.abc import Generator
from typing import NamedTuple

from game.client.practice.trials.choice import record_book
from game.client.shell.app import App
from game.trials.ghost import Ghost
from game.trials.pacers import Pace, Par, find_par, pacer_seats
from game.trials.records import TrialBest
from game.trials.trial import TimeTrial


def _targets(best: TrialBest | None, pace: Pace | None) -> tuple[int, ...]:
    """The splits to beat: the player's best, or par until there is one."""
    if best:
        return best.splits
    return pace.ghost.splits if pace else ()


class Finish(NamedTuple):
    """A run, and what stood before it."""

    splits: tuple[int, ...]
    best: TrialBest | None
    pace: Pace | None

    @property
    def ticks(self) -> int:
        return self.splits[-1]

    @property
    def targets(self) -> tuple[int, ...]:
        return _targets(self.best, self.pace)

    @property
    def is_best(self) -> bool:
        return self.best is None or self.ticks < self.best.ticks

    @property
    def beats_par(self) -> bool:
        return self.pace is not None and self.ticks < self.pace.ghost.ticks


class Rivals:
    def __init__(self, app: App, trial: TimeTrial) -> None:
        self.trial = trial
        self._book = record_book(app)
        self._seats = pacer_seats(app.content)
        self.best = self._book.bests().get(trial.key)
        self.ghost = self._book.ghost_of(trial.key, self.best) if self.best else None
        self.pace: Pace | None = None
        self.progress = 0.0  # of the search for par
        self._search: Generator[float, None, Par] | None = None
        self._seek_par()

    @property
    def is_seeking_par(self) -> bool:
        return self._search is not None

    @property
    def targets(self) -> tuple[int, ...]:
        return _targets(self.best, self.pace)

    def work(self, seconds: float) -> None:
        """Lets the bots run for so long, if par is still to be found."""
        until = time.perf_counter() + seconds
        while self._search and time.perf_counter() < until:
            try:
                self.progress = next(self._search)
            except StopIteration as end:
                self._take_par(end.value)

    def enter(self, ghost: Ghost) -> Finish:
        finish = Finish(ghost.splits, self.best and self.best.model_copy(), self.pace)
        beaten = (self.pace.seat.bot,) if self.pace and finish.beats_par else ()
        saved = self._book.enter(self.trial, ghost, beaten)
        if self.best is None or saved.ticks <= self.best.ticks:  # a record that could not be saved still counts today
            self.best = saved
        if finish.is_best:
            self.ghost = ghost if saved.ticks == ghost.ticks else self._book.ghost_of(self.trial.key, saved)
            self._seek_par()
        return finish

    def close(self) -> None:
        if self._search:
            self._search.close()
        self._search = None

    def _seek_par(self) -> None:
        self.close()
        self._search = find_par(self.trial, self._seats, self.best.ticks if self.best else math.inf)

    def _take_par(self, par: Par) -> None:
        self._search = None
        self.pace = par.pace
        if self.best and not set(par.beaten) <= set(self.best.beaten):
            self._book.note_beaten(self.trial.key, par.beaten)
