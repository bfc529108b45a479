"""Checks a mod, and decides what goes into its zip."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from pydantic import ValidationError

from components.errors import UserError
from game.common import paths
from game.common.tasks import Report, ignore_progress
from game.common.text import first_fault, printable
from game.content.borrowing import undeclared_needs
from game.content.checker import Checker
from game.content.kinds import KINDS
from game.content.manifest import Manifest, Need, manifest_file, manifest_of, name_of
from game.content.mod_files import is_file, is_folder, visible
from game.content.mod_pack import ModPack
from game.content.mods import sources_in
from game.content.needs import ModNeeds
from game.content.problems import ContentError, in_order_of_mending
from game.content.spelling import composed
from game.content.strays import is_note
from game.content.zip_names import is_plain_name
from game.content.zipped_mod import MAX_ENTRIES


def plan_pack(
    mod: Path, given: Sequence[Path] = (), details: Mapping[str, str] = {}, report: Report = ignore_progress
) -> ModPack:
    """Refuses a mod with an error. `details` stand in for the manifest's, and `given` are the mods of this run."""
    checker = Checker(given, report=report)
    checker.check_mod(mod)
    if errors := [problem for problem in checker.problems if not problem.warning]:
        raise ContentError(in_order_of_mending(errors))
    files = _files_of(mod)
    mods = checker.content_with(mod).library.mods
    inputs = set(filter(None, (*files.values(), manifest_file(mod))))
    left_out = [entry for entry in _entries_of(mod) if entry not in inputs]
    return ModPack(_full_manifest(checker.as_loaded(mod), mods, details), files, inputs, left_out)


def _files_of(mod: Path) -> dict[str, Path]:
    content = [source for kind in KINDS.values() for source in sources_in(mod, kind)]
    if not content:
        raise UserError(printable(f"{mod}: there is nothing to pack; a mod holds folders such as maps/ and weapons/"))
    files = {f"{source.kind}/{source.path.name}": source.path for source in content}
    files |= {note.relative_to(mod).as_posix(): note for note in _entries_of(mod) if _is_own_note(note, mod)}
    if len(files) >= MAX_ENTRIES:
        raise UserError(f"a zip may hold {MAX_ENTRIES:,} files; split the mod in two")
    for path in files.values():
        if not is_plain_name(path.name):
            raise UserError(printable(f"{path}: Windows would take this name for a path; rename it"))
    return {composed(paths.readable(name)): files[name] for name in sorted(files)}


def _entries_of(mod: Path) -> list[Path]:
    """What lies in the mod, with the contents of each kind's folder in place of that folder."""
    entries = []
    for entry in visible(mod):
        is_a_kinds = entry.name.lower() in KINDS and is_folder(entry)
        entries += visible(entry) if is_a_kinds else [entry]
    return entries


def _is_own_note(path: Path, mod: Path) -> bool:
    """A link out of the mod could give away any file of its author's."""
    return is_note(path) and is_file(path) and Path(os.path.realpath(path)).is_relative_to(os.path.realpath(mod))


def _full_manifest(mod: Path, mods: Sequence[Path], details: Mapping[str, str]) -> Manifest:
    """Each need goes by the name that is inside that mod, since its file may be called anything elsewhere."""
    manifest = manifest_of(mod)
    among = ModNeeds(mods)
    needs = [need._replace(name=name_of(among.meeting(need, mod)[-1])) for need in manifest.needed]
    needs += [Need(name_of(other)) for other in undeclared_needs(mod, mods)]
    values = {**manifest.model_dump(), **details, "needs": [str(need) for need in needs]}
    return checked_manifest(values | {"name": values["name"] or name_of(mod)})


def checked_manifest(values: Mapping[str, object]) -> Manifest:
    try:
        return Manifest.model_validate(values)
    except ValidationError as error:
        raise UserError(first_fault(error).replace("Value error, ", "")) from None
