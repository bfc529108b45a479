"""Watches the content's files, and makes a changed version ready away from the frame."""

import os
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from components.errors import UserError
from game.content.catalogue import Content
from game.content.kinds import KINDS
from game.content.mods import Source, choices_file, mods_folder
from game.content.problems import ContentError

T = TypeVar("T")
Stamps = dict[str, tuple[int, int]]  # for each file, when it was written and its size

LOOK_EVERY = 0.1
SETTLE = 0.03  # a save is often several writes


@dataclass(frozen=True)
class Reloaded(Generic[T]):
    content: Content
    prepared: T
    files: tuple[Path, ...]  # those that changed


class Reloader(Generic[T]):
    """`prepare` builds all that the match needs from fresh content. It runs in a thread, so it must not touch esper.

    While a changed file is broken nothing is offered, and `error` says why.
    """

    def __init__(self, content: Content, prepare: Callable[[Content], T]) -> None:
        self.error: UserError | None = None
        self._content = content
        self._prepare = prepare
        self._offer: Reloaded[T] | Exception | None = None
        self._lock = threading.Lock()
        self._closed = threading.Event()
        self._loose: set[Path] = set()  # files given by their paths
        self._good: Stamps = {}
        self._seen: Stamps | None = None

    def start(self) -> None:
        threading.Thread(target=self._watch, name="reloader", daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    @property
    def closed(self) -> bool:
        return self._closed.is_set()

    def take(self) -> Reloaded[T] | None:
        """The newest version, once. An unexpected error in the thread is raised here."""
        with self._lock:
            offer = self._offer
            self._offer = None
        if isinstance(offer, Exception):
            raise offer
        return offer

    def look(self) -> None:
        """Rebuilds if anything has changed since the last look, and has stopped changing."""
        if self._seen is None:
            self._begin()
        stamps = self._stamps()
        if stamps == self._seen or self._closed.wait(SETTLE) or stamps != self._stamps():
            return
        self._seen = stamps
        changed = tuple(Path(file) for file in sorted({file for file, _ in stamps.items() ^ self._good.items()}))
        try:
            offer = self._rebuild(changed)
        except UserError as error:
            self.error = error
            return
        self._content = offer.content
        self._good = stamps
        self.error = None
        with self._lock:
            self._offer = offer

    def _begin(self) -> None:
        """Learns which files the match uses. One saved since the content was loaded counts as changed already."""
        self._seen = {}
        with suppress(UserError):
            self._use(self._content)
        self._good = {file: stamp for file, stamp in self._stamps().items() if stamp[0] <= self._content.loaded_at}
        self._seen = self._good

    def _use(self, content: Content) -> T:
        try:
            return self._prepare(content)
        finally:
            self._loose |= {source.path for source in list(content.library.outcomes) if source.mod is None}

    def _watch(self) -> None:
        while not self._closed.wait(LOOK_EVERY):
            try:
                self.look()
            except Exception as error:
                with self._lock:
                    self._offer = error

    def _rebuild(self, changed: tuple[Path, ...]) -> Reloaded[T]:
        content = self._content.reloaded()
        library = content.library
        problems = []
        for kind in {file.parent.name.lower() for file in changed} & KINDS.keys():
            for source in (each for versions in library.sources(kind).values() for each in versions):
                if source.path in changed:
                    try:
                        library.build(source)
                    except ContentError as error:
                        problems += error.problems
        if problems:
            raise ContentError(problems)
        prepared = self._use(content)
        # A valid file can break another that builds on it. One that was broken all along holds nothing up.
        for source, failure in library.skipped.items():
            if self._used_to_work(source):
                raise failure
        return Reloaded(content, prepared, changed)

    def _used_to_work(self, source: Source) -> bool:
        return not isinstance(self._content.library.outcomes.get(source), ContentError | None)

    def _stamps(self) -> Stamps:
        mods = {*map(str, self._content.library.folders), *(entry.path for entry in _entries(mods_folder()))}
        folders = [entry.path for mod in mods for entry in _entries(mod) if entry.name.lower() in KINDS]
        files = [entry.path for folder in folders for entry in _entries(folder) if _is_content(entry.name)]
        stamps = {}
        for file in (*files, *map(str, self._loose), str(choices_file())):
            try:
                status = os.stat(file)  # noqa: PTH116 - making a Path of each costs more than the call
            except OSError:
                continue
            stamps[file] = status.st_mtime_ns, status.st_size
        return stamps


_SUFFIXES = tuple({suffix for kind in KINDS.values() for suffix in kind.suffixes})


def _is_content(name: str) -> bool:
    return name.lower().endswith(_SUFFIXES) and not name.startswith(".")


def _entries(folder: Path | str) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return list(entries)
    except OSError:
        return []
