"""What the keeper of a dedicated server can type into its terminal."""

import logging
import signal
import sys
import threading
from collections import deque
from collections.abc import Sequence
from contextlib import suppress

from game.net.lobby import Lobby
from game.net.messages import Order
from game.net.server import Server

HELP = "Commands: people, kick NAME, say TEXT, map NAME, start, end, quit"

log = logging.getLogger(__name__)


class Console:
    """A server with no terminal, or whose input has ended, simply runs on."""

    def __init__(self, server: Server, lobby: Lobby) -> None:
        self._server, self._lobby = server, lobby
        self._typed: deque[str] = deque(maxlen=100)
        self._going_on = True
        if sys.platform != "win32":
            signal.signal(signal.SIGTTIN, signal.SIG_IGN)  # or reading would suspend a server in the background
        threading.Thread(target=self._read, daemon=True).start()

    def attend(self) -> bool:
        """Carries out what has been typed. False once the server is to stop."""
        while self._typed:
            self._obey(self._typed.popleft())
        return self._going_on

    def quit(self) -> None:
        self._going_on = False

    def _read(self) -> None:
        # Not sys.stdin, whose lock a waiting thread would still hold when Python exits.
        with suppress(OSError), open(0, "rb", buffering=0, closefd=False) as terminal:
            while line := terminal.readline(1000):
                self._typed.append(line.decode(errors="replace"))

    def _obey(self, line: str) -> None:
        word, _, rest = line.strip().partition(" ")
        word, rest = word.casefold(), rest.strip()
        people = [member.name for member in self._server.members]
        if word == "quit":
            self.quit()
        elif word == "people":
            log.info("%s", ", ".join(people) or "No one is here.")
        elif word == "say" and rest:
            self._lobby.announce(f"Server: {rest}")
        elif word in ("start", "end"):
            self._server.order(Order("start" if word == "start" else "end"))
        elif word == "kick":
            self._order_by_name(Order("kick", rest), people)
        elif word == "map":
            self._order_by_name(Order("map", rest), self._lobby.maps)
        elif word:
            log.info(HELP)

    def _order_by_name(self, order: Order, names: Sequence[str]) -> None:
        if order.name.casefold() in map(str.casefold, names):
            self._server.order(order)
        else:
            log.info("%r is not one of: %s", order.name, ", ".join(names))
