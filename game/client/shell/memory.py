"""Gives back what a finished match or an old version of the content leaves behind."""

import ctypes
import gc
import sys

_LIBC = ctypes.CDLL(None) if sys.platform == "linux" else None
_IS_GLIBC = hasattr(_LIBC, "malloc_trim")  # which keeps freed memory until it is asked
# The options of `mallopt`.
_TRIM_THRESHOLD = -1
_MMAP_THRESHOLD = -3
_ARENA_MAX = -8


def limit_spare_memory() -> None:
    """Or each thread would keep what it has freed, and large pictures would leave holes that nothing fills."""
    if _LIBC and _IS_GLIBC:
        _LIBC.mallopt(_ARENA_MAX, 1)
        _LIBC.mallopt(_MMAP_THRESHOLD, 1 << 20)
        _LIBC.mallopt(_TRIM_THRESHOLD, 4 << 20)


def free_memory() -> None:
    """For a moment when a slow frame does not matter, since full collections are put off during play."""
    gc.collect()
    if _LIBC and _IS_GLIBC:
        _LIBC.malloc_trim(0)
