"""The log of an unexpected error."""

import platform
import tempfile
import traceback
from datetime import datetime
from pathlib import Path

from game import paths
from game.files import write_atomically


def log_crash(error: BaseException) -> str:
    """Writes the log, and gives the words that tell the player where it is."""
    report = f"Python {platform.python_version()} on {platform.platform()}\n\n"
    report += "".join(traceback.format_exception(error))
    name = f"godash-error-{datetime.now():%Y%m%d-%H%M%S}.log"
    for folder in (paths.home() / "logs", Path(tempfile.gettempdir())):
        try:
            write_atomically(folder / name, report)
        except OSError:
            continue
        return f"Go Dash met an unexpected error ({type(error).__name__}). The details are in {folder / name}"
    return f"Go Dash met an unexpected error, and could not write a log.\n{report}"
