"""A pool of processes that never outlives its purpose."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager


@contextmanager
def worker_pool(size: int) -> Iterator[ProcessPoolExecutor]:
    """Started the same way on every system. An error or Ctrl+C stops the work in hand, and so does being killed."""
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _begin) as pool:
        try:
            yield pool
        except BaseException:
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()
            raise


def _begin() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # it reaches the parent too
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
