"""The one rule for what the game may delete unasked.

It deletes only plain files that bear a name of its own making, never one that is being written, and the oldest first.
"""

import math
import os
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, NamedTuple

if sys.platform != "win32":
    import fcntl


class Allowance(NamedTuple):
    files: float = math.inf
    size: float = math.inf  # bytes


def named_by_game(folder: Path, pattern: str) -> list[Path]:
    """In order of name. What the user has renamed, copied or linked there does not match the whole pattern."""
    is_named = re.compile(pattern).fullmatch
    try:
        with os.scandir(folder) as entries:
            named = [entry for entry in entries if is_named(entry.name) and entry.is_file(follow_symlinks=False)]
    except OSError:
        return []
    return [folder / name for name in sorted(entry.name for entry in named)]


def clear_oldest(oldest_first: Sequence[Path], allowance: Allowance) -> list[Path]:
    """Deletes until the rest fit the allowance, and returns those that went. The newest always stays."""
    left = sizes_of(oldest_first)
    size = sum(left.values())
    cleared: list[Path] = []
    all_but_newest = list(left)[:-1]
    for path in all_but_newest:
        if len(left) <= allowance.files and size <= allowance.size:
            break
        if clear(path):
            cleared.append(path)
        # One that had to stay, or that another copy of the game took first, must not cost a newer one its place.
        size -= left.pop(path)
    return cleared


def clear(path: Path) -> bool:
    """Deletes a file of the game's own, unless it is being written. Returns whether it did."""
    with suppress(OSError):
        if not is_being_written(path):
            path.unlink()
            return True
    return False


def sizes_of(paths: Sequence[Path]) -> dict[Path, int]:
    sizes = {}
    for path in paths:
        with suppress(OSError):
            sizes[path] = path.stat().st_size
    return sizes


def mark_as_being_written(file: IO[Any]) -> None:
    """Until it is closed, or its process ends. Windows needs no mark, since it lets no open file be deleted."""
    if sys.platform != "win32":
        with suppress(OSError):  # some file systems have no locks
            fcntl.flock(file, fcntl.LOCK_EX)


def is_being_written(path: Path) -> bool:
    if sys.platform != "win32":
        try:
            with path.open("rb") as file:
                fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except OSError as error:
            return isinstance(error, BlockingIOError)
    return False
