"""The server's end of every link. It refuses floods before paying to decrypt them."""

import struct
import threading

from qh3.quic.connection import QuicConnection

from game.net.budget import Budget, Budgets, RateLimit
from game.net.identity import Identity
from game.net.link import QUIC_PACKET, Link, Port, configuration
from game.net.sockets import Address

PACKETS = RateLimit(per_second=200, at_once=400)  # from each client
HANDSHAKES_EACH = RateLimit(per_second=2, at_once=24)  # from each machine
HANDSHAKES = RateLimit(per_second=40, at_once=24)  # from everyone
MAX_LINKS = 96

# A QUIC packet that opens a connection begins with its flags, its version, and the length of the connection id.
_OPENING = struct.Struct(">BIB")
_KIND_BITS = 0xF0
_INITIAL = 0xC0
_QUIC_VERSION = 1
_MAX_CONNECTION_ID = 20


def _opening_id(packet: bytes) -> bytes | None:
    """The connection id of a QUIC version 1 Initial packet; None for any other packet."""
    if len(packet) < QUIC_PACKET:
        return None
    flags, version, id_length = _OPENING.unpack_from(packet)
    if flags & _KIND_BITS != _INITIAL or version != _QUIC_VERSION or id_length > _MAX_CONNECTION_ID:
        return None
    return packet[_OPENING.size : _OPENING.size + id_length]


class Listener:
    def __init__(self, port: Port, identity: Identity, max_message: int) -> None:
        self._links: dict[Address, Link] = {}
        self._port = port
        self._lock = threading.Lock()
        self._max_message = max_message
        self._configuration = configuration(is_client=False)
        self._configuration.load_cert_chain(*identity.as_pem())
        self._packets: dict[Address, Budget] = {}
        self._handshakes_each = Budgets(HANDSHAKES_EACH)
        self._handshakes = Budget(HANDSHAKES)

    @property
    def links(self) -> list[Link]:
        """A copy, since another thread may add to them."""
        return list(self._links.values())

    def receive(self, now: float) -> int:
        """Gives each waiting packet to its link, and returns how many there were. Any thread may call it."""
        with self._lock:
            return self._receive(now)

    def drop(self, link: Link, now: float) -> None:
        link.close(now)
        with self._lock:
            del self._links[link.address]
            del self._packets[link.address]

    def _receive(self, now: float) -> int:
        count = 0
        for packet, address in self._port.receive():
            count += 1
            link = self._links.get(address) or self._accept(packet, address, now)
            if link and (budget := self._packets[address]).spend(now):
                before = len(link.datagrams)
                link.take(packet, now)
                # One packet can hold hundreds of tiny datagrams, and each costs as much to deal with.
                carried = len(link.datagrams) - before
                if carried > 1:
                    budget.charge(carried - 1)
        return count

    def _accept(self, packet: bytes, address: Address, now: float) -> Link | None:
        opening = _opening_id(packet)
        if opening is None or len(self._links) >= MAX_LINKS:
            return None
        machine, _ = address
        if not (self._handshakes_each[machine].spend(now) and self._handshakes.spend(now)):
            return None
        connection = QuicConnection(configuration=self._configuration, original_destination_connection_id=opening)
        self._packets[address] = Budget(PACKETS)
        self._links[address] = Link(connection, self._port, address, self._max_message)
        return self._links[address]
