"""Reads and saves one player's records. Each kind has a file of its own, so that damage to one spares the rest."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from components.errors import UserError
from game.common import paths
from game.common.crashes import explain
from game.common.files import set_aside, taking_turns, write_atomically
from game.common.reading import MEGABYTE, read_start
from game.progress.parsing import DamageError, parse, version_of
from game.progress.players import player_key, progress_folder
from game.progress.record import ProgressRecord

MAX_BYTES = 2 * MEGABYTE
RECORD_FILE = "record.json"

Kept = TypeVar("Kept", bound=ProgressRecord)


class ProgressStore:
    """Trouble with a file never stops play: it is put in words and given to `tell`."""

    def __init__(self, name: str, tell: Callable[[str], object]) -> None:
        self.root = progress_folder(player_key(name))
        self.has_saved = False  # whether the latest change reached the disk
        self._tell = tell

    def folder(self, kind: type[ProgressRecord]) -> Path:
        """Where the record is, and where its feature may keep bulky files. It may not exist yet."""
        return self.root / kind.kind

    def path(self, kind: type[ProgressRecord]) -> Path:
        return self.folder(kind) / RECORD_FILE

    def read(self, kind: type[Kept]) -> Kept:
        """An empty record, if there is none to be had. It reads the disk, so do not call it in every frame."""
        try:
            with suppress(DamageError):
                return self._read(kind)
            with taking_turns(self.path(kind)):  # or what another copy has just saved in its place might be set aside
                return self._read_or_set_aside(kind)
        except (UserError, OSError) as error:
            self._tell(f"Your progress was not read: {explain(error)}")
            return kind()

    @contextmanager
    def changing(self, kind: type[Kept]) -> Iterator[Kept]:
        """The record as it is on disk now, since another copy may have added to it. It is saved as the block ends."""
        self.has_saved = False
        with ExitStack() as stack:
            try:
                stack.enter_context(taking_turns(self.path(kind)))
                record = self._read_or_set_aside(kind)
            except (UserError, OSError) as error:
                self._tell_unsaved(error)
                record = None
            if record is None:
                yield kind()  # and what could not be read is not saved over
                return
            yield record
            try:
                self._write(record)
                self.has_saved = True
            except (UserError, OSError) as error:
                self._tell_unsaved(error)

    def _tell_unsaved(self, error: Exception) -> None:
        self._tell(f"Your progress was not saved: {explain(error)}")

    def _read(self, kind: type[Kept]) -> Kept:
        try:
            raw = read_start(self.path(kind), MAX_BYTES + 1)
        except (FileNotFoundError, NotADirectoryError):
            return kind()
        if version_of(raw) > kind().version:
            raise UserError(f"the record of {kind.kind} is from a later release of Go Dash")
        return parse(kind, raw, MAX_BYTES)

    def _read_or_set_aside(self, kind: type[Kept]) -> Kept:
        try:
            return self._read(kind)
        except DamageError as damage:
            aside = set_aside(self.path(kind)).relative_to(paths.home())
            self._tell(f"Damaged progress is kept as {aside} ({damage})")
            return kind()

    def _write(self, record: ProgressRecord) -> None:
        kind = type(record)
        raw = (record.model_dump_json() + "\n").encode()
        try:
            parse(kind, raw, MAX_BYTES)  # or the next reading would set the whole record aside
        except DamageError as damage:
            raise UserError(f"{kind.kind}: {damage}") from None
        write_atomically(self.path(kind), raw)
