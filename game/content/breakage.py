"""Finds the files of mods that are sound in themselves, but stop something of the game's own from working."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from components.errors import UserError
from game.common import paths
from game.common.tasks import Report, ignore_progress
from game.content.catalogue import Content, default_map
from game.content.kinds import KINDS
from game.content.mods import Source, sources_in, spec_sources_in
from game.content.problems import ContentError, Place, Problem, briefly, in_order_of_mending, quoted

MAX_CULPRITS = 5  # finding each reads the mods several times
PRACTICE_MODE = "dm"  # quick play, free practice and the tutorial use it, on any map


class ContentUse(NamedTuple):
    """A use of the game's own content, which raises a UserError if it no longer works."""

    what: str
    run: Callable[[Content], object]

    def fault_in(self, content: Content) -> str:
        try:
            self.run(content)
        except ContentError as error:
            return briefly(in_order_of_mending(error.problems)[0])
        except UserError as error:
            return str(error)
        return ""


def breakages(content: Content, report: Report = ignore_progress) -> dict[Source, Problem]:
    """At most one file of each mod: the first that, added to those loaded before it, makes some use fail."""
    search = _CulpritSearch(content, report)
    if search.files:
        for use in _uses():
            report(0)
            if use.fault_in(content):
                search.find_culprits(use)
    return search.culprits


class _CulpritSearch:
    """Tries a use with only the first so many of the mods' files. A mod that has been blamed is left out."""

    def __init__(self, content: Content, report: Report) -> None:
        self.files = [source for mod in content.library.mods for source in spec_sources_in(mod)]
        self.culprits: dict[Source, Problem] = {}
        self._content = content
        self._report = report

    def find_culprits(self, use: ContentUse) -> None:
        while len(self.culprits) < MAX_CULPRITS and self._fails_because_of_mods(use):
            index = bisect_left(range(len(self.files)), True, key=lambda last: bool(self._fault(use, last + 1)))
            culprit = self.files[index]
            text = f"this breaks the game's own {use.what}: {self._fault(use, index + 1)}"
            self.culprits[culprit] = Problem(Place(str(culprit.path)), text)

    def _fails_because_of_mods(self, use: ContentUse) -> bool:
        return bool(self._fault(use, files_kept=len(self.files))) and not self._fault(use, files_kept=0)

    def _fault(self, use: ContentUse, files_kept: int) -> str:
        self._report(0)
        blamed_mods = {culprit.mod for culprit in self.culprits}
        left_out = {source for source in self.files if source.mod in blamed_mods}
        left_out.update(self.files[files_kept:])
        library = self._content.library.without(left_out)
        return use.fault_in(self._content.read_by(library))


def _uses() -> Iterator[ContentUse]:
    for source in spec_sources_in(paths.DATA):
        noun = KINDS[source.kind].noun
        yield ContentUse(f"{noun} {quoted(source.name)}", partial(_build, source))
    for mode in sources_in(paths.DATA, KINDS["modes"]):
        yield ContentUse(f"matches of {quoted(mode.name)}", partial(_play_mode, mode.name))
    for map in sources_in(paths.DATA, KINDS["maps"]):
        yield ContentUse(f"matches of {quoted(PRACTICE_MODE)} on {quoted(map.name)}", partial(_play_map, map.name))


def _build(source: Source, content: Content) -> None:
    content.get(source.kind, source.name)


def _play_map(name: str, content: Content) -> None:
    content.rules(name, PRACTICE_MODE)


def _play_mode(name: str, content: Content) -> None:
    content.rules(default_map(content.mode(name)), name)
