"""Which mods content comes from, and the files in them. A mod is a folder, a zip of one, or a lone map."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from components.errors import UserError
from components.specs.base import Spec
from components.suggestions import suggestion
from game.common import paths
from game.common.files import set_aside, taking_turns
from game.common.text import printable
from game.content.documents import read_spec, write_yaml
from game.content.kinds import FORMAT, KINDS, YAML, Kind, spec_kinds
from game.content.manifest import names_answered_to, short_name, title_of
from game.content.mod_files import is_folder, is_zip, log, visible, zip_fault
from game.content.needs import ModNeeds
from game.content.problems import ContentError, Place, Problem, refusal
from game.content.spelling import as_key, as_name
from game.content.zip_names import MANIFEST

LONGEST_TITLE = 60  # letters in the `name` of a map or any other thing


class Source(NamedTuple):
    """One file of content."""

    kind: str
    path: Path
    mod: Path | None  # none for a file given by its path

    @property
    def name(self) -> str:
        return as_name(self.path.stem)

    @property
    def is_built_in(self) -> bool:
        return self.mod == paths.DATA


class ModChoices(Spec):
    """What the mods screen saves. A mod that it has not seen is on, and comes last."""

    format: int = FORMAT
    order: tuple[str, ...] = ()
    disabled: tuple[str, ...] = ()

    def is_on(self, mod: Path) -> bool:
        return title_of(mod) not in map(printable, self.disabled)


def mods_folder() -> Path:
    return paths.home() / "mods"


def personal_mod() -> Path:
    """Where the editor and `godash new` save."""
    return mods_folder() / "mine"


def choices_file() -> Path:
    return paths.home() / "mods.yaml"


def read_choices() -> ModChoices:
    try:
        return _stored_choices()
    except ContentError as error:
        log.warning("%s\nAll mods are on until that file is mended.", error)
        return ModChoices()


def choices_problems() -> list[Problem]:
    try:
        _stored_choices()
    except ContentError as error:
        return [problem._replace(text=f"{problem.text}. All mods are on meanwhile") for problem in error.problems]
    return []


def switch_mod(mod: Path, on: bool) -> None:
    """This and `move_mod` change the file as it is now, since another copy of the game may have saved it."""
    with taking_turns(choices_file()):
        choices = read_choices()
        disabled = set(map(printable, choices.disabled)) - {title_of(mod)}
        if not on:
            disabled.add(title_of(mod))
        save_choices(ModChoices(order=choices.order, disabled=tuple(sorted(disabled))))


def move_mod(mod: Path, steps: int) -> None:
    with taking_turns(choices_file()):
        choices = read_choices()
        order = [title_of(each) for each in installed_mods(choices)]
        if title_of(mod) in order:
            place = order.index(title_of(mod))
            del order[place]
            order.insert(max(place + steps, 0), title_of(mod))
        save_choices(ModChoices(order=tuple(order), disabled=choices.disabled))


def move_last(mod: Path) -> None:
    move_mod(mod, len(visible(mods_folder())))


def save_choices(choices: ModChoices) -> None:
    """A file that could not be read is kept under another name."""
    if choices_problems():
        set_aside(choices_file())
    write_yaml(choices_file(), choices.model_dump(), "Later mods win.")


def _stored_choices() -> ModChoices:
    if not os.path.lexists(choices_file()):
        return ModChoices()
    return read_spec(choices_file(), ModChoices)


def installed_mods(choices: ModChoices) -> list[Path]:
    """Every mod in the user's folder, on or off, in the order of loading."""
    rank = {printable(name): index for index, name in enumerate(choices.order)}
    mods = [entry for entry in visible(mods_folder()) if _can_be_a_mod(entry)]
    return ModNeeds(sorted(mods, key=lambda mod: rank.get(title_of(mod), len(rank)))).in_order()


def installed_as(name: str) -> Path | None:
    """The mod in the user's folder that has that name: on disk, or else in its manifest."""
    if _can_be_a_mod(mods_folder() / name):
        return mods_folder() / name
    last_first = reversed(installed_mods(ModChoices()))
    return next((mod for mod in last_first if as_key(name) in names_answered_to(mod)), None)


def find_mod(given: Path | str) -> Path:
    """A folder, a zip or a lone map, or the name of one in the user's mods folder."""
    mod = Path(given) if _can_be_a_mod(Path(given)) else installed_as(str(given))
    if mod is None:
        names = [short_name(other) for other in installed_mods(ModChoices())]
        cure = f"; {suggestion(str(given), names)}" if names else ""
        raise UserError(printable(f"{given}: there is no such mod folder, zip or map{cure}"))
    if fault := zip_fault(mod):
        raise refusal(Place(str(mod)), fault)
    return mod


def active_folders(extra: Sequence[Path]) -> list[Path]:
    """The game's own data, the mods that are on, then `extra`, each after those that it needs.

    A mod named twice keeps its last place.
    """
    choices = read_choices()
    switched_on = [mod for mod in installed_mods(choices) if choices.is_on(mod)]
    last_first = reversed([*switched_on, *extra])
    by_real_path = {mod.resolve(): mod for mod in last_first}
    by_real_path.pop(paths.DATA, None)
    return [paths.DATA, *ModNeeds(list(reversed(by_real_path.values()))).in_order()]


def sources_in(mod: Path, kind: Kind) -> list[Source]:
    if is_lone_map(mod):
        return [Source(kind.folder, mod, mod)] if kind.folder == "maps" else []
    folders = [folder for folder in visible(mod) if folder.name.lower() == kind.folder]
    files = [file for folder in folders for file in visible(folder) if file.suffix.lower() in kind.suffixes]
    return [Source(kind.folder, file, mod) for file in files]


def spec_sources_in(mod: Path) -> list[Source]:
    return [source for kind in spec_kinds() for source in sources_in(mod, kind)]


def default_title(file_stem: str) -> str:
    """The `name` of a thing whose file gives it none."""
    return paths.readable(file_stem)[:LONGEST_TITLE]


def is_mod(path: Path) -> bool:
    """A zip, or a folder that holds the folder of some kind."""
    return is_zip(path) or any(entry.name.lower() in KINDS and is_folder(entry) for entry in visible(path))


def is_lone_map(mod: Path) -> bool:
    return mod.suffix.lower() in YAML and mod.name.lower() != MANIFEST and os.path.isfile(mod)  # noqa: PTH113


def _can_be_a_mod(path: Path) -> bool:
    return is_folder(path) or is_zip(path) or is_lone_map(path)
