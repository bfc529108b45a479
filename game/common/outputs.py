"""The one rule for writing a file that a user named.

Call `check_outputs` before the slow work, then write with `game.common.files`, which keeps the old file until the new
one is whole.
"""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from components.errors import UserError
from game.common.files import is_stream
from game.common.reading import read_start
from game.common.text import printable

HEAD_BYTES = 64 << 10


class OutputKind(NamedTuple):
    noun: str  # completes "it is not ...", as in "an earlier trace"
    recognises: Callable[[Path], bool]  # may raise UserError for a file that it cannot read


class Output(NamedTuple):
    path: Path | None  # none for an option that was left out
    kind: OutputKind


def check_outputs(outputs: Iterable[Output], inputs: Iterable[Path] = (), force: bool = False) -> None:
    """Raises unless each output can be written, and replaces nothing but an earlier output of its kind.

    `force` lets it replace any other file, but never an input or another output.
    """
    inputs = list(inputs)
    earlier: list[Path] = []
    for path, kind in outputs:
        if path is None or path.is_char_device():
            continue
        if any(_overlap(path, other) for other in inputs):
            raise _refusal(path, "this command reads that file; give the output another name")
        if any(_overlap(path, other) for other in earlier):
            raise _refusal(path, "two outputs would be written there; give each a name of its own")
        earlier.append(path)
        _check_writable(path)
        if not force and not is_stream(path) and not _is_replaceable(_real(path), kind):
            raise _refusal(path, f"a file is already there, and it is not {kind.noun}; give another name, or --force")


def head_of(path: Path) -> bytes:
    """Enough of a file's start to tell what it is."""
    return read_start(path, HEAD_BYTES)


def _is_replaceable(target: Path, kind: OutputKind) -> bool:
    if not target.exists() or target.stat().st_size == 0:
        return True
    try:
        return kind.recognises(target)
    except (UserError, OSError):
        return False


def _check_writable(path: Path) -> None:
    target = _real(path)
    if target.is_dir():
        raise _refusal(path, "that is a folder; give the name of a file")
    if is_stream(path):
        return
    if target.exists() and not os.access(target, os.W_OK):
        raise _refusal(path, "the file is read-only")
    folder = next(parent for parent in target.parents if parent.exists())
    if not folder.is_dir():
        raise _refusal(path, f"{folder} is not a folder")
    if not os.access(folder, os.W_OK):
        raise _refusal(path, f"{folder} is read-only")


def _overlap(one: Path, other: Path) -> bool:
    """Whether they are one file by any route, or one would have to be the other's folder."""
    one = _real(one)
    other = _real(other)
    if one.exists() and other.exists():
        return one.samefile(other)
    return one.is_relative_to(other) or other.is_relative_to(one)


def _real(path: Path) -> Path:
    """Where a write would land. Unlike Path.resolve, it does not raise for a circle of links."""
    return Path(os.path.realpath(path))


def _refusal(path: Path, why: str) -> UserError:
    return UserError(printable(f"{path}: {why}"))
