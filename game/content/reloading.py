"""Watches the content's files, and makes a changed version ready away from the frame."""

import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from components.errors import UserError
from game.content.catalogue import Content
from game.content.file_stamps import Stamps, changed_files, stamps_of
from game.content.kinds import KINDS
from game.content.library import Library
from game.content.mod_files import zip_fault
from game.content.mods import Source
from game.content.problems import ContentError, Place, Problem
from game.content.references import Built

T = TypeVar("T")

LOOK_EVERY = 0.1  # seconds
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
        self._good: Stamps = {}  # as of the last version that worked
        self._seen: Stamps | None = None  # as of the last attempt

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
        if stamps == self._seen or not self._has_settled(stamps):
            return
        self._seen = stamps
        try:
            offer = self._rebuild(changed_files(self._good, stamps))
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
        loaded_at = self._content.loaded_at
        self._good = {file: stamp for file, stamp in self._stamps().items() if stamp.written_at <= loaded_at}
        self._seen = self._good

    def _has_settled(self, stamps: Stamps) -> bool:
        closed_meanwhile = self._closed.wait(SETTLE)
        return not closed_meanwhile and stamps == self._stamps()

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
        _build_files(content.library, changed)
        prepared = self._use(content)
        # A valid file can break another that builds on it. One that was broken all along holds nothing up.
        for source, failure in content.library.skipped.items():
            came_in_a_zip = source.mod in changed and source not in self._content.library.skipped
            if self._used_to_work(source) or came_in_a_zip:
                raise failure
        return Reloaded(content, prepared, changed)

    def _used_to_work(self, source: Source) -> bool:
        return isinstance(self._content.library.outcomes.get(source), Built)

    def _stamps(self) -> Stamps:
        return stamps_of(self._content.library.folders, self._loose)


def _build_files(library: Library, files: tuple[Path, ...]) -> None:
    """Raises if any is broken, even one that the library could do without."""
    changed_mods = [mod for mod in library.mods if mod in files]
    problems = [Problem(Place(str(mod)), fault) for mod in changed_mods if (fault := zip_fault(mod))]
    for source in _sources_at(library, files):
        try:
            library.build(source)
        except ContentError as error:
            problems += error.problems
    if problems:
        raise ContentError(problems)


def _sources_at(library: Library, files: tuple[Path, ...]) -> Iterator[Source]:
    kinds = {file.parent.name.lower() for file in files} & KINDS.keys()
    for kind in {*kinds, "maps"}:  # a lone map is in no kind's folder
        for versions in library.sources(kind).values():
            yield from (source for source in versions if source.path in files)
