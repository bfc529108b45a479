"""The server's end of every link. It refuses floods before paying to decrypt them."""

import threading

from qh3.quic.connection import QuicConnection

from game.net.budget import Budget, Budgets
from game.net.identity import Identity
from game.net.link import Address, Link, Port, configuration

PACKETS = 200, 400  # a second and at once, from each client
HANDSHAKES_EACH = 2, 24  # from each machine
HANDSHAKES = 40, 24  # from everyone
MAX_LINKS = 96
LEAST_OPENING = 1200
MAX_CONNECTION_ID = 20


def _opening_id(packet: bytes) -> bytes | None:
    """The connection id of a QUIC version 1 Initial packet; None for any other packet."""
    opens = len(packet) >= LEAST_OPENING and packet[0] & 0xF0 == 0xC0 and packet[1:5] == b"\0\0\0\1"
    return packet[6 : 6 + packet[5]] if opens and packet[5] <= MAX_CONNECTION_ID else None


class Listener:
    def __init__(self, port: Port, identity: Identity, max_message: int) -> None:
        self.links: dict[Address, Link] = {}
        self._port = port
        self._lock = threading.Lock()
        self._max_message = max_message
        self._configuration = configuration(is_client=False)
        self._configuration.load_cert_chain(*identity.as_pem())
        self._packets: dict[Address, Budget] = {}
        self._handshakes_each = Budgets(*HANDSHAKES_EACH)
        self._handshakes = Budget(*HANDSHAKES)

    def receive(self, now: float) -> int:
        """Gives each waiting packet to its link, and returns how many there were. Any thread may call it."""
        with self._lock:
            return self._receive(now)

    def drop(self, link: Link, now: float) -> None:
        link.close(now)
        with self._lock:
            del self.links[link.address], self._packets[link.address]

    def _receive(self, now: float) -> int:
        count = 0
        for packet, address in self._port.receive():
            count += 1
            link = self.links.get(address) or self._accept(packet, address, now)
            if link and self._packets[address].spend(now):
                before = len(link.datagrams)
                link.take(packet, now)
                # One packet can hold hundreds of tiny datagrams, and each costs as much to deal with.
                self._packets[address].charge(max(len(link.datagrams) - before - 1, 0))
        return count

    def _accept(self, packet: bytes, address: Address, now: float) -> Link | None:
        opening = _opening_id(packet)
        if opening is None or len(self.links) >= MAX_LINKS:
            return None
        if not (self._handshakes_each[address[0]].spend(now) and self._handshakes.spend(now)):
            return None
        connection = QuicConnection(configuration=self._configuration, original_destination_connection_id=opening)
        self._packets[address] = Budget(*PACKETS)
        self.links[address] = Link(connection, self._port, address, self._max_message)
        return self.links[address]
