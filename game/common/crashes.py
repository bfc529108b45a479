"""What users are told of an error, in the window and the terminal alike, and the log of an unexpected one."""

import os
import platform
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from components.errors import UserError
from game.common import paths
from game.common.clearing import Allowance, clear_oldest, named_by_game
from game.common.files import write_atomically

EXPECTED = (UserError, OSError)  # faults in the user's files or set-up, not in the game
LOGS_KEPT = 20
LOG_NAME = r"godash-error-\d{8}-\d{6}-\d{6}-\d+\.log"


def explain(error: BaseException) -> str:
    """An unexpected error is logged, and the words say where."""
    if isinstance(error, OSError):
        return f"{error.filename or 'Go Dash'}: {error.strerror or error}"
    if isinstance(error, UserError):
        return str(error)
    return _log(error)


def _log(error: BaseException) -> str:
    report = f"Python {platform.python_version()} on {platform.platform()}\n\n"
    report += "".join(traceback.format_exception(error))
    with suppress(OSError):
        return _write_log(paths.home() / "logs", error, report)
    with suppress(OSError):
        return _write_log(Path(tempfile.gettempdir()), error, report)
    return f"Go Dash met an unexpected error, and could not write a log.\n{report}"


def _write_log(folder: Path, error: BaseException, report: str) -> str:
    """Returns what to tell the user."""
    log = folder / f"godash-error-{datetime.now():%Y%m%d-%H%M%S-%f}-{os.getpid()}.log"
    write_atomically(log, report)
    clear_oldest(named_by_game(folder, LOG_NAME), Allowance(files=LOGS_KEPT))
    return f"Go Dash met an unexpected error ({type(error).__name__}). The details are in {log}"
