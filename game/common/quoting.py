"""Paths and names in the commands that the game suggests."""

import shlex
import subprocess
import sys


def quoted(argument: object) -> str:
    """As it must be typed in this system's terminal. Windows' has no single quotes."""
    if sys.platform == "win32":
        return subprocess.list2cmdline([str(argument)])
    return shlex.quote(str(argument))
