"""Runs a server on a real port by the real clock: in this process, or in one of its own for the menu's Host.

The real clock is `time.perf_counter` at both ends. On Windows before Python 3.13, `time.monotonic` steps by 16 ms.
"""

import gc
import multiprocessing
import secrets
import signal
import time
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from ipaddress import ip_address
from multiprocessing.connection import Connection
from typing import NamedTuple

from components.errors import UserError
from components.units import TICK
from game.common.crashes import explain
from game.net.admission import EntryRules
from game.net.director import Director
from game.net.discovery import Beacon, Listing, answering_port
from game.net.identity import own_identity
from game.net.keep_alive import KeepAlive
from game.net.server import Server
from game.net.sockets import DEFAULT_PORT, EVERYWHERE, Address, listen

LONGEST_CATCH_UP = 0.25  # seconds; after a longer stall the match goes on from where it was
FLOOD_LOOK_EVERY = 0.001  # seconds


@dataclass(frozen=True)
class Hosting:
    """All that is needed to open a server."""

    director: Director
    entry_rules: EntryRules
    bind: str = EVERYWHERE
    port: int = DEFAULT_PORT


class Opened(NamedTuple):
    address: Address
    fingerprint: str


class RunningServer:
    """Listens from the moment it is made, and answers calls on the local network unless it is bound to loopback."""

    def __init__(self, hosting: Hosting) -> None:
        identity = own_identity()
        hosting.director.prepare()
        self._port = listen(hosting.bind, hosting.port)
        self.opened = Opened(self._port.address, identity.fingerprint)
        self.server = Server(self._port, identity, hosting.entry_rules, hosting.director)
        self._keep_alive = KeepAlive(self.server.keep_alive)
        self._keep_alive.start()
        self._entry_rules = hosting.entry_rules
        self._id = secrets.randbits(62)
        self._beacon = self._open_beacon()

    def run(self, going_on: Callable[[], bool]) -> None:
        """`going_on` is called before each tick."""
        due = time.perf_counter()
        while going_on():
            now = time.perf_counter()
            self.server.tick(now)
            if self._beacon:
                self._beacon.answer(now)
            due = due + TICK if now - due < LONGEST_CATCH_UP else now
            # Two ticks on end cost less than two apart, as the processor's caches still hold the match.
            self._wait_until(due + TICK if self.server.next_tick_can_wait else due)

    def close(self) -> None:
        self._keep_alive.close()
        self.server.close()
        self._port.close()
        if self._beacon:
            self._beacon.port.close()

    def _wait_until(self, due: float) -> None:
        """Under a flood it goes on emptying the socket, so that players' packets still find room."""
        while (now := time.perf_counter()) < due:
            if now < self.server.flooded_until:
                time.sleep(min(due - now, FLOOD_LOOK_EVERY))
                self.server.receive(time.perf_counter())
            else:
                time.sleep(due - now)

    def _open_beacon(self) -> Beacon | None:
        host, _ = self.opened.address
        if ip_address(host).is_loopback:
            return None
        port = answering_port()
        return Beacon(port, self._listing) if port else None

    def _listing(self) -> Listing:
        _, port = self.opened.address
        return Listing(
            id=self._id,
            port=port,
            title=self.server.title,
            about=self.server.director.describe(),
            people=len(self.server.members),
            capacity=self._entry_rules.capacity,
            locked=bool(self._entry_rules.password),
        )


class HostProcess:
    """A server beside the game. It ends when it is closed, or when the game does, however that happens."""

    def __init__(self, hosting: Hosting) -> None:
        """Blocks until the server is listening. The director is pickled, so it must not have begun."""
        self.host_key = secrets.token_hex(16)
        hosting = replace(hosting, entry_rules=replace(hosting.entry_rules, host_key=self.host_key))
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(hosting, theirs), name="Go Dash server", daemon=True)
        self._process.start()
        theirs.close()
        try:
            answer = self._pipe.recv()
        except EOFError:
            answer = "The server could not start."
        if isinstance(answer, str):
            self.close()
            raise UserError(answer)
        self.opened: Opened = answer

    def last_words(self) -> str:
        """Why the server has stopped, if it met an error."""
        with suppress(EOFError, OSError):
            if self._pipe.poll(0.5):
                return self._pipe.recv()
        return ""

    def close(self, wait: float = 2.0) -> None:
        self._pipe.close()
        self._process.join(wait)


def _serve(hosting: Hosting, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches the game too, whose end closes the pipe
    try:
        running = RunningServer(hosting)
        gc.freeze()
        with closing(running), suppress(BrokenPipeError):
            pipe.send(running.opened)
            running.run(lambda: not pipe.poll())
    except Exception as error:
        with suppress(OSError):
            pipe.send(explain(error))
