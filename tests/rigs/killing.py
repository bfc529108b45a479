"""Kills a fork of this process at each point of a save in turn."""

import os
import shutil
import signal
import sys
import traceback
import warnings
from itertools import count

FILE_CALLS = {"open", "write", "flush", "fsync", "close", "replace", "rename", "unlink", "mkdir", "rmdir"}


def kill_after(calls):
    """As that many calls into the file system have returned."""
    made = count(1)

    def watch(_frame, event, function):
        if event == "c_return" and function.__name__ in FILE_CALLS and is_of_files(function) and next(made) == calls:
            os.kill(os.getpid(), signal.SIGKILL)

    sys.setprofile(watch)


def is_of_files(function):
    return function.__module__ in ("posix", "io", "_io") or hasattr(function.__self__, "fileno")


def was_killed(save, calls):
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):  # of forking beside threads
        child = os.fork()
    if not child:
        try:
            kill_after(calls)
            save()
            os._exit(0)
        except BaseException:
            sys.setprofile(None)
            traceback.print_exc()
            os._exit(1)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status in (0, -signal.SIGKILL)
    return bool(status)


def states_after_kills(folder, save, read):
    """What is read after each kill, and last after a whole save. Each save starts from the folder as it is now."""
    before = shutil.copytree(folder, folder.with_name("before the kills"))
    states = []
    while was_killed(save, len(states) + 1):
        states.append(read())
        shutil.rmtree(folder)
        shutil.copytree(before, folder)
    return [*states, read()]
