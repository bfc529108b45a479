"""What is typed into the terminal of a program that cannot stop to wait for it."""

import signal
import sys
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import suppress


class Terminal:
    """With no terminal, or once its input has ended, nothing more comes."""

    def __init__(self) -> None:
        self._typed: deque[str] = deque(maxlen=100)
        if sys.platform != "win32":
            signal.signal(signal.SIGTTIN, signal.SIG_IGN)  # or reading would suspend a server in the background
        threading.Thread(target=self._read, daemon=True).start()

    def commands(self) -> Iterator[tuple[str, str]]:
        """Of each line typed since the last call, the first word in small letters, and the rest."""
        while self._typed:
            word, _, rest = self._typed.popleft().strip().partition(" ")
            yield word.casefold(), rest.strip()

    def _read(self) -> None:
        # Not sys.stdin, whose lock a waiting thread would still hold when Python exits.
        with suppress(OSError), open(0, "rb", buffering=0, closefd=False) as terminal:
            while line := terminal.readline(1000):
                self._typed.append(line.decode(errors="replace"))
