"""Finds every problem in files and mod folders at once."""

import os
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path

from components.errors import UserError
from components.specs.mode import ModeSpec
from game.common.tasks import Report, ignore_progress
from game.content.breakage import breakages
from game.content.catalogue import Content
from game.content.kind_guessing import kind_by_contents, kind_by_folder
from game.content.kinds import KINDS, YAML
from game.content.map_file import place_of_tile
from game.content.mod_checks import manifest_problems, why_unusable
from game.content.mod_files import is_file, is_folder, visible
from game.content.mods import Source, choices_problems, installed_as, is_mod, sources_in
from game.content.needs import ModNeeds
from game.content.problems import ContentError, Place, Problem
from game.content.references import Built
from game.content.strays import strays
from game.content.zip_names import MANIFEST
from systems.phrases.plugins import load_plugins

_KINDS_SHOWN = 3


class Checker:
    """Collects problems, and the files that are sound enough to be tried with bots.

    `kind` is the folder that files given by their paths belong in, if it is not to be guessed.
    """

    def __init__(self, mods: Sequence[Path] = (), kind: str = "", report: Report = ignore_progress) -> None:
        self.problems: dict[Problem, None] = {}  # a set that keeps its order
        self.files: set[Path] = set()
        self.sound: dict[Source, Content] = {}  # the files with no error, each with what it is played with
        self._mods = tuple(mods)
        self._offered: list[Path] = []  # mods that are checked together, and so may meet each other's needs
        self._kind = kind
        self._report = report
        self._contents: dict[tuple[Path, ...], Content] = {}
        self._breakages: dict[Content, dict[Source, Problem]] = {}

    @property
    def maps(self) -> dict[Source, Content]:
        return {source: content for source, content in self.sound.items() if source.kind == "maps"}

    def check_all(self) -> None:
        self._add(installation_problems())
        for folder in self.content_with(None).library.folders:
            self.check_mod(folder)

    def check(self, *given: Path) -> None:
        """Each is a mod, a mod's name, a folder of mods, a folder of files, or one file."""
        paths = [_located(path) for path in given]
        self._offered += filter(is_mod, paths)
        for path in paths:
            if is_mod(path):
                self.check_mod(path)
            elif is_folder(path):
                self._check_folder(path)
            else:
                self._check_file(path)

    def check_mod(self, folder: Path) -> None:
        content = self.content_with(folder)
        if problems := why_unusable(folder, content.library):
            self._add(problems)
            return
        self._add(manifest_problems(self.as_loaded(folder), content.library))
        self._add(strays(folder))
        for kind in KINDS.values():
            for source in sources_in(folder, kind):
                self._build(content, content.library.source_at(kind.folder, source.path))

    def try_maps(self) -> None:
        """Works out the routes on each map found so far. The kernels free the GIL, so threads use every core."""
        pool = ThreadPoolExecutor(os.cpu_count())
        try:
            for warnings in pool.map(_map_warnings, self.maps.keys(), self.maps.values()):
                self._add(warnings)
        finally:
            pool.shutdown(wait=False, cancel_futures=True)  # Ctrl+C must not wait for a large map

    def _add(self, problems: Iterable[Problem]) -> None:
        self.problems.update(dict.fromkeys(problems))

    def _check_folder(self, folder: Path) -> None:
        entries = [entry for entry in visible(folder) if _is_checkable(entry, folder) or is_mod(entry)]
        self._offered += filter(is_mod, entries)
        for entry in entries:
            if is_mod(entry):
                self.check_mod(entry)
            else:
                self._check_file(entry)
        if not entries:
            examples = ", ".join(list(KINDS)[:_KINDS_SHOWN])
            text = f"nothing here can be checked; a mod holds folders such as {examples}"
            self._add([Problem(Place(str(folder)), text)])

    def _check_file(self, path: Path) -> None:
        kind = kind_by_folder(path)
        if not kind and path.name.lower() == MANIFEST and is_file(path):
            self.check_mod(path.parent)
            return
        content = self.content_with(_mod_of(path) if kind else None)
        try:
            folder = self._kind or (kind or kind_by_contents(path, content.library)).folder
        except ContentError as error:
            self.files.add(path)
            self._add(error.problems)
            return
        self._build(content, content.library.source_at(folder, path))

    def _build(self, content: Content, source: Source) -> None:
        self._report(0)
        self.files.add(source.path)
        try:
            built = content.library.build(source)
        except ContentError as error:
            self._add(self._harm_from_other_mods(content, source) or error.problems)
            return
        self._add(built.warnings)
        self.sound[source] = content
        if source.mod and source in self._breakages_in(content):
            self._add([self._breakages_in(content)[source]])
        else:
            self._add(_lint(built, content))

    def _harm_from_other_mods(self, content: Content, source: Source) -> list[Problem]:
        """For a broken file that would work but for mods that break the game's own."""
        culprits = [culprit for culprit in self._breakages_in(content) if culprit.mod != source.mod]
        if not culprits:
            return []
        try:
            content.library.without(culprits).build(source)
        except ContentError:
            return []
        names = " or ".join(str(culprit.path) for culprit in culprits)
        text = f"this builds on something that {names} breaks; mend that first"
        return [Problem(Place(str(source.path)), text, knock_on=True)]

    def _breakages_in(self, content: Content) -> dict[Source, Problem]:
        if content not in self._breakages:
            self._breakages[content] = breakages(content, self._report)
        return self._breakages[content]

    @cached_property
    def _folders_on(self) -> set[Path]:
        return {folder.resolve() for folder in self.content_with(None).library.folders}

    def content_with(self, mod: Path | None) -> Content:
        """What a mod is played with. One that is already on keeps its place in the order."""
        mods = self._mods
        if mod and mod.resolve() not in self._folders_on:
            on = self.content_with(None).library.mods
            offered = [other for other in self._offered if other.resolve() not in self._folders_on]
            needed = ModNeeds([*on, *offered, mod]).all_needed_by(mod)
            mods = (*mods, *(other for other in offered if other in needed), mod)
        if mods not in self._contents:
            self._contents[mods] = Content(mods, quiet=True)
        return self._contents[mods]

    def as_loaded(self, mod: Path) -> Path:
        """The path by which that content knows the mod."""
        return next(other for other in self.content_with(mod).library.folders if other.resolve() == mod.resolve())


def installation_problems() -> list[Problem]:
    """Those that belong to no mod: in the list of mods, and in plug-ins."""
    plugins = [Problem(Place(module), text) for module, text in load_plugins().items()]
    return choices_problems() + plugins


def _lint(built: Built, content: Content) -> list[Problem]:
    from game.content.lint import warnings_for  # all of the bots' code, which the menu need not wait for

    return warnings_for(built, content.library)


def _map_warnings(source: Source, content: Content) -> list[Problem]:
    # These load numba, which other files have no need of.
    from game.common.graphs import graph_for
    from game.content.map_advice import advice

    built = content.library.build(source)
    tiles = built.node.value["tiles"]
    try:
        rules = content.rules(built.spec, ModeSpec())
    except ContentError as error:
        return error.problems
    except UserError as error:
        return [Problem(tiles.label, str(error))]
    faults = advice(graph_for(rules), rules)
    return [Problem(place_of_tile(tiles, fault.tile), fault.text, warning=True) for fault in faults]


def _located(path: Path) -> Path:
    if path.exists() or is_file(path) or is_folder(path):
        return path
    return installed_as(str(path)) or path


def _mod_of(file: Path) -> Path:
    """For a file in the folder of its kind. The path stays as it was given, if that shows enough."""
    if file.parent.name.lower() not in KINDS:
        file = Path(os.path.abspath(file))  # noqa: PTH100 - Path.resolve would follow links
    return file.parent.parent


def _is_checkable(path: Path, folder: Path) -> bool:
    kind = KINDS.get(folder.resolve().name.lower())
    suffixes = kind.suffixes if kind else YAML
    return path.suffix.lower() in suffixes
