"""Finds every problem in files and mod folders at once."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path

from components.errors import UserError
from components.specs.mode import ModeSpec
from game.common.tasks import Report, unheard
from game.content.breakage import breakages
from game.content.catalogue import Content
from game.content.conform import as_key, as_name
from game.content.kinds import KINDS, YAML, Kind
from game.content.library import Library
from game.content.map_advice import advice
from game.content.map_checks import place_of_cell
from game.content.mods import Source, choices_problems, is_folder, mods_folder, sources_in, visible
from game.content.problems import ContentError, Place, Problem, quoted, refusal, suggestion
from game.content.reader import read_file
from game.content.shapes import shape_of
from systems.ai.plugins import load_plugins

NOTES = (".md", ".txt", ".rst", "")  # a mod may explain itself


class Checker:
    """Collects problems, and the maps that are sound enough to be tried with bots."""

    def __init__(self, mods: Sequence[Path] = (), kind: str = "", report: Report = unheard) -> None:
        self.mods = tuple(mods)
        self.kind = kind
        self.problems: dict[Problem, None] = {}
        self.files: set[Path] = set()
        self.maps: dict[Source, Content] = {}
        self._contents: dict[tuple[Path, ...], Content] = {}
        self._breakages: dict[Content, dict[Source, Problem]] = {}
        self._report = report

    def check_all(self) -> None:
        self.problems |= dict.fromkeys(installation_problems())
        for folder in self._content(None).library.folders:
            self.check_mod(folder)

    def check(self, path: Path) -> None:
        """A mod, a folder of mods, a folder of files, or one file."""
        if not path.exists() and (mods_folder() / path).is_dir():
            path = mods_folder() / path
        if not path.is_dir():
            self.check_file(path)
        elif is_mod(path):
            self.check_mod(path)
        elif inner := [entry for entry in visible(path) if _is_checkable(entry, path) or is_mod(entry)]:
            for entry in inner:
                self.check_mod(entry) if is_mod(entry) else self.check_file(entry)
        else:
            text = f"nothing here can be checked; a mod holds folders such as {', '.join(list(KINDS)[:3])}"
            self.problems[Problem(Place(str(path)), text)] = None

    def check_mod(self, folder: Path) -> None:
        content = self._content(folder)
        self.problems |= dict.fromkeys(strays(folder))
        for kind in KINDS.values():
            for source in sources_in(folder, kind):
                self._build(content, content.library.source_at(kind.folder, source.path))

    def check_file(self, path: Path) -> None:
        kind = _kind_by_folder(path)
        content = self._content(_mod_of(path) if kind else None)
        try:
            folder = self.kind or (kind or _kind_by_contents(path, content.library)).folder
        except ContentError as error:
            self.files.add(path)
            self.problems |= dict.fromkeys(error.problems)
        else:
            self._build(content, content.library.source_at(folder, path))

    def try_maps(self) -> None:
        """Works out the routes on each map found so far. The kernels free the GIL, so threads use every core."""
        pool = ThreadPoolExecutor(os.cpu_count())
        try:
            for found in pool.map(_map_warnings, self.maps.keys(), self.maps.values()):
                self.problems |= dict.fromkeys(found)
        finally:
            pool.shutdown(wait=False, cancel_futures=True)  # Ctrl+C must not wait for a large map

    def _build(self, content: Content, source: Source) -> None:
        self._report(0)
        self.files.add(source.path)
        try:
            self.problems |= dict.fromkeys(content.library.build(source).warnings)
        except ContentError as error:
            self.problems |= dict.fromkeys(self._harm_from_other_mods(content, source) or error.problems)
        else:
            if source.kind == "maps":
                self.maps[source] = content
            if source.mod and (problem := self._broken_by(content).get(source)):
                self.problems[problem] = None

    def _harm_from_other_mods(self, content: Content, source: Source) -> list[Problem]:
        """For a broken file that would work but for mods that break the game's own."""
        culprits = [culprit for culprit in self._broken_by(content) if culprit.mod != source.mod]
        if not culprits:
            return []
        try:
            content.library.without(culprits).build(source)
        except ContentError:
            return []
        names = " or ".join(str(culprit.path) for culprit in culprits)
        text = f"this builds on something that {names} breaks; mend that first"
        return [Problem(Place(str(source.path)), text, knock_on=True)]

    def _broken_by(self, content: Content) -> dict[Source, Problem]:
        if content not in self._breakages:
            self._breakages[content] = breakages(content, self._report)
        return self._breakages[content]

    @cached_property
    def _folders_on(self) -> set[Path]:
        return {folder.resolve() for folder in self._content(None).library.folders}

    def _content(self, mod: Path | None) -> Content:
        """What a mod is played with. One that is already on keeps its place in the order."""
        if mod and mod.resolve() in self._folders_on:
            mod = None
        mods = (*self.mods, mod) if mod else self.mods
        if mods not in self._contents:
            self._contents[mods] = Content(mods, quiet=True)
        return self._contents[mods]


def installation_problems() -> list[Problem]:
    """Those that belong to no mod: in the list of mods, and in plug-ins."""
    plugins = [Problem(Place(module), text) for module, text in load_plugins().items()]
    return [*choices_problems(), *plugins]


def _map_warnings(source: Source, content: Content) -> list[Problem]:
    from game.common.graphs import graph_for  # loads numba, which other files have no need of

    built = content.library.build(source)
    tiles = built.node.value["tiles"]
    try:
        rules = content.rules(built.spec, ModeSpec())
    except UserError as error:
        return error.problems if isinstance(error, ContentError) else [Problem(tiles.label, str(error))]
    return [Problem(place_of_cell(tiles, cell), text, True) for cell, text in advice(graph_for(rules), rules)]


def is_mod(folder: Path) -> bool:
    return is_folder(folder) and any(entry.name.lower() in KINDS and is_folder(entry) for entry in visible(folder))


def strays(mod: Path) -> Iterator[Problem]:
    """Files that the game passes over, though their author surely meant it to read them."""
    for entry in visible(mod):
        kind = KINDS.get(entry.name.lower())
        if kind and is_folder(entry):
            yield from _strays_among(entry, kind)
        elif is_folder(entry):
            cure = "move it up, to be a mod of its own" if is_mod(entry) else suggestion(entry.name, KINDS)
            yield Problem(Place(str(entry)), f"the game reads no folder {quoted(entry.name)}; {cure}", warning=True)
        elif entry.suffix.lower() in YAML:
            text = "the game does not read this; move it into the folder of its kind, such as maps/ or bots/"
            yield Problem(Place(str(entry)), text, warning=True)


def _strays_among(folder: Path, kind: Kind) -> Iterator[Problem]:
    names: dict[str, Path] = {}
    for entry in visible(folder):
        place = Place(str(entry))
        name = Source(kind.folder, entry, None).name
        if entry.suffix.lower() in kind.suffixes:
            if name in names:
                yield Problem(place, f"this hides {quoted(names[name].name)}; rename one", warning=True)
            names[name] = entry
        elif is_folder(entry):
            yield Problem(place, f"the game does not look in here; move the files up to {kind.folder}/", warning=True)
        elif entry.suffix.lower() not in NOTES or entry.stem.lower().endswith(YAML):
            yield Problem(place, f"the game does not read this; a {kind.noun} is a {kind.suffixes[0]} file", True)


def _mod_of(path: Path) -> Path:
    return path.parents[1] if path.parent.name.lower() in KINDS else Path(os.path.abspath(path)).parents[1]  # noqa: PTH100


def _kind_by_folder(path: Path) -> Kind | None:
    kind = KINDS.get(path.parent.name.lower()) or KINDS.get(path.parent.resolve().name.lower())
    return kind if kind and path.suffix.lower() in kind.suffixes and path.exists() else None


def _is_checkable(path: Path, folder: Path) -> bool:
    kind = KINDS.get(folder.resolve().name.lower())
    return path.suffix.lower() in (kind.suffixes if kind else YAML)


def _kind_by_contents(path: Path, library: Library) -> Kind:
    """The kind that has most of the file's keys, and something of the name that it extends."""
    for kind in KINDS.values():
        if not kind.spec and path.suffix.lower() in kind.suffixes:
            return kind
    entries = {as_key(str(key)): node for key, node in read_file(path, []).children().items()}
    parent = as_name(str(entries["extends"].value)) if "extends" in entries else ""

    def likeness(kind: Kind) -> float:
        shared = entries.keys() & shape_of(kind.model).fields.keys() - {"name", "description"}
        return len(shared) + 1.5 * (parent in library.sources(kind.folder))

    best = max((kind for kind in KINDS.values() if kind.spec), key=likeness)
    if not likeness(best):
        cure = "put it in the folder of its kind, such as maps/ or bots/, or give --kind"
        raise refusal(Place(str(path)), f"its `key: value` lines do not tell what kind of file this is; {cure}")
    return best
