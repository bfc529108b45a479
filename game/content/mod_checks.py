"""What is wrong with a mod as a whole, and not with one of its files of content."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from game.content.borrowing import undeclared_needs
from game.content.kind_guessing import likeliest_kind
from game.content.library import Library
from game.content.manifest import manifest_file, name_of, read_manifest
from game.content.mod_files import zip_fault
from game.content.mods import ModChoices, Source, installed_mods, is_lone_map
from game.content.needs import ModNeeds
from game.content.problems import ContentError, Place, Problem, quoted


def why_unusable(mod: Path, library: Library) -> list[Problem]:
    """For a bad zip, or a lone file that is no map."""
    try:
        fault = _no_map(mod, library) if is_lone_map(mod) else zip_fault(mod)
    except ContentError as error:
        return error.problems
    return [Problem(Place(str(mod)), fault)] if fault else []


def loading_problems(mods: Sequence[Path]) -> list[Problem]:
    """Those that are seen without reading any content: zips that cannot be used, and needs that are not met."""
    among = ModNeeds(mods)
    installed = installed_mods(ModChoices())
    problems = [Problem(Place(str(mod)), fault) for mod in mods if (fault := zip_fault(mod))]
    return problems + [problem for mod in mods for problem in among.unmet(mod, installed)]


def manifest_problems(mod: Path, library: Library) -> Iterator[Problem]:
    """The mod is one of the library's."""
    file = manifest_file(mod)
    if file is None:
        return
    try:
        read_manifest(mod)
    except ContentError as error:
        yield from error.problems
        return
    if unmet := list(ModNeeds(library.mods).unmet(mod, installed_mods(ModChoices()))):
        yield from unmet
        return
    for other in undeclared_needs(mod, library.mods):
        text = f"this mod does not work without {quoted(name_of(other))}; add that to `needs`"
        yield Problem(Place(str(file)), text, warning=True)


def _no_map(file: Path, library: Library) -> str:
    with suppress(ContentError):
        library.build(Source("maps", file, file))
        return ""
    kind = likeliest_kind(file, library)
    if kind is None:
        return "this is no map, and only a map can be a mod by itself"
    if kind.folder != "maps":
        return f"only a map can be a mod by itself; put this {kind.noun} in a mod's {kind.folder}/ folder"
    return ""
