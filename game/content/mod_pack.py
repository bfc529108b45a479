"""Writes a mod as one zip, and knows such a zip again."""

import hashlib
import stat
import zipfile
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from components.errors import UserError
from game.common.files import replacing
from game.common.outputs import OutputKind
from game.common.reading import MEBIBYTE
from game.common.tasks import Report, ignore_progress
from game.common.text import printable
from game.content.documents import dump_yaml
from game.content.manifest import Manifest
from game.content.mod_files import ZIP, is_zip, open_zip, start_of
from game.content.starters import file_stem
from game.content.zip_names import MANIFEST
from game.content.zipped_mod import MAX_UNPACKED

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
