"""Looks at and reads the files of mods. A path may lead into a zip, as `castle.zip/maps/keep.yaml` does."""

import errno
import io
import logging
import os
import uuid
import zipfile
from collections.abc import Mapping
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple
from weakref import WeakValueDictionary

from components.errors import UserError
from game.common.reading import read_start
from game.common.text import printable
from game.content.zip_names import NameParts, is_visible
from game.content.zipped_mod import ZippedMod

ZIP = ".zip"

log = logging.getLogger("godash.content")

_in_memory: WeakValueDictionary[Path, ZippedMod] = WeakValueDictionary()


class HeldMod:
    """A mod that is nowhere on disk. Its `path` can be read for as long as this object lives."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as archive:
            for name, data in files.items():
                archive.writestr(zipfile.ZipInfo(name), data)
        self.path = Path(f"{uuid.uuid4().hex}{ZIP}")
        self._zipped = ZippedMod(partial(io.BytesIO, packed.getvalue()))
        _in_memory[self.path] = self._zipped


class _PlaceInZip(NamedTuple):
    zipped: ZippedMod
    name: NameParts


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ZIP and (path in _in_memory or os.path.isfile(path))  # noqa: PTH113


def zip_round(path: Path) -> Path | None:
    """The zip that the path is, or leads into."""
    if ZIP not in str(path).lower():
        return None
    return next(filter(is_zip, (path, *path.parents)), None)


def open_zip(path: Path) -> ZippedMod:
    """Raises an OSError that says what is wrong, if it cannot be used."""
    if held := _in_memory.get(path):
        return held
    status = path.stat()
    zipped = _indexed(path.absolute(), (status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino))
    if isinstance(zipped, str):
        raise OSError(errno.EIO, zipped, str(path))
    return zipped


def zip_fault(mod: Path) -> str:
    """Why none of the mod can be read, if it is a zip and that is so."""
    try:
        _place_of(mod)
    except OSError as error:
        return error.strerror or "it cannot be read"
    return ""


def is_folder(path: Path) -> bool:
    if zip_round(path.parent) is None:
        return os.path.isdir(path)  # noqa: PTH112 - Path.is_dir raises for a link to somewhere that may not be entered
    place = _place_if_readable(path)
    return place is not None and place.name in place.zipped.folders


def is_file(path: Path) -> bool:
    if zip_round(path.parent) is None:
        return path.is_file()
    place = _place_if_readable(path)
    return place is not None and place.name in place.zipped.files


def visible(folder: Path) -> list[Path]:
    """What is in a folder or a zip. Of a zip that cannot be used, nothing: `zip_fault` says why."""
    if zip_round(folder):
        place = _place_if_readable(folder)
        names = place.zipped.folders.get(place.name, ()) if place else ()
        return sorted(folder / name for name in names)
    try:
        return sorted(entry for entry in folder.iterdir() if is_visible(entry.name))
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        log.warning("%s: cannot be read: %s", folder, error.strerror)
        return []


def start_of(path: Path, size: int) -> bytes:
    place = _place_of(path)
    return place.zipped.read(place.name, size) if place and place.name else read_start(path, size)


def version_of(path: Path) -> int:
    """Differs once the file has been changed."""
    place = _place_of(path)
    if place and place.name in place.zipped.files:
        return place.zipped.files[place.name].CRC
    return path.stat().st_mtime_ns


@lru_cache(maxsize=256)
def _indexed(path: Path, _version: object) -> ZippedMod | str:
    try:
        return ZippedMod(lambda: path.open("rb"))
    except UserError as error:
        return printable(str(error))


def _place_of(path: Path) -> _PlaceInZip | None:
    outer = zip_round(path)
    return _PlaceInZip(open_zip(outer), path.parts[len(outer.parts) :]) if outer else None


def _place_if_readable(path: Path) -> _PlaceInZip | None:
    try:
        return _place_of(path)
    except OSError:
        return None
