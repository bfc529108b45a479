"""A server and its clients on a simulated network, with no sockets and no waiting."""

import heapq
import itertools
import random
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from components.units import TICK
from game.net.admission import EntryRules
from game.net.client import Client
from game.net.director import Director
from game.net.identity import make_identity
from game.net.member import Member
from game.net.messages import Choose, Hello
from game.net.server import Server
from game.net.sockets import Address
from tools.bench.guest import FRAME, Guest, Script

SERVER = ("192.0.2.1", 47800)
FIRST_FRAME_AFTER = 0.003  # seconds, so that no frame falls on a tick
LOOK_EVERY = 0.1  # while waiting for something

shared_identity = cache(make_identity)


@dataclass
class Line:
    """Between one client and the server. Jitter and loss apply in each direction."""

    round_trip: float = 0.0
    jitter: float = 0.0  # each packet takes up to this much more or less
    loss: float = 0.0


POOR = Line(0.15, 0.015, 0.05)


class _InFlight(NamedTuple):
    arrives: float
    order: int  # of sending, for packets that arrive together
    packet: bytes
    sender: Address


class SimulatedNetwork:
    def __init__(self, seed: int = 0) -> None:
        self.now = 1000.0
        self.lines: dict[Address, Line] = {}
        self.bytes_to: Counter[Address] = Counter()
        self._random = random.Random(seed)
        self._order = itertools.count()
        self._on_the_way: dict[Address, list[_InFlight]] = {}

    def carry(self, packet: bytes, sender: Address, address: Address) -> None:
        line = self.lines.get(sender) or self.lines.get(address) or Line()
        self.bytes_to[address] += len(packet)
        if self._random.random() >= line.loss:
            arrives = self.now + line.round_trip / 2 + self._random.uniform(-line.jitter, line.jitter)
            waiting = self._on_the_way.setdefault(address, [])
            heapq.heappush(waiting, _InFlight(arrives, next(self._order), packet, sender))

    def arrived(self, address: Address) -> Iterator[tuple[bytes, Address]]:
        waiting = self._on_the_way.get(address, [])
        while waiting and waiting[0].arrives <= self.now:
            first = heapq.heappop(waiting)
            yield first.packet, first.sender


class SimulatedPort:
    def __init__(self, network: SimulatedNetwork, address: Address) -> None:
        self._network = network
        self.address = address

    def receive(self) -> Iterator[tuple[bytes, Address]]:
        return self._network.arrived(self.address)

    def send(self, data: bytes, address: Address) -> None:
        self._network.carry(data, self.address, address)

    def close(self) -> None:
        pass


class SimulatedSession:
    """A server, which ticks at 50 Hz, and its guests, who draw at 60."""

    def __init__(self, director: Director, entry_rules: EntryRules | None = None, seed: int = 0) -> None:
        self.network = SimulatedNetwork(seed)
        port = SimulatedPort(self.network, SERVER)
        self.server = Server(port, shared_identity(), entry_rules or EntryRules(), director)
        self.guests: list[Guest] = []
        self.server_stalled = False
        self.work_takes_time = False  # else the simulated clock stops while the server prepares a match
        self.after_tick: list[Callable[[], None]] = []
        self._next_tick = self.network.now
        self._next_frame = self.network.now + FIRST_FRAME_AFTER
        self._a_tick_waits = False
        self._machines = itertools.count(1)

    def port(self, line: Line | None = None, machine: str = "") -> SimulatedPort:
        number = next(self._machines)
        address = (machine or f"198.51.100.{number % 250}", 5000 + number)
        self.network.lines[address] = line or Line()
        return SimulatedPort(self.network, address)

    def join(
        self,
        hello: Hello,
        line: Line | None = None,
        script: Script | None = None,
        machine: str = "",
        secret: bytes = b"",
    ) -> Guest:
        port = self.port(line, machine)
        guest = Guest(Client(port, SERVER, hello, self.network.now, secret=secret), script)
        guest.address = port.address
        self.guests.append(guest)
        return guest

    def run(self, seconds: float) -> None:
        end = self.network.now + seconds
        while min(self._next_tick, self._next_frame) < end:
            if self._next_tick <= self._next_frame:
                self._tick()
            else:
                self._frame()
        self.network.now = end

    def until(self, done: Callable[[], object], seconds: float = 15) -> None:
        for _ in range(round(seconds / LOOK_EVERY)):
            if done():
                return
            self.run(LOOK_EVERY)
        raise TimeoutError(f"it did not happen within {seconds} s")

    def play(self) -> None:
        """Everyone presses Ready, and the match is under way for them all."""
        self.until(lambda: all(guest.client.welcome for guest in self.guests))
        for guest in self.guests:
            guest.client.say(Choose(self.member(guest).side, ready=True))
        self.until(lambda: all(guest.snapshot and guest.snapshot.phase == "playing" for guest in self.guests))

    def member(self, guest: Guest) -> Member:
        return next(member for member in self.server.members if member.link.address == guest.address)

    def close(self) -> None:
        for guest in self.guests:
            guest.client.close()
        self.server.close()

    def _tick(self) -> None:
        self.network.now = self._next_tick
        self._next_tick += TICK
        if self.server_stalled:
            return
        if self._a_tick_waits:
            self._a_tick_waits = False
            self._play_tick()
        elif self.server.next_tick_can_wait:  # as on a real server
            self._a_tick_waits = True
            return
        self._play_tick()

    def _play_tick(self) -> None:
        if not self.work_takes_time:
            self.server.next_match.wait()
        self.server.tick(self.network.now)
        for watcher in self.after_tick:
            watcher()

    def _frame(self) -> None:
        self.network.now = self._next_frame
        self._next_frame += FRAME
        for guest in self.guests:
            if not guest.stalled:
                guest.frame(self.network.now, FRAME)
