"""What a build may take the place of."""

import os
from pathlib import Path

from components.errors import UserError
from tools.package.contents import ROOT

FOLDER = "godash"
TITLE = "Go Dash"
LICENCES = "licences"
BUILT_NAMES = {"godash", "godash.exe", f"{TITLE}.exe", f"{TITLE}.app", f"{TITLE}.png", "_internal", LICENCES}


def check_destination(folder: Path, force: bool) -> None:
    """Raises unless it is free or an earlier build. `force` lets it be anything but the game's own source."""
    if ROOT.is_relative_to(folder):
        raise UserError(f"{folder}: this is where the game's source is; give another --out")
    if os.path.lexists(folder) and not force and not _is_earlier_build(folder):
        raise UserError(
            f"{folder}: it is already there, and is not just an earlier build; give another --out, or --force"
        )


def _is_earlier_build(folder: Path) -> bool:
    """With nothing put beside its files since."""
    if not folder.is_dir():
        return False
    names = {path.name for path in folder.iterdir()}
    return not names or (LICENCES in names and len(names) > 1 and names <= BUILT_NAMES)
