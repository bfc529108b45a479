"""Shows a folder in the desktop's own file manager."""

import subprocess
import sys
from pathlib import Path

from components.errors import UserError

_OPENERS = {"win32": "explorer", "darwin": "open"}


def open_folder(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    command = [_OPENERS.get(sys.platform, "xdg-open"), str(folder.resolve())]
    try:
        subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    except OSError:
        raise UserError(f"This desktop has no file manager to open. The folder is {folder}") from None
