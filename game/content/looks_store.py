"""Keeps what servers have sent, apart from the player's mods. A file is named by its digest, never by a server."""

import os
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path

from components.errors import UserError
from game.common import paths
from game.common.clearing import Allowance, clear_oldest, named_by_game
from game.common.files import write_atomically
from game.common.reading import MEBIBYTE, read_start
from game.common.tasks import Report, ignore_progress
from game.content.assets import asset_bytes
from game.content.catalogue import Content
from game.content.looks import LookFile, Looks

STORE = Allowance(files=2000, size=256 * MEBIBYTE)


def store_folder() -> Path:
    return paths.cache() / "downloads"


def already_here(listing: Iterable[LookFile], content: Content, report: Report = ignore_progress) -> dict[str, bytes]:
    """By name: those that the player's own mods or the store have, byte for byte."""
    found = {}
    for file in listing:
        report(0)
        for place in (partial(_own, content=content), _stored):
            with suppress(UserError, OSError):
                data = place(file)
                if file.matches(data):
                    found[file.name] = data
                    break
    return found


def keep(looks: Looks, report: Report = ignore_progress) -> None:
    """Those longest unused make room. A cache that cannot be written only means fetching them again."""
    try:
        with suppress(OSError):
            for file in looks.listing:
                report(0)
                if not _is_stored(file):
                    write_atomically(store_folder() / file.digest, looks.files[file.name])
    finally:
        clear_oldest(sorted(named_by_game(store_folder(), "[0-9a-f]{64}"), key=_last_used), STORE)


def _own(file: LookFile, content: Content) -> bytes:
    kind, _, name = file.name.partition("/")
    stem, _, _ = name.rpartition(".")
    versions = content.library.sources(kind).get(stem)
    return asset_bytes(versions[-1].path) if versions else b""


def _stored(file: LookFile) -> bytes:
    path = store_folder() / file.digest
    data = read_start(path, file.size)
    with suppress(OSError):
        os.utime(path)
    return data


def _is_stored(file: LookFile) -> bool:
    with suppress(OSError):
        return file.matches(_stored(file))
    return False


def _last_used(path: Path) -> int:
    with suppress(OSError):  # another copy of the game may have cleared it
        return path.stat().st_mtime_ns
    return 0
