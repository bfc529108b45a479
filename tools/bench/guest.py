"""A network client with no window."""

from collections.abc import Callable

from components.command import Command
from components.snapshot import Snapshot
from components.units import TICK
from game.net.client import Client
from game.net.sockets import Address

FRAME = 1 / 60

Script = Callable[[Snapshot | None, int | None], Command]


class Guest:
    """A client driven as the window drives one, with a script for its hands."""

    def __init__(self, client: Client, script: Script | None = None) -> None:
        self.client = client
        self.script = script
        self.command = Command()  # used while there is no script
        self.stalled = False
        self.watchers: list[Callable[[Snapshot], None]] = []
        self.address: Address = ("", 0)
        self._due = 0.0

    @property
    def snapshot(self) -> Snapshot | None:
        return self.client.match.snapshot if self.client.match else None

    def frame(self, now: float, seconds: float) -> None:
        self.client.receive(now)
        if match := self.client.match:
            self._due += seconds * match.pace
            while self._due >= TICK:
                self._due -= TICK
                command = self.script(match.snapshot, match.player) if self.script else self.command
                if snapshot := match.tick(command):
                    for watcher in self.watchers:
                        watcher(snapshot)
        self.client.send(now)
