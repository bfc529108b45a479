"""Finds things by name among the mods, and builds each file at most once, when it is first asked for."""

import os
from collections.abc import Container, Sequence
from pathlib import Path

from components.errors import UserError
from components.suggestions import suggestion
from game.common.text import printable
from game.content.building import SpecBuilder
from game.content.inheritance import link_between
from game.content.kinds import KINDS, YAML
from game.content.mod_files import log
from game.content.mods import Source, sources_in
from game.content.problems import ContentError, Place, Problem, quoted, refusal
from game.content.references import Built, Chain
from game.content.spelling import as_name

SourcesByName = dict[str, list[Source]]


class _ExtendsCycle(Exception):
    """Unwinds the building of files that wait for each other, as far as the first of them."""

    def __init__(self, members: Chain) -> None:
        self.members = members


class Library:
    """`folders` are the game's data and then the mods. Later ones win."""

    def __init__(self, folders: Sequence[Path], quiet: bool = False) -> None:
        self.folders = tuple(folders)
        self.quiet = quiet
        self.skipped: dict[Source, ContentError] = {}  # broken files that were done without
        self.outcomes: dict[Source, Built | ContentError] = {}
        self._sources_by_kind: dict[str, SourcesByName] = {}

    @property
    def mods(self) -> tuple[Path, ...]:
        """The folders after the game's own data."""
        return self.folders[1:]

    def sources(self, kind: str) -> SourcesByName:
        """For each name its files, the earliest mod's first."""
        if kind not in self._sources_by_kind:
            self._sources_by_kind[kind] = self._list_sources(kind)
        return self._sources_by_kind[kind]

    def without(self, left_out: Container[Source]) -> "Library":
        """As if those files were not there."""
        other = Library(self.folders, quiet=True)
        for kind in KINDS:
            other._sources_by_kind[kind] = _leaving_out(self.sources(kind), left_out)
        return other

    def find(self, kind: str, name_or_path: str | Path) -> Built:
        if _is_path(name_or_path):
            return self.build(self.source_at(kind, Path(name_or_path)))
        return self.named(kind, str(name_or_path))

    def source_at(self, kind: str, path: Path) -> Source:
        """The mods' own entry for a file, or else one that belongs to no mod."""
        loose = Source(kind, path, mod=None)
        for namesake in self.sources(kind).get(loose.name, []):
            if os.path.realpath(namesake.path) == os.path.realpath(path):
                return namesake
        return loose

    def named(self, kind: str, name: str, chain: Chain = (), before: Source | None = None) -> Built:
        """The last mod's version that works. A file that extends its own name asks for the one `before` it."""
        broken: dict[Source, ContentError] = {}
        for source in reversed(self.versions(kind, name, before)):
            try:
                built = self.build(source, chain)
            except ContentError as error:
                broken[source] = error
                continue
            for passed_over, failure in broken.items():
                self._skip(passed_over, failure)
            return built
        raise ContentError(problem for error in broken.values() for problem in error.problems)

    def versions(self, kind: str, name: str, before: Source | None = None) -> list[Source]:
        """The files of a name, the earliest mod's first. With none, raises a UserError."""
        versions = self.sources(kind).get(as_name(name), [])
        if before in versions:
            versions = versions[: versions.index(before)]
        if not versions:
            raise self._unknown_name(kind, name, before)
        return versions

    def working(self, kind: str) -> dict[str, Built]:
        """Everything of a kind that is not broken, by name."""
        found = {}
        for name, versions in sorted(self.sources(kind).items()):
            try:
                found[name] = self.named(kind, name)
            except ContentError as error:
                self._skip(versions[-1], error)
        return found

    def problems(self) -> list[Problem]:
        """Why files have been left out so far."""
        errors = list(self.skipped.values())  # a copy, since another thread may be adding to them
        problems = [problem for error in errors for problem in error.problems]
        return list(dict.fromkeys(problems))

    def build(self, source: Source, chain: Chain = ()) -> Built:
        """`chain` holds the files that are waiting for this one."""
        if source in chain:
            raise _ExtendsCycle(chain[chain.index(source) :])
        while source not in self.outcomes:  # again after a cycle that another file was blamed for
            self._try_building(source, chain)
        outcome = self.outcomes[source]
        if isinstance(outcome, ContentError):
            raise ContentError(outcome.problems)
        return outcome

    def _try_building(self, source: Source, chain: Chain) -> None:
        try:
            self.outcomes[source] = SpecBuilder(self, source, (*chain, source)).build()
        except ContentError as error:
            self.outcomes[source] = error
        except OSError as error:
            self.outcomes[source] = refusal(Place(str(source.path)), f"cannot be read: {error.strerror}")
        except _ExtendsCycle as cycle:
            if cycle.members[0] != source:
                raise
            self._blame_for_cycle(cycle.members)

    def _blame_for_cycle(self, cycle: Chain) -> None:
        """The game's own files are blamed only if no mod has a part in it."""
        users_files = [member for member in cycle if not member.is_built_in]
        for source in users_files or cycle:
            start = cycle.index(source)
            round_trip = cycle[start:] + cycle[: start + 1]
            names = " -> ".join(member.name for member in round_trip)
            key, place = link_between(source, round_trip[1])
            cure = "make one of them extend something else" if key == "extends" else "remove it from one of them"
            self.outcomes[source] = refusal(place, f"{quoted(key)} goes round in a cycle ({names}); {cure}")

    def _list_sources(self, kind: str) -> SourcesByName:
        found: SourcesByName = {}
        for folder in self.folders:
            for source in sources_in(folder, KINDS[kind]):
                found.setdefault(source.name, []).append(source)
        return found

    def _unknown_name(self, kind: str, name: str, before: Source | None) -> UserError:
        others = set(self.sources(kind))
        noun = KINDS[kind].noun
        if before:
            others.discard(before.name)
            noun = f"earlier {noun}"
        cure = suggestion(name, others, without_choices=f"add it to {kind}/")
        return UserError(printable(f"there is no {noun} named {quoted(name)}; {cure}"))

    def _skip(self, source: Source, error: ContentError) -> None:
        if source not in self.skipped and not self.quiet:
            log.warning("%s\n%s is left out until that is mended.", error, printable(str(source.path)))
        self.skipped[source] = error


def _is_path(name_or_path: str | Path) -> bool:
    if isinstance(name_or_path, Path):
        return True
    return name_or_path.lower().endswith(YAML) or "/" in name_or_path or os.sep in name_or_path


def _leaving_out(sources: SourcesByName, left_out: Container[Source]) -> SourcesByName:
    remaining = {}
    for name, versions in sources.items():
        kept = [source for source in versions if source not in left_out]
        if kept:
            remaining[name] = kept
    return remaining
