"""Files in a mod that the game passes over, though their author surely meant it to read them."""

from collections.abc import Iterator
from pathlib import Path

from components.suggestions import suggestion
from game.common.paths import MODELS
from game.content.kinds import KINDS, YAML, Kind
from game.content.mod_files import is_folder, visible
from game.content.mods import is_mod
from game.content.problems import Place, Problem, quoted
from game.content.spelling import as_name
from game.content.zip_names import MANIFEST

NOTE_SUFFIXES = (".md", ".txt", ".rst", "")  # a mod may explain itself
CODE_SUFFIXES = (".py", ".pyc", ".pth")


def strays(mod: Path) -> Iterator[Problem]:
    for entry in visible(mod):
        kind = KINDS.get(entry.name.lower())
        if kind and is_folder(entry):
            yield from _strays_among(entry, kind)
        elif is_folder(entry) and entry.resolve() != MODELS:
            cure = "move it up, to be a mod of its own" if is_mod(entry) else suggestion(entry.name, KINDS)
            yield _warning(entry, f"the game reads no folder {quoted(entry.name)}; {cure}")
        elif entry.suffix.lower() in CODE_SUFFIXES:
            yield _warning(entry, "a mod never runs code; install a plug-in as a package instead")
        elif entry.suffix.lower() in YAML and entry.name.lower() != MANIFEST:
            cure = "move it into the folder of its kind, such as maps/ or bots/"
            yield _warning(entry, f"the game does not read this; {cure}")


def _strays_among(folder: Path, kind: Kind) -> Iterator[Problem]:
    seen: dict[str, Path] = {}
    for entry in visible(folder):
        name = as_name(entry.stem)
        if entry.suffix.lower() in kind.suffixes:
            if name in seen:
                yield _warning(entry, f"this hides {quoted(seen[name].name)}; rename one")
            seen[name] = entry
        elif is_folder(entry):
            yield _warning(entry, f"the game does not look in here; move the files up to {kind.folder}/")
        elif not is_note(entry):
            yield _warning(entry, f"the game does not read this; a {kind.noun} is a {kind.suffixes[0]} file")


def is_note(file: Path) -> bool:
    """`gun.yaml.txt` is no note, but what an editor made of `gun.yaml`."""
    return file.suffix.lower() in NOTE_SUFFIXES and not file.stem.lower().endswith(YAML)


def _warning(path: Path, text: str) -> Problem:
    return Problem(Place(str(path)), text, warning=True)
