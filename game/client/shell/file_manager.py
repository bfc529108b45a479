"""Shows a folder in the desktop's own file manager."""

import os
import subprocess
import sys
from pathlib import Path

from components.errors import UserError

_OPENERS = {"win32": "explorer", "darwin": "open"}


def open_folder(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    command = [_OPENERS.get(sys.platform, "xdg-open"), str(folder.resolve())]
    try:
        subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env=_desktop_environment(),
        )
    except OSError:
        raise UserError(f"This desktop has no file manager to open. The folder is {folder}") from None


def _desktop_environment() -> dict[str, str]:
    """A download for Linux puts its own libraries first, and the desktop's programs may not run on those."""
    variables = dict(os.environ)
    if getattr(sys, "frozen", False) and "LD_LIBRARY_PATH" in variables:
        variables["LD_LIBRARY_PATH"] = variables.get("LD_LIBRARY_PATH_ORIG", "")
    return variables
