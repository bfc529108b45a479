"""Saving that a crash cannot leave half done."""

import errno
import os
import shutil
import stat
import sys
import time
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import IO, Any

from game.common.clearing import clear, mark_as_being_written, named_by_game

if sys.platform == "win32":
    from game.common import windows
else:
    import fcntl

DRAFT = ".godash-draft"
DRAFT_GRACE = 5.0  # seconds that an unlocked draft is left alone, as its writer may be about to lock or rename it
BUSY_TRIES = 10 if sys.platform == "win32" else 0  # there, a file cannot be replaced while another program reads it
BUSY_WAIT = 0.03  # seconds

_STDOUT = 1
_STDERR = 2
_AS_BYTES: dict[str, Any] = {"mode": "wb"}
# A name from the file system may not be Unicode, hence `errors`.
_AS_TEXT: dict[str, Any] = {"mode": "w", "encoding": "utf-8", "newline": "", "errors": "replace"}


@contextmanager
def replacing(path: Path, text: bool = False) -> Iterator[IO[Any]]:
    """A file that takes the place of `path` only once it is whole. A device or a pipe is written to as it is."""
    options = _AS_TEXT if text else _AS_BYTES
    try:
        opened = _open_stream(path, options) if is_stream(path) else _drafting(path, options)
        with opened as file:
            yield file
    except OSError as error:
        if error.errno and (error.filename is None or str(error.filename).endswith(DRAFT)):
            raise OSError(error.errno, error.strerror, str(path)) from error
        raise


@contextmanager
def growing(path: Path) -> Iterator[IO[bytes]]:
    """A file that is worth having even if it is cut short. One that is there already stays until this is whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        file: IO[bytes]
        try:
            file = stack.enter_context(path.open("xb"))
        except FileExistsError:
            file = stack.enter_context(replacing(path))
        else:
            mark_as_being_written(file)
        yield file


def write_atomically(path: Path, content: bytes | str) -> None:
    with replacing(path, text=isinstance(content, str)) as file:
        file.write(content)


def set_aside(path: Path) -> Path:
    """Renames a file that cannot be read, so that it is not saved over and can be mended. Gives its new name."""
    names = (path.with_stem(f"{path.stem}.damaged-{number}") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))


@contextmanager
def taking_turns(path: Path) -> Iterator[None]:
    """Round a read, change and save, so that another copy of the game does not undo it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        with suppress(OSError):  # some file systems have no locks
            if sys.platform == "win32":
                stack.enter_context(windows.holding_folder(path.parent))
            else:
                folder = os.open(path.parent, os.O_RDONLY)
                stack.callback(os.close, folder)
                fcntl.flock(folder, fcntl.LOCK_EX)
        yield


def is_stream(path: Path) -> bool:
    """Whether it is written to as it is, rather than replaced: a device, a pipe, or this program's own output."""
    try:
        status = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return False
    return not stat.S_ISREG(status.st_mode) or _descriptor_of(path) is not None


def _descriptor_of(path: Path) -> int | None:
    """/dev/stdout must not be replaced even when the shell has sent it to a file."""
    status = path.stat()
    for descriptor in (_STDOUT, _STDERR):
        with suppress(OSError):
            if status.st_ino and os.path.samestat(status, os.fstat(descriptor)):
                return descriptor
    return None


def _open_stream(path: Path, options: dict[str, Any]) -> IO[Any]:
    descriptor = _descriptor_of(path)
    if descriptor is None:
        return path.open(**options)
    return os.fdopen(os.dup(descriptor), **options)


@contextmanager
def _drafting(path: Path, options: dict[str, Any]) -> Iterator[IO[Any]]:
    target = path.resolve()  # write through a link, not over it
    if target.exists() and not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, "The file is read-only")
    target.parent.mkdir(parents=True, exist_ok=True)
    _clear_drafts(target.parent)
    draft = target.with_name(f".{uuid.uuid4().hex[:12]}{DRAFT}")
    try:
        with draft.open(**options) as file:
            mark_as_being_written(file)
            with suppress(OSError):  # there may be no old file, or no modes on its file system
                shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        _rename(draft, target)
    finally:
        clear(draft)


def _rename(draft: Path, target: Path) -> None:
    for _ in range(BUSY_TRIES):
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(BUSY_WAIT)
    draft.replace(target)


def _clear_drafts(folder: Path) -> None:
    """Removes what killed processes left."""
    for draft in named_by_game(folder, rf"\.[0-9a-f]{{12}}\{DRAFT}"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > DRAFT_GRACE:
                clear(draft)
