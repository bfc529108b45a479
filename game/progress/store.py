"""Reads and saves one player's records. Each kind has a file of its own, so that damage to one spares the rest."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from components.errors import UserError
from game.common import paths
from game.common.crashes import explain
from game.common.files import set_aside, taking_turns, write_atomically
from game.common.reading import MEGABYTE, over_the_limit, read_start
from game.common.text import first_fault
from game.progress.players import player_key, progress_folder
from game.progress.record import ProgressRecord

MAX_BYTES = 2 * MEGABYTE
RECORD_FILE = "record.json"

Kept = TypeVar("Kept", bound=ProgressRecord)


class ProgressStore:
    """Trouble with a file never stops play: it is put in words and given to `tell`."""

    def __init__(self, name: str, tell: Callable[[str], object]) -> None:
        self.root = progress_folder(player_key(name))
        self._tell = tell

    def folder(self, kind: type[ProgressRecord]) -> Path:
        """Where the record is, and where its feature may keep bulky files. It may not exist yet."""
        return self.root / kind.kind

    def path(self, kind: type[ProgressRecord]) -> Path:
        return self.folder(kind) / RECORD_FILE

    def read(self, kind: type[Kept]) -> Kept:
        """An empty record, if there is none to be had. It reads the disk, so do not call it in every frame."""
        try:
            return self._read(kind)
        except (UserError, OSError) as error:
            self._tell(f"Your progress was not read: {explain(error)}")
            return kind()

    @contextmanager
    def changing(self, kind: type[Kept]) -> Iterator[Kept]:
        """The record as it is on disk now, since another copy may have added to it. It is saved as the block ends."""
        with ExitStack() as stack:
            try:
                stack.enter_context(taking_turns(self.path(kind)))
                record = self._read(kind)
            except (UserError, OSError) as error:
                self._tell_unsaved(error)
                record = None
            if record is None:
                yield kind()  # and what could not be read is not saved over
                return
            yield record
            try:
                self._write(record)
            except (UserError, OSError) as error:
                self._tell_unsaved(error)

    def _tell_unsaved(self, error: Exception) -> None:
        self._tell(f"Your progress was not saved: {explain(error)}")

    def _read(self, kind: type[Kept]) -> Kept:
        path = self.path(kind)
        try:
            return _parse(kind, read_start(path, MAX_BYTES + 1))
        except (FileNotFoundError, NotADirectoryError):
            return kind()
        except _DamageError as damage:
            aside = set_aside(path).relative_to(paths.home())
            self._tell(f"Damaged progress is kept as {aside} ({damage})")
            return kind()

    def _write(self, record: ProgressRecord) -> None:
        kind = type(record)
        raw = (record.model_dump_json() + "\n").encode()
        try:
            _parse(kind, raw)  # or the next reading would set the whole record aside
        except _DamageError as damage:
            raise UserError(f"{kind.kind}: {damage}") from None
        write_atomically(self.path(kind), raw)


class _DamageError(Exception):
    pass


def _parse(kind: type[Kept], raw: bytes) -> Kept:
    if len(raw) > MAX_BYTES:
        raise _DamageError(over_the_limit(MAX_BYTES))
    try:
        text = raw.decode("utf-8-sig")
        if ProgressRecord.model_validate_json(text).version > kind().version:
            raise UserError(f"the record of {kind.kind} is from a later release of Go Dash")
        return kind.model_validate_json(text)
    except ValidationError as error:
        raise _DamageError(first_fault(error)) from None
    except UnicodeDecodeError:
        raise _DamageError("it is not UTF-8 text") from None
