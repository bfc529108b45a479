"""Finds things by name among the mods, and builds each file at most once, when it is first asked for."""

import os
from collections.abc import Container, Sequence
from pathlib import Path

from components.errors import UserError
from game.common import paths
from game.common.text import printable
from game.content.building import Built, SpecBuilder
from game.content.conform import as_name
from game.content.kinds import KINDS, YAML
from game.content.mods import Source, log, sources_in
from game.content.problems import ContentError, Place, Problem, quoted, refusal, suggestion

MAX_CHAIN = 50

Trail = tuple[Source, ...]  # the files whose building led here


class _Cycle(Exception):
    def __init__(self, members: Trail) -> None:
        self.members = members


class Library:
    def __init__(self, folders: Sequence[Path], quiet: bool = False) -> None:
        self.folders = tuple(folders)
        self.quiet = quiet
        self.skipped: dict[Source, ContentError] = {}  # broken files that were done without
        self.outcomes: dict[Source, Built | ContentError] = {}
        self._index: dict[str, dict[str, list[Source]]] = {}

    def sources(self, kind: str) -> dict[str, list[Source]]:
        """For each name its files, the earliest mod's first."""
        if kind not in self._index:
            index: dict[str, list[Source]] = {}
            for folder in self.folders:
                for source in sources_in(folder, KINDS[kind]):
                    index.setdefault(source.name, []).append(source)
            self._index[kind] = index
        return self._index[kind]

    def without(self, left_out: Container[Source]) -> "Library":
        """As if those files were not there."""
        other = Library(self.folders, quiet=True)
        for kind in KINDS:
            kept = {name: [it for it in files if it not in left_out] for name, files in self.sources(kind).items()}
            other._index[kind] = {name: files for name, files in kept.items() if files}
        return other

    def find(self, kind: str, name_or_path: str | Path) -> Built:
        text = str(name_or_path)
        if isinstance(name_or_path, Path) or text.lower().endswith(YAML) or "/" in text or os.sep in text:
            return self.build(self.source_at(kind, Path(text)))
        return self.named(kind, text)

    def source_at(self, kind: str, path: Path) -> Source:
        loose = Source(kind, path, None)
        namesakes = self.sources(kind).get(loose.name, [])
        return next((each for each in namesakes if os.path.realpath(each.path) == os.path.realpath(path)), loose)

    def named(self, kind: str, name: str, trail: Trail = (), before: Source | None = None) -> Built:
        """The last mod's version that works. A file that extends its own name asks for the one `before` it."""
        broken = {}
        for source in reversed(self.versions(kind, name, before)):
            try:
                built = self.build(source, trail)
            except ContentError as error:
                broken[source] = error
            else:
                for failure in broken.items():
                    self.skip(*failure)
                return built
        raise ContentError(problem for error in broken.values() for problem in error.problems)

    def versions(self, kind: str, name: str, before: Source | None = None) -> list[Source]:
        versions = self.sources(kind).get(as_name(name), [])
        if before in versions:
            versions = versions[: versions.index(before)]
        if not versions:
            others = [other for other in self.sources(kind) if not before or other != before.name]
            cure = suggestion(name, others) if others else f"add it to {kind}/"
            earlier = "earlier " if before else ""
            raise UserError(printable(f"there is no {earlier}{KINDS[kind].noun} named {quoted(name)}; {cure}"))
        return versions

    def working(self, kind: str) -> dict[str, Built]:
        """Everything of a kind that is not broken, by name."""
        found = {}
        for name, versions in sorted(self.sources(kind).items()):
            try:
                found[name] = self.named(kind, name)
            except ContentError as error:
                self.skip(versions[-1], error)
        return found

    def skip(self, source: Source, error: ContentError) -> None:
        if source not in self.skipped and not self.quiet:
            log.warning("%s\n%s is left out until that is mended.", error, printable(str(source.path)))
        self.skipped[source] = error

    def problems(self, within: Path | None = None) -> list[Problem]:
        """Why files have been left out so far, in one mod or in all."""
        errors = [error for source, error in list(self.skipped.items()) if within in (None, source.mod)]
        return list(dict.fromkeys(problem for error in errors for problem in error.problems))

    def build(self, source: Source, trail: Trail = ()) -> Built:
        if source in trail:
            raise _Cycle(trail[trail.index(source) :])
        while source not in self.outcomes:
            try:
                self.outcomes[source] = SpecBuilder(self, source, (*trail, source), len(trail) >= MAX_CHAIN).build()
            except ContentError as error:
                self.outcomes[source] = error
            except OSError as error:
                self.outcomes[source] = refusal(Place(str(source.path)), f"cannot be read: {error.strerror}")
            except _Cycle as cycle:
                if cycle.members[0] != source:
                    raise
                self._break(cycle.members)
        outcome = self.outcomes[source]
        if isinstance(outcome, ContentError):
            raise ContentError(outcome.problems)
        return outcome

    def _break(self, cycle: Trail) -> None:
        """The game's own files are blamed only if no mod has a part in the circle."""
        for source in [member for member in cycle if member.mod != paths.DATA] or cycle:
            start = cycle.index(source)
            circle = " -> ".join(member.name for member in (*cycle[start:], *cycle[: start + 1]))
            place = SpecBuilder(self, source, ()).place_of_extends()
            text = f"`extends` goes round in a cycle ({circle}); make one of them extend something else"
            self.outcomes[source] = ContentError([Problem(place, text)])
