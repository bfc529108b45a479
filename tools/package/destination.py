"""What a build may take the place of."""

import hashlib
import os
from pathlib import Path

from components.errors import UserError
from tools.package.contents import ROOT

FOLDER = "godash"
TITLE = "Go Dash"
LICENCES = "licences"
CHECKSUMS = "godash.sha256"


def check_destination(folder: Path, force: bool) -> None:
    """Raises unless it is free or an earlier build. `force` lets it be anything but the game's own source."""
    # Not by comparing paths, since a Mac takes GoDash and godash for one folder.
    if folder.exists() and any(map(folder.samefile, (ROOT, *ROOT.parents))):
        raise UserError(f"{folder}: this is where the game's source is; give another --out")
    if os.path.lexists(folder) and not force and not _is_earlier_build(folder):
        raise UserError(
            f"{folder}: it is already there, and is not just an earlier build; give another --out, or --force"
        )


def mark_as_built(folder: Path) -> None:
    """Lists its files, by which the next build knows that it loses nothing of anyone's."""
    lines = [_checksum_line(file, folder) for file in _files_in(folder)]
    (folder / CHECKSUMS).write_bytes(b"".join(lines))


def _is_earlier_build(folder: Path) -> bool:
    """With no file added or changed since."""
    if not folder.is_dir():
        return False
    checksums = folder / CHECKSUMS
    if not checksums.is_file():
        return not any(folder.iterdir())
    built = set(checksums.read_bytes().splitlines(keepends=True))
    return all(_checksum_line(file, folder) in built for file in _files_in(folder))


def _files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and path != folder / CHECKSUMS)


def _checksum_line(file: Path, folder: Path) -> bytes:
    """As `sha256sum` writes it."""
    with file.open("rb") as content:
        digest = hashlib.file_digest(content, "sha256").hexdigest()
    return os.fsencode(f"{digest}  {file.relative_to(folder).as_posix()}\n")
