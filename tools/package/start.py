"""Where the download's programs begin. The game starts its other processes through them too, as it would Python."""

import multiprocessing
import os
import runpy
import sys
import tempfile

from game.common.paths import DATA
from systems.baseline import baseline_environment

KERNELS = "kernels"
AS_PYTHON = ["-P", "-m"]
LONGEST_COMPLAINT = 1500  # letters
_STDERR = 2


def main() -> int:
    os.environ.update(baseline_environment(DATA.parent / KERNELS))
    multiprocessing.freeze_support()  # a worker or a hosted server goes no further
    if sys.argv[1:3] == AS_PYTHON:
        del sys.argv[:3]
        runpy.run_module(sys.argv[0], run_name="__main__")
        return 0
    return _run_game() if sys.stderr else _run_without_console()


def _run_game() -> int:
    from tools.cli import program

    return program()


def _run_without_console() -> int:
    """An error that ends the game is shown in a box."""
    with tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as sys.stderr:
        os.dup2(sys.stderr.fileno(), _STDERR)
        status = _run_game()
        sys.stderr.seek(0)
        complaint = sys.stderr.read()[-LONGEST_COMPLAINT:]
    if sys.platform == "win32" and status and complaint:
        from game.common.windows import show_error

        show_error(complaint)
    return status


if __name__ == "__main__":
    sys.exit(main())
