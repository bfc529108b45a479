"""What users are told of an error, in the window and the terminal alike, and the log of an unexpected one."""

import os
import platform
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from components.errors import UserError
from game import paths
from game.files import write_atomically

EXPECTED = (UserError, OSError)  # faults in the user's files or set-up, not in the game
LOGS_KEPT = 20


def explain(error: BaseException) -> str:
    """An unexpected error is logged, and the words say where."""
    if isinstance(error, OSError):
        return f"{error.filename or 'Go Dash'}: {error.strerror or error}"
    return str(error) if isinstance(error, UserError) else _log(error)


def _log(error: BaseException) -> str:
    report = f"Python {platform.python_version()} on {platform.platform()}\n\n"
    report += "".join(traceback.format_exception(error))
    name = f"godash-error-{datetime.now():%Y%m%d-%H%M%S-%f}-{os.getpid()}.log"
    for folder in (lambda: paths.home() / "logs", lambda: Path(tempfile.gettempdir())):
        with suppress(OSError):
            write_atomically(log := folder() / name, report)
            _clear_old_logs(log.parent)
            return f"Go Dash met an unexpected error ({type(error).__name__}). The details are in {log}"
    return f"Go Dash met an unexpected error, and could not write a log.\n{report}"


def _clear_old_logs(folder: Path) -> None:
    for log in sorted(folder.glob("godash-error-*.log"))[:-LOGS_KEPT]:
        with suppress(OSError):
            log.unlink()
