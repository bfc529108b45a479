"""Writes a mod as one zip."""

import hashlib
import os
import stat
import zipfile
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from components.errors import UserError
from game.common import paths
from game.common.files import replacing
from game.common.outputs import OutputKind
from game.common.reading import MEBIBYTE
from game.common.tasks import Report, ignore_progress
from game.common.text import first_fault, printable
from game.content.borrowing import undeclared_needs
from game.content.checker import Checker
from game.content.documents import dump_yaml
from game.content.kinds import KINDS
from game.content.manifest import Manifest, Need, manifest_file, manifest_of, name_of
from game.content.mod_files import ZIP, is_file, is_folder, is_zip, open_zip, start_of, visible
from game.content.mods import sources_in
from game.content.needs import ModNeeds
from game.content.problems import ContentError, in_order_of_mending
from game.content.spelling import composed
from game.content.starters import file_stem
from game.content.strays import is_note
from game.content.zip_names import MANIFEST, is_plain_name
from game.content.zipped_mod import MAX_ENTRIES, MAX_UNPACKED

_PLAIN_FILE = (stat.S_IFREG | 0o644) << 16
_UNIX = 3  # so that every system writes the same bytes


@dataclass(frozen=True)
class ModPack:
    manifest: Manifest
    files: Mapping[str, Path]  # by their names in the zip
    inputs: Collection[Path]  # those files, and the mod's own manifest
    left_out: Sequence[Path]  # what the game would not read

    @property
    def file_name(self) -> str:
        """`Castle kit` 1.2 gives `castle_kit-1.2.zip`."""
        words = (file_stem(self.manifest.name.replace("'", "")) or "mod", self.manifest.version.replace(" ", "-"))
        return "-".join(filter(None, words)) + ZIP

    def write(self, out: Path, report: Report = ignore_progress) -> None:
        """The same mod always gives the same bytes."""
        about = self.manifest.model_dump(mode="json", exclude_defaults=True)
        heading = dump_yaml({"format": self.manifest.format, **about}).encode()
        room = MAX_UNPACKED - len(heading)
        with replacing(out) as file, zipfile.ZipFile(file, "w") as archive:
            _add(archive, MANIFEST, heading)
            for done, (name, path) in enumerate(self.files.items()):
                report(done / len(self.files), printable(name))
                data = start_of(path, room + 1)
                room -= len(data)
                if room < 0:
                    raise UserError(f"a zip may hold {MAX_UNPACKED // MEBIBYTE} MiB, unpacked; split the mod in two")
                _add(archive, name, data)
            archive.comment = _seal(archive.infolist())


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


def _add(archive: zipfile.ZipFile, name: str, data: bytes) -> None:
    entry = zipfile.ZipInfo(name)
    entry.external_attr = _PLAIN_FILE
    entry.create_system = _UNIX
    archive.writestr(entry, data, zipfile.ZIP_DEFLATED)


def _seal(entries: Iterable[zipfile.ZipInfo]) -> bytes:
    """The zip's comment. It no longer fits once someone has changed a file in the zip."""
    listing = repr([(entry.filename, entry.CRC) for entry in entries])
    return f"Go Dash mod {hashlib.sha256(listing.encode()).hexdigest()[:16]}".encode()


def _is_earlier_pack(path: Path) -> bool:
    if not is_zip(path):
        return False
    zipped = open_zip(path)
    return zipped.comment == _seal(zipped.entries)


PACKED_MOD = OutputKind("an earlier packed mod", _is_earlier_pack)
