"""When each of the content's files was last written. This is asked ten times a second, so it makes no Path objects."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.content.kinds import KINDS, YAML
from game.content.mod_files import ZIP
from game.content.mods import choices_file, mods_folder
from game.content.zip_names import MANIFEST

_SUFFIXES = tuple({suffix for kind in KINDS.values() for suffix in kind.suffixes})
_MODS_OF_ONE_FILE = (ZIP, *YAML)


class FileStamp(NamedTuple):
    written_at: int  # nanoseconds
    size: int


Stamps = dict[str, FileStamp]  # by path


def stamps_of(folders: Iterable[Path], loose_files: Iterable[Path]) -> Stamps:
    """Also those of every installed mod, and of the list that switches them on."""
    mods = {str(folder) for folder in folders}
    mods.update(entry.path for entry in _entries(mods_folder()))
    files = [file for mod in mods for file in _content_files(mod)]
    files.extend(mod for mod in mods if mod.lower().endswith(_MODS_OF_ONE_FILE))
    files.extend(map(str, loose_files))
    files.append(str(choices_file()))
    stamps = {}
    for file in files:
        with suppress(OSError):
            status = os.stat(file)  # noqa: PTH116
            stamps[file] = FileStamp(status.st_mtime_ns, status.st_size)
    return stamps


def changed_files(before: Stamps, after: Stamps) -> tuple[Path, ...]:
    """Those written, added or deleted."""
    files = sorted(before.keys() | after.keys())
    return tuple(Path(file) for file in files if before.get(file) != after.get(file))


def _content_files(mod: str) -> list[str]:
    inside = _entries(mod)
    folders = [entry.path for entry in inside if entry.name.lower() in KINDS]
    files = [entry.path for folder in folders for entry in _entries(folder) if _is_content(entry.name)]
    return files + [entry.path for entry in inside if entry.name.lower() == MANIFEST]


def _is_content(name: str) -> bool:
    return name.lower().endswith(_SUFFIXES) and not name.startswith(".")


def _entries(folder: Path | str) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return list(entries)
    except OSError:
        return []
