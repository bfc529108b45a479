"""The player's replays: those that the game recorded, and any that they imported or put there."""

import hashlib
import logging
import shutil
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from components.config import Rules
from components.errors import UserError
from components.snapshot import Snapshot, UnseenRows
from components.units import TICK_RATE, ticks
from game.common.clearing import clear, clear_oldest, is_being_written, named_by_game, sizes_of
from game.common.files import replacing, write_atomically
from game.common.paths import home
from game.content.provenance import UsedMod
from game.replay.reader import Replay
from game.replay.recorder import Recorder
from game.replay.records import SUFFIX
from game.replay.shelves import GB, MATCHES, PRACTICE, SCRAP_SECONDS, SCRAPS, Shelf

LEAST_PLAY = 3 * TICK_RATE
STAR = ".star"  # the suffix of an empty file beside a replay that is to be kept

log = logging.getLogger(__name__)


def folder() -> Path:
    return home() / "replays"


def saved() -> list[Path]:
    """Newest first."""
    dated = []
    for path in folder().glob(f"*{SUFFIX}"):
        with suppress(OSError):  # another copy of the game may be clearing it away
            dated.append((path.stat().st_mtime, path.name, path))
    return [path for _, _, path in sorted(dated, reverse=True)]


def is_starred(path: Path) -> bool:
    return path.with_suffix(STAR).exists()


def star(path: Path, starred: bool = True) -> None:
    if starred:
        write_atomically(path.with_suffix(STAR), "")
    else:
        path.with_suffix(STAR).unlink(missing_ok=True)


def delete(path: Path) -> None:
    """At the player's word."""
    if is_being_written(path):
        raise UserError("That match is still being recorded. Delete it once it is over.")
    path.unlink(missing_ok=True)
    star(path, False)


def import_replay(source: Path) -> Path:
    """Copies a replay in and stars it. Importing the same one again adds nothing."""
    Replay(source)[-1]
    target = folder() / source.name
    if source.resolve() != target.resolve() or source.suffix != SUFFIX:
        with source.open("rb") as file:
            target = folder() / f"imported-{hashlib.file_digest(file, 'sha256').hexdigest()[:16]}{SUFFIX}"
            file.seek(0)
            with replacing(target) as copy:
                shutil.copyfileobj(file, copy)
    star(target)
    return target


def room_taken(shelf: Shelf) -> int:
    """In bytes."""
    return sum(sizes_of(_clearable(shelf)).values())


def _clearable(shelf: Shelf) -> list[Path]:
    """Oldest first. One that the user starred, renamed or put there stays, and takes no room from the rest."""
    starred = {mark.stem + SUFFIX for mark in folder().glob(f"*{STAR}")}
    return [path for path in named_by_game(folder(), shelf.pattern) if path.name not in starred]


def _make_room(shelf: Shelf, tell: Callable[[str], object]) -> None:
    cleared = clear_oldest(_clearable(shelf), shelf.allowance)
    if cleared and shelf.told_as:
        oldest = "the oldest was" if len(cleared) == 1 else f"the {len(cleared)} oldest were"
        room = shelf.allowance.size / GB
        tell(f"Replays of {shelf.told_as} passed {room:g} GB, so {oldest} deleted. Star any that you want to keep.")


class Recording(Recorder):
    """Records into the library. A disk that is full or read-only sets `problem`, and never stops the game.

    `tell` is given what the player should know. Room is made at the start, when they are still there to be told.
    """

    def __init__(
        self,
        rules: Rules,
        viewer: int | None = None,
        partial: bool = False,
        *,
        mods: Sequence[UsedMod] | None = None,
        free: bool = False,
        starred: bool = False,
        tell: Callable[[str], object] = log.warning,
    ) -> None:
        self._shelf = PRACTICE if free else MATCHES
        self._played = 0
        self._tell = tell
        path = folder() / self._shelf.new_name()
        if starred:
            with suppress(OSError):
                star(path)
        else:
            _make_room(self._shelf, tell)
        super().__init__(path, rules, viewer, partial, mods)

    def add(self, snapshot: Snapshot, unseen: UnseenRows | None = None) -> None:
        self._played += snapshot.phase != "countdown"
        super().add(snapshot, unseen)

    @property
    def worth_keeping(self) -> bool:
        return self._played >= LEAST_PLAY and not self.problem

    def close(self) -> None:
        if self._closed:
            return
        try:
            super().close()
        except OSError as error:
            self._tell(f"The replay was not saved: {error.strerror}")
        with suppress(OSError):
            if not is_starred(self.path):
                self._shelve()

    def _shelve(self) -> None:
        if self._played < LEAST_PLAY:
            clear(self.path)
        elif self._shelf is PRACTICE and self._played < ticks(SCRAP_SECONDS):
            self.path = self.path.rename(folder() / SCRAPS.new_name())
            _make_room(SCRAPS, self._tell)
