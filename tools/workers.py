"""Processes that never outlive their purpose, and can be stopped or die at any moment.

Each has a pipe of its own. The standard pools share one, and wait for ever for the rest of a result whose worker was
killed while writing it.
"""

import multiprocessing
import os
import signal
import threading
import traceback
from collections import Counter, deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from typing import Any, Self, TypeVar

from components.errors import UserError
from tools.process import stops_deferred

MOST_DEATHS = 3  # of workers on one job, before the work is given up

Job = TypeVar("Job")
Result = TypeVar("Result")


class WorkerDied(UserError):
    pass


class Worker:
    """Does one job at a time. It ends with its `with`, or with this process, however that ends."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")  # the same on every system
        self.pipe, self._far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(self._far_end,))

    def __enter__(self) -> Self:
        with _ctrl_c_blocked():
            self._process.start()
        self._far_end.close()
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()

    def begin(self, job: Callable[[], Any]) -> None:
        with suppress(OSError):  # it has died, as `result` will say
            self.pipe.send(job)

    def done(self) -> bool:
        return bool(wait([self.pipe], 0))

    def result(self) -> Any:
        """Waits for what the job returns or raises."""
        try:
            value, error = self.pipe.recv()
        except (EOFError, OSError):
            raise WorkerDied("a worker process died; the computer may be short of memory") from None
        if error:
            raise error
        return value


@contextmanager
def in_parallel(
    work: Callable[[Job], Result], jobs: Mapping[int, Job], size: int
) -> Iterator[Iterator[tuple[int, Result]]]:
    """Gives each job's number and result as it is finished. A worker that dies is replaced, and its job done again."""
    with ExitStack() as workers:
        yield _results(work, jobs, size, workers)


def _results(
    work: Callable[[Job], Result], jobs: Mapping[int, Job], size: int, workers: ExitStack
) -> Iterator[tuple[int, Result]]:
    waiting = deque(jobs)
    idle: list[Worker] = []
    busy: dict[Any, tuple[Worker, int]] = {}  # by pipe
    deaths: Counter[int] = Counter()
    while waiting or busy:
        while waiting and len(busy) < size:
            with stops_deferred():  # or a worker could start and never be ended
                worker = idle.pop() if idle else workers.enter_context(Worker())
            number = waiting.popleft()
            worker.begin(partial(work, jobs[number]))
            busy[worker.pipe] = worker, number
        for pipe in wait(list(busy)):
            worker, number = busy.pop(pipe)
            try:
                result = worker.result()
            except WorkerDied:
                deaths[number] += 1
                if deaths[number] >= MOST_DEATHS:
                    raise
                waiting.appendleft(number)
                idle.clear()  # whatever killed it may have killed them
            else:
                idle.append(worker)
                yield number, result


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """A process started meanwhile inherits this. Ctrl+C reaches it too, and would print a traceback as it starts."""
    with ExitStack() as stack:
        if hasattr(signal, "pthread_sigmask"):  # not on Windows
            resource_tracker.ensure_running()  # whose first start would lift the block
            before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        yield


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):  # the parent has gone
        while True:
            pipe.send(_outcome(pipe.recv()))


def _outcome(job: Callable[[], Any]) -> tuple[Any, Exception | None]:
    try:
        return job(), None
    except Exception as error:
        error.add_note(traceback.format_exc())  # a traceback does not cross the pipe
        return None, error


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
