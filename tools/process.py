"""How `godash` behaves as a process: its streams, the signals that stop it, and the errors that end it."""

import _thread
import errno
import io
import os
import signal
import stat
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from game.common import paths
from game.common.crashes import explain

STOPS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]
KILLED_BY = 128  # and the signal's number make the exit status, as in a shell


def run_program(main: Callable[[], int]) -> int:
    """The exit status. Whatever goes wrong, no traceback reaches the terminal."""
    _prepare_streams()
    if not os.access(paths.DATA.parent, os.W_OK):  # a read-only install cannot keep its kernels beside its code
        os.environ.setdefault("NUMBA_CACHE_DIR", str(paths.cache() / "kernels"))
    threading.excepthook = lambda failure: print_error(failure.exc_value or failure.exc_type())
    stop = _StopHandler()
    try:
        try:
            status = main()
            sys.stdout.flush()
        finally:
            stop.unwound = True
    except SystemExit as end:  # from argparse
        status = int(end.code or 0)
    except BaseException as error:
        status = 1
        if not stop.signal:  # an interrupted library may raise anything
            print_error(error)
    _drop_unwritten()
    if not stop.signal:
        return status
    if _other_threads_remain():
        os._exit(KILLED_BY + stop.signal)  # Python would wait for work that no one wants now
    return KILLED_BY + stop.signal


def print_error(error: BaseException) -> None:
    with suppress(OSError):
        if not _reader_has_left(error):
            print(explain(error), file=sys.stderr)


def _reader_has_left(error: BaseException) -> bool:
    """It has had enough, as `head` does. Windows calls writing to such a pipe an invalid argument."""
    if sys.platform == "win32" and isinstance(error, OSError) and error.errno == errno.EINVAL and not error.filename:
        return stat.S_ISFIFO(os.fstat(sys.stdout.fileno()).st_mode)
    return isinstance(error, BrokenPipeError)


@contextmanager
def stops_deferred() -> Iterator[None]:
    """Round a short step that must not be left half done. Ctrl+C or `kill` takes effect after it."""
    caught: list[int] = []
    handlers = {number: signal.getsignal(number) for number in STOPS if callable(signal.getsignal(number))}
    try:
        for number in handlers:
            signal.signal(number, lambda number, _: caught.append(number))
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if caught:
            signal.raise_signal(caught[0])


class _StopHandler:
    """Ctrl+C, `kill` and a closed terminal all unwind the program, so that it finishes or removes its files."""

    def __init__(self) -> None:
        self.signal = 0
        self.unwound = False
        sys.unraisablehook = self._try_again
        for number in STOPS:
            if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
                signal.signal(number, self._interrupt)

    def _interrupt(self, number: int, _: object) -> None:
        if self.unwound:  # nothing is left to finish, or to catch an exception
            os._exit(KILLED_BY + number)
        self.signal = number
        raise KeyboardInterrupt

    def _try_again(self, lost: Any) -> None:
        """Python drops an exception raised in a callback from C, where the window and the compiler spend much time."""
        if isinstance(lost.exc_value, KeyboardInterrupt):
            again = threading.Timer(0.05, _thread.interrupt_main, [self.signal])
            again.daemon = True
            again.start()
        elif not self.signal:
            print_error(lost.exc_value or lost.exc_type())


def _other_threads_remain() -> bool:
    return any(not thread.daemon for thread in threading.enumerate() if thread is not threading.current_thread())


def _prepare_streams() -> None:
    """A closed stream leads nowhere, and text that the terminal's encoding lacks is escaped."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _drop_unwritten() -> None:
    """Or Python would try again as it exits, and complain."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
