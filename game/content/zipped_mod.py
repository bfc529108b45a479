"""Reads a mod out of its zip. Nothing is ever unpacked to disk, so no name in it can write anywhere."""

import errno
import io
import struct
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import IO

from components.errors import UserError
from game.common.reading import MEBIBYTE
from game.content.problems import quoted
from game.content.zip_names import NameParts, mod_in

MAX_UNPACKED = 64 * MEBIBYTE
MAX_ENTRIES = 5000
MAX_INDEX_BYTES = 2 * MEBIBYTE  # the zip's list of its entries
MAX_ZIP_BYTES = MAX_UNPACKED + 2 * MAX_INDEX_BYTES

TOO_MANY = f"the zip is over the limit of {MAX_ENTRIES:,} files and folders"
TOO_LARGE = f"the zip is over the limit of {MAX_UNPACKED // MEBIBYTE} MiB, unpacked"

_NOT_WHOLE = "this is not a whole zip file; fetch or make it again"
_BOUNDED_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # zipfile cannot be stopped part way through others
_HAS_PASSWORD = 0x1  # a flag
_DAMAGE = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, ValueError, OverflowError, NotImplementedError)


class _UnheldFile(io.RawIOBase):
    """Opened for each read, since Windows lets no open file be replaced."""

    def __init__(self, opener: Callable[[], IO[bytes]]) -> None:
        self.longest_read = MAX_INDEX_BYTES
        self._opener = opener
        self._place = 0
        with opener() as file:
            self.size = file.seek(0, io.SEEK_END)

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        start = {io.SEEK_SET: 0, io.SEEK_CUR: self._place, io.SEEK_END: self.size}[whence]
        if start + offset < 0:
            raise OSError(errno.EINVAL, "the zip is damaged")
        self._place = start + offset
        return self._place

    def read(self, size: int = -1) -> bytes:
        """zipfile takes the index in one read and believes no count, so here is where a long one is stopped."""
        left = max(self.size - self._place, 0)
        size = left if size < 0 else min(size, left)
        if size > self.longest_read:
            raise UserError(TOO_MANY)
        with self._opener() as file:
            file.seek(min(self._place, self.size))
            data = file.read(size)
        self._place += len(data)
        return data


class ZippedMod:
    """Making one reads only the index, and raises a UserError if the zip cannot be used."""

    def __init__(self, opener: Callable[[], IO[bytes]]) -> None:
        file = _UnheldFile(opener)
        if file.size > MAX_ZIP_BYTES:
            raise UserError(TOO_LARGE)
        try:
            self._zip = zipfile.ZipFile(file)
        except (*_DAMAGE, OSError):
            raise UserError(_NOT_WHOLE) from None
        file.longest_read = file.size
        self.comment = self._zip.comment
        self.entries = self._zip.infolist()
        _check_limits(self.entries, file.size)
        self.files = mod_in(self.entries)
        for entry in self.files.values():
            _check_method(entry)
        self.folders = _folders_of(list(self.files))

    def read(self, name: NameParts, size: int) -> bytes:
        """Its first bytes, and never more than the index gave as its size."""
        if name not in self.files:
            raise FileNotFoundError(errno.ENOENT, "there is no such file in the zip")
        entry = self.files[name]
        try:
            with self._zip.open(entry) as file:
                return file.read(min(size, entry.file_size + 1))  # one more, so that its checksum is tested
        except _DAMAGE:
            raise OSError(errno.EIO, "the zip is damaged here; fetch or make it again") from None


def _check_limits(entries: Sequence[zipfile.ZipInfo], zip_size: int) -> None:
    if len(entries) > MAX_ENTRIES:
        raise UserError(TOO_MANY)
    if sum(entry.file_size for entry in entries) > MAX_UNPACKED:
        raise UserError(TOO_LARGE)
    if sum(entry.compress_size for entry in entries) > zip_size:  # entries that share their bytes
        raise UserError(_NOT_WHOLE)


def _check_method(entry: zipfile.ZipInfo) -> None:
    if entry.flag_bits & _HAS_PASSWORD:
        raise UserError("the zip has a password; make it again without one")
    if entry.compress_type not in _BOUNDED_METHODS:
        raise UserError(f"{quoted(entry.filename)} in the zip is packed in an unusual way; choose Deflate")


def _folders_of(files: Sequence[NameParts]) -> dict[NameParts, set[str]]:
    """The names in the mod's folder and in those just inside it. The game looks no deeper."""
    folders: dict[NameParts, set[str]] = defaultdict(set)
    for parts in files:
        for depth, name in enumerate(parts[:3]):
            folders[parts[:depth]].add(name)
    return dict(folders)
