"""A player's best time at each trial, and its ghost."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, Field, StringConstraints, model_validator

from components.errors import UserError
from components.specs.map import MAX_MAP_SIDE
from components.specs.zone import MAX_AREAS
from game.common.clearing import clear
from game.common.crashes import explain
from game.common.files import write_atomically
from game.progress import ProgressRecord, ProgressStore, Stored
from game.trials.ghost import SUFFIX, Ghost, are_splits, read_ghost
from game.trials.identity import KEY_LETTERS
from game.trials.trial import TimeTrial

MOST_RECORDS = 2000


def _in_order(splits: tuple[int, ...]) -> tuple[int, ...]:
    if not are_splits(splits):
        raise ValueError("these are not the times of a run")
    return splits


_Key = Annotated[str, StringConstraints(pattern=f"^[0-9a-f]{{{KEY_LETTERS}}}$")]  # it is part of a file's name
_Place = Annotated[int, Field(ge=0, le=MAX_MAP_SIDE)]
_Length = Annotated[int, Field(ge=1, le=MAX_MAP_SIDE)]


class TrialBest(Stored):
    map: str  # its name then, to tell of a record on another version of it
    checkpoints: tuple[tuple[_Place, _Place, _Length, _Length], ...] = Field(min_length=1, max_length=MAX_AREAS)
    splits: Annotated[tuple[int, ...], AfterValidator(_in_order)]
    finishes: int = Field(default=1, ge=1)
    beaten: tuple[str, ...] = ()  # of the bots that set par

    @model_validator(mode="after")
    def _has_a_split_for_each_checkpoint(self) -> Self:
        if len(self.splits) != len(self.checkpoints):
            raise ValueError("the times do not fit the checkpoints")
        return self

    @property
    def ticks(self) -> int:
        return self.splits[-1]

    def add_beaten(self, bots: tuple[str, ...]) -> None:
        """A win stays, however the bots may change."""
        self.beaten = tuple(dict.fromkeys((*self.beaten, *bots)))


class TrialRecords(ProgressRecord):
    kind = "trials"
    bests: dict[_Key, TrialBest] = Field(default={}, max_length=MOST_RECORDS)  # the longest unplayed first


class RecordBook:
    def __init__(self, store: ProgressStore, tell: Callable[[str], object]) -> None:
        self._store = store
        self._tell = tell

    def bests(self) -> dict[str, TrialBest]:
        return self._store.read(TrialRecords).bests

    def ghost_of(self, key: str, best: TrialBest) -> Ghost | None:
        """The time stands without it."""
        try:
            return read_ghost(self._path(key, best.ticks))
        except FileNotFoundError:
            return None
        except (UserError, OSError) as error:
            self._tell(f"Your ghost was not read: {explain(error)}")
            return None

    def enter(self, trial: TimeTrial, ghost: Ghost, beaten: tuple[str, ...] = ()) -> TrialBest:
        """Counts a finished run and the bots that it beat, and gives the record as it then stands."""
        outdated = []
        new_ghost = self._path(trial.key, ghost.ticks)
        was_there = new_ghost.exists()
        with self._store.changing(TrialRecords) as records:
            best = records.bests.pop(trial.key, None)
            if best is None:
                best = TrialBest(map=trial.rules.map.name, checkpoints=trial.checkpoints, splits=ghost.splits)
                self._save(trial.key, ghost)
            else:
                best.finishes += 1
                if ghost.ticks < best.ticks:
                    outdated.append(self._path(trial.key, best.ticks))
                    best.splits = ghost.splits
                    self._save(trial.key, ghost)
            best.add_beaten(beaten)
            records.bests[trial.key] = best
            for key in list(records.bests)[:-MOST_RECORDS]:
                outdated.append(self._path(key, records.bests.pop(key).ticks))
        if not self._store.has_saved:  # the old record keeps its ghost, and none would ever name the new one
            outdated = [] if was_there else [new_ghost]
        for path in outdated:
            clear(path)
        return best

    def note_beaten(self, key: str, bots: tuple[str, ...]) -> None:
        with self._store.changing(TrialRecords) as records:
            if best := records.bests.get(key):
                best.add_beaten(bots)

    def _path(self, key: str, ticks: int) -> Path:
        """With its time in its name, a new ghost never replaces that of the record which is still on disk."""
        return self._store.folder(TrialRecords) / f"{key}-{ticks}{SUFFIX}"

    def _save(self, key: str, ghost: Ghost) -> None:
        try:
            write_atomically(self._path(key, ghost.ticks), ghost.packed())
        except OSError as error:
            self._tell(f"Your ghost was not saved: {explain(error)}")
