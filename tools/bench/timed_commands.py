"""Whole commands, each in a process of its own, timed by the clock."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Mapping
from typing import Any, NamedTuple

from components.errors import UserError


class TimedCommand(NamedTuple):
    seconds: float
    printed: bytes

    @property
    def result(self) -> Any:
        return json.loads(self.printed)


def time_python(*words: object, feed: bytes = b"", variables: Mapping[str, str] = {}) -> TimedCommand:
    """Runs a new interpreter."""
    began = time.perf_counter()
    command = [sys.executable, "-P", *map(str, words)]  # -P: a `tools` in the user's own folder is not ours
    done = subprocess.run(command, input=feed, capture_output=True, env={**os.environ, **variables})
    if done.returncode:
        raise UserError(done.stderr.decode(errors="replace").strip() or f"exit status {done.returncode}")
    return TimedCommand(time.perf_counter() - began, done.stdout)


def time_godash(*words: object) -> TimedCommand:
    """Runs a command as a user would, with `--json`."""
    return time_python("-m", "tools", *words, "--json")
