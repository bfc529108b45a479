"""Copies a zip or a lone map that the player was given into their mods folder."""

import filecmp
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from components.errors import UserError
from game.common.files import write_atomically
from game.common.reading import read_limited
from game.common.text import printable
from game.content.kinds import YAML
from game.content.library import Library
from game.content.manifest import manifest_of
from game.content.mod_checks import why_unusable
from game.content.mod_files import ZIP, is_zip, open_zip
from game.content.mods import ModChoices, installed_mods, is_lone_map, mods_folder, move_last, switch_mod
from game.content.problems import briefly
from game.content.spelling import as_key
from game.content.starters import file_stem
from game.content.zip_names import is_visible
from game.content.zipped_mod import MAX_UNPACKED, MAX_ZIP_BYTES


def is_named_as_a_mod(file: Path) -> bool:
    return file.suffix.lower() in (ZIP, *YAML)


@dataclass(frozen=True)
class NewMod:
    file: Path
    twin: Path | None  # an installed mod with the very same bytes
    rival: Path | None  # one that it may be a later version of

    def install(self, replace: bool = False) -> Path:
        """Switches it on, and puts it last, so that it plays as it did for its author. Gives its place."""
        mod = self.twin or self._copied(self.rival if replace else None)
        switch_mod(mod, on=True)
        move_last(mod)
        return mod

    def _copied(self, outdated: Path | None) -> Path:
        stem = self.file.stem if is_visible(self.file.name) else file_stem(self.file.stem) or "new"
        endings = ("" if number == 1 else f"_{number}" for number in count(1))
        places = (mods_folder() / f"{stem}{ending}{self.file.suffix}" for ending in endings)
        place = next(place for place in places if place == outdated or not (place.exists() or place.is_symlink()))
        write_atomically(place, read_limited(self.file, MAX_ZIP_BYTES))
        if outdated and outdated != place:
            outdated.unlink(missing_ok=True)
        return place


def examine(file: Path, library: Library) -> NewMod:
    """Refuses what can be of no use. A mod with a broken file or an unmet need is let in, as its folder would be."""
    if not (is_zip(file) or is_lone_map(file)):
        raise UserError(printable(f"{file.name} is neither a mod's zip nor a map"))
    if problems := why_unusable(file, library):
        raise UserError("\n".join(briefly(problem, file) for problem in problems))
    if is_zip(file):
        _read_through(file)
    others = [mod for mod in installed_mods(ModChoices()) if mod.is_file()]
    twins = (mod for mod in others if _is_twin(mod, file))
    rivals = (mod for mod in reversed(others) if mod.name.lower() == file.name.lower() or _is_same_work(mod, file))
    return NewMod(file, next(twins, None), next(rivals, None))


def _read_through(file: Path) -> None:
    zipped = open_zip(file)
    try:
        for name in zipped.files:
            zipped.read(name, MAX_UNPACKED)
    except OSError as error:
        raise UserError(printable(f"{file.name}/{'/'.join(name)}: {error.strerror}")) from None


def _is_twin(mod: Path, file: Path) -> bool:
    """A lone map is known by its file's name, so under another it is another map."""
    return (is_zip(file) or mod.name == file.name) and filecmp.cmp(mod, file, shallow=False)


def _is_same_work(mod: Path, file: Path) -> bool:
    old = manifest_of(mod)
    new = manifest_of(file)
    return bool(new.name) and as_key(old.name) == as_key(new.name) and old.author == new.author
