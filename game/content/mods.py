"""Which folders content comes from, and the files in them."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from components.errors import UserError
from components.specs.base import Spec
from game import paths
from game.content.conform import as_name
from game.content.documents import read_spec, write_yaml
from game.content.kinds import FORMAT, Kind
from game.content.problems import ContentError, suggestion

log = logging.getLogger("godash.content")


class Source(NamedTuple):
    """One file of content."""

    kind: str
    path: Path
    mod: Path | None  # none for a file given by its path

    @property
    def name(self) -> str:
        return as_name(self.path.stem)


class ModChoices(Spec):
    """What the mods screen saves. A mod that it has not seen is on, and comes last."""

    format: int = FORMAT
    order: tuple[str, ...] = ()
    disabled: tuple[str, ...] = ()


def mods_folder() -> Path:
    return paths.home() / "mods"


def personal_mod() -> Path:
    """Where the editor and `godash new` save."""
    return mods_folder() / "mine"


def choices_file() -> Path:
    return paths.home() / "mods.yaml"


def read_choices() -> ModChoices:
    file = choices_file()
    try:
        return read_spec(file, ModChoices) if file.exists() else ModChoices()
    except ContentError as error:
        log.warning("%s\nAll mods are on until that file is mended.", error)
        return ModChoices()


def save_choices(choices: ModChoices) -> None:
    write_yaml(choices_file(), choices.model_dump(), "Later mods win.")


def installed_mods(choices: ModChoices) -> list[Path]:
    """Every mod in the user's folder, on or off, in the order of loading."""
    rank = {name: index for index, name in enumerate(choices.order)}
    folders = [folder for folder in visible(mods_folder()) if folder.is_dir()]
    return sorted(folders, key=lambda folder: rank.get(folder.name, len(rank)))


def find_mod(given: Path | str) -> Path:
    """A folder, or the name of one in the user's mods folder."""
    for folder in (Path(given), mods_folder() / given):
        if folder.is_dir():
            return folder
    names = [folder.name for folder in installed_mods(ModChoices())]
    raise UserError(f"{given}: there is no such mod folder" + (f"; {suggestion(str(given), names)}" if names else ""))


def active_folders(extra: Sequence[Path]) -> list[Path]:
    """The game's own data, the mods that are on, then `extra`. A folder named twice keeps its last place."""
    choices = read_choices()
    switched_on = [folder for folder in installed_mods(choices) if folder.name not in choices.disabled]
    mods = {folder.resolve(): folder for folder in reversed([*switched_on, *extra])}
    mods.pop(paths.DATA, None)
    return [paths.DATA, *reversed(mods.values())]


def sources_in(mod: Path, kind: Kind) -> list[Source]:
    folders = [folder for folder in visible(mod) if folder.name.lower() == kind.folder]
    files = [file for folder in folders for file in visible(folder) if file.suffix.lower() in kind.suffixes]
    return [Source(kind.folder, file, mod) for file in files]


def visible(folder: Path) -> list[Path]:
    """Editors keep their drafts and locks under names that start with a dot, `#` or `~`."""
    try:
        return sorted(entry for entry in folder.iterdir() if not entry.name.startswith((".", "#", "~", "__")))
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        log.warning("%s: cannot be read: %s", folder, error.strerror)
        return []
