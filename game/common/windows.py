"""What Windows does in its own way, outside the game's window."""

import ctypes
import hashlib
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from ctypes import wintypes
from pathlib import Path

FOR_EVER = 0xFFFFFFFF
ERROR_ICON = 0x10

if sys.platform == "win32":

    @contextmanager
    def holding_folder(folder: Path) -> Iterator[None]:
        """A folder cannot be locked, so a mutex is named after it. A process that is killed lets go."""
        system = ctypes.WinDLL("kernel32", use_last_error=True)
        system.CreateMutexW.restype = wintypes.HANDLE
        name = hashlib.sha256(os.fsencode(os.path.normcase(folder.resolve()))).hexdigest()
        mutex = wintypes.HANDLE(system.CreateMutexW(None, False, f"godash-{name}"))
        if not mutex:
            raise ctypes.WinError(ctypes.get_last_error())
        with ExitStack() as stack:
            stack.callback(system.CloseHandle, mutex)
            system.WaitForSingleObject(mutex, wintypes.DWORD(FOR_EVER))
            stack.callback(system.ReleaseMutex, mutex)
            yield

    def show_error(text: str) -> None:
        ctypes.WinDLL("user32").MessageBoxW(None, text, "Go Dash", ERROR_ICON)
