"""Unsaved work, kept in the user's folder until it is saved or thrown away.

Each keeping has a file of its own, so that of two windows on one map neither can replace the other's work.
"""

import glob
import hashlib
import json
import os
import uuid
from contextlib import suppress
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, model_validator

from components.errors import UserError
from components.specs.map import MapSpec
from game.common import paths
from game.common.files import write_atomically
from systems.layout import symbol_grid

_STEM_LETTERS = 40
_DIGEST_LETTERS = 12


class UnsavedWork(BaseModel):
    format: Literal[1] = 1
    path: Path  # where the map is to be saved
    disk: str  # the fingerprint of what was there when the work began
    map: MapSpec

    @model_validator(mode="after")
    def _can_be_opened(self) -> Self:
        if "\0" in str(self.path) or not symbol_grid(self.map.tiles).size:
            raise ValueError("no map")
        return self


def fingerprint(raw: bytes | None) -> str:
    return "" if raw is None else hashlib.sha256(raw).hexdigest()


def folder() -> Path:
    return paths.home() / "unsaved"


def file_for(path: Path) -> Path:
    """The names of all the files of work on this map begin as this one does."""
    digest = fingerprint(os.fsencode(path.resolve()))
    return folder() / f"{path.stem[:_STEM_LETTERS]}-{digest[:_DIGEST_LETTERS]}.json"


def keep(work: UnsavedWork) -> Path:
    """By Python's own JSON, which unlike pydantic's can hold a path that is not Unicode."""
    file = file_for(work.path)
    file = file.with_stem(f"{file.stem}-{uuid.uuid4().hex[:8]}")
    values = work.model_dump(exclude={"map": {"tuning"}})
    write_atomically(file, json.dumps(values, indent=1, default=str))
    return file


def latest(path: Path) -> tuple[Path, UnsavedWork] | None:
    """The newest work on a map, and its file. Any older work comes back once that is saved or thrown away."""
    times = {}
    for file in folder().glob(f"{glob.escape(file_for(path).stem)}*.json"):
        with suppress(FileNotFoundError):
            times[file] = file.stat().st_mtime_ns
    newest_first = sorted(times, key=lambda file: times[file], reverse=True)
    for file in newest_first:
        if work := read(file):
            return file, work
    return None


def read(file: Path) -> UnsavedWork | None:
    """A file that cannot be understood is renamed, and so kept for mending."""
    try:
        return UnsavedWork.model_validate(json.loads(file.read_bytes()))
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (ValueError, RecursionError, UserError):
        file.replace(file.with_suffix(".damaged"))
        return None


def all_unsaved() -> list[UnsavedWork]:
    found = map(read, sorted(folder().glob("*.json")))
    return [work for work in found if work]
