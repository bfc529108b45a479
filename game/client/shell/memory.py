"""Frees what a finished match or an old version of the content leaves behind."""

import ctypes
import gc
import sys


def free_memory() -> None:
    """For a moment when a slow frame does not matter, since full collections are put off during play."""
    gc.collect()
    if sys.platform == "linux":
        libc = ctypes.CDLL(None)
        if hasattr(libc, "malloc_trim"):  # glibc keeps freed memory until it is asked
            libc.malloc_trim(0)
