"""Frees what a finished match or an old version of the content leaves behind."""

import ctypes
import gc
import sys


def tidy_up() -> None:
    """For a moment when a slow frame does not matter, since full collections are put off during play."""
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)  # glibc keeps freed memory until it is asked
