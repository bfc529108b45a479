"""What is typed into the terminal of a program that cannot stop to wait for it."""

import signal
import sys
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress

MOST_LINES_WAITING = 100
LONGEST_LINE = 1000  # bytes
_STDIN = 0


class Terminal:
    """With no terminal, or once its input has ended, nothing more comes."""

    def __init__(self, obey: Callable[[str, str], None]) -> None:
        """`obey` is given the first word of each line but `quit`, in small letters, and the rest."""
        self._obey = obey
        self._running = True
        self._typed: deque[str] = deque(maxlen=MOST_LINES_WAITING)
        if sys.platform != "win32":
            signal.signal(signal.SIGTTIN, signal.SIG_IGN)  # or reading would suspend a server in the background
        threading.Thread(target=self._read, daemon=True).start()

    def attend(self) -> bool:
        """Carries out what has been typed. False once the program is to stop."""
        while self._typed:
            word, _, rest = self._typed.popleft().strip().partition(" ")
            if word.casefold() == "quit":
                self.quit()
            else:
                self._obey(word.casefold(), rest.strip())
        return self._running

    def quit(self) -> None:
        self._running = False

    def _read(self) -> None:
        # Not sys.stdin, whose lock a waiting thread would still hold when Python exits.
        with suppress(OSError), open(_STDIN, "rb", buffering=0, closefd=False) as terminal:
            while line := terminal.readline(LONGEST_LINE):
                self._typed.append(line.decode(errors="replace"))
