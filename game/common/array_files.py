"""Cache files of arrays. Kernels do not check their indices, so one is read only if its digest shows it to be whole."""

import hashlib
from collections.abc import Generator, Iterable
from contextlib import suppress
from pathlib import Path
from typing import IO

import numpy as np
from numpy.typing import NDArray

from game.common.clearing import Allowance, clear_oldest, named_by_game
from game.common.files import replacing

_DIGEST_SIZE = hashlib.sha256().digest_size


class _DigestingWriter:
    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self.hash = hashlib.sha256()

    def write(self, data: bytes) -> None:
        self.hash.update(data)
        self._file.write(data)


def save_arrays(path: Path, arrays: Iterable[NDArray], allowance: Allowance) -> None:
    """The allowance is for all in its folder with its suffix. If it cannot be saved, it is just worked out again."""
    with suppress(OSError):
        with replacing(path) as file:
            file.seek(_DIGEST_SIZE)
            writer = _DigestingWriter(file)
            for array in arrays:
                np.save(writer, array, allow_pickle=False)
            file.seek(0)
            file.write(writer.hash.digest())
        clear_oldest(oldest_first(path.parent, path.suffix), allowance)


def read_arrays(path: Path) -> Generator[NDArray, None, None]:
    """None at all from a file that is missing or damaged."""
    with suppress(OSError), path.open("rb") as file:
        if file.read(_DIGEST_SIZE) == hashlib.file_digest(file, "sha256").digest():
            file.seek(_DIGEST_SIZE)
            while file.peek(1):
                yield np.load(file)


def oldest_first(folder: Path, suffix: str) -> list[Path]:
    times = {}
    for path in named_by_game(folder, rf"[0-9a-f]{{32}}\{suffix}"):
        with suppress(OSError):
            times[path] = path.stat().st_mtime_ns
    return sorted(times, key=times.__getitem__)
