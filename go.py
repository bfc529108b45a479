#!/usr/bin/env python3
"""Sets Go Dash up and starts it, given nothing but Python 3.

python3 go.py            opens the game; any `godash` command may follow, such as `sim --json`
python3 go.py test       runs the tests; pytest's options may follow
python3 go.py run TOOL   runs a development tool, such as `ruff check`
python3 go.py package    builds a folder that runs with no Python; `--out DIR` may follow

On Windows, type `py` for `python3`. It installs uv into .launcher/, and uv installs the locked libraries into .venv/.
"""

import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
PRIVATE = ROOT / ".launcher"
UV = PRIVATE / "bin" / ("uv.exe" if os.name == "nt" else "uv")


def main() -> int:
    if not UV.exists():
        print("Setting up. This takes a minute, once.", file=sys.stderr)
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--upgrade", "--disable-pip-version-check"]
        # pip warns of root users and of PATH, neither of which matters in a private folder.
        environment = dict(os.environ, PIP_ROOT_USER_ACTION="ignore", PIP_USER="0")
        if subprocess.call([*pip, "--target", str(PRIVATE), "uv>=0.8,<1"], env=environment):
            print("Could not install uv. It needs the network, and pip (on Debian: python3-pip).", file=sys.stderr)
            return 1
    words = sys.argv[1:]
    if words[:1] == ["test"]:
        # The `pytest` script holds the folder's path, and would break if the folder were moved.
        command = ["--directory", str(ROOT), "python", "-m", "pytest", "-nauto", "--maxprocesses=4", *words[1:]]
    elif words[:1] == ["run"]:
        command = words[1:]
    elif words[:1] == ["package"]:
        # In an environment of its own, so that nothing that was added to .venv/ finds its way in.
        clean = ["--isolated", "--no-dev", "--group", "package", "--no-compile-bytecode"]
        command = [*clean, "python", "-P", "-m", "tools.package", *words[1:]]
    else:
        command = ["--no-dev", "godash", *words]
    full = [str(UV), "run", "--frozen", "--project", str(ROOT), *command]
    if (ROOT / ".venv").exists():
        full.insert(2, "--quiet")
    if os.name != "nt":
        os.execv(UV, full)  # so that signals reach the game
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C reaches the game too, which deals with it
    return subprocess.call(full)


if __name__ == "__main__":
    sys.exit(main())
