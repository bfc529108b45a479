"""Finding servers on the local network: a client calls out, and each server answers with its own port."""

import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address
from typing import Annotated, NamedTuple

import msgspec

from game.common.text import plain_text
from game.net.budget import Budget, RateLimit
from game.net.link import Port
from game.net.messages import MALFORMED, MAX_TITLE, VERSION
from game.net.sockets import EVERYWHERE, Address, UdpPort, local_only

DISCOVERY_PORT = 47799
BROADCAST = ("255.255.255.255", DISCOVERY_PORT)
CALL = b"GODASH?".ljust(700, b"\0")  # longer than any answer, so that a forged call amplifies nothing
ANSWERS = RateLimit(per_second=50, at_once=50)
CALL_EVERY = 1.0
FORGET_AFTER = 3.5
MAX_LISTED = 64
MAX_ABOUT = 80
IP_PKTINFO = 8  # Linux's option for the network that a packet leaves by

Count = Annotated[int, msgspec.Meta(ge=0, le=999)]


class Listing(msgspec.Struct, frozen=True):
    """What a server says of itself."""

    id: int  # tells one server, heard on two networks, from two
    port: Annotated[int, msgspec.Meta(ge=1, le=65535)]
    title: str = ""
    about: str = ""
    people: Count = 0
    capacity: Count = 0
    locked: bool = False
    version: str = VERSION


class Found(NamedTuple):
    address: Address
    listing: Listing
    heard_at: float


class _BroadcastPort(UdpPort):
    def __init__(self) -> None:
        super().__init__()
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
        self.socket.bind((EVERYWHERE, 0))

    def send(self, data: bytes, address: Address) -> None:
        if sys.platform != "linux":
            super().send(data, address)
            return
        # Linux would use only the network with the default route, and a switch with no router gives none.
        for index, _ in socket.if_nameindex():
            with suppress(OSError):
                way_out = index.to_bytes(4, sys.byteorder) + bytes(8)
                self.socket.sendmsg([data], [(socket.IPPROTO_IP, IP_PKTINFO, way_out)], 0, address)


def calling_port() -> Port | None:
    return None if local_only() else _BroadcastPort()


def answering_port() -> Port | None:
    """Shared by every server on this computer. None if another program keeps it to itself."""
    port = UdpPort()
    port.socket.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    if sys.platform == "darwin":
        port.socket.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
    try:
        port.socket.bind((EVERYWHERE, DISCOVERY_PORT))
    except OSError:
        port.close()
        return None
    return port


class Beacon:
    """Answers calls for a server."""

    def __init__(self, port: Port, listing: Callable[[], Listing]) -> None:
        self.port = port
        self._listing = listing
        self._answers = Budget(ANSWERS)

    def answer(self, now: float) -> None:
        for packet, address in self.port.receive():
            host, _ = address
            if packet == CALL and self._answers.spend(now) and not ip_address(host).is_global:
                self.port.send(msgspec.msgpack.encode(_plain(self._listing())), address)


class Finder:
    """Calls out, and lists the servers that answer."""

    def __init__(self, port: Port) -> None:
        self.port = port
        self._found: dict[int, Found] = {}
        self._call_at = 0.0

    def look(self, now: float) -> list[Found]:
        """The servers that have answered lately, by name."""
        if now >= self._call_at:
            self._call_at = now + CALL_EVERY
            self.port.send(CALL, BROADCAST)
        self._found = {id: found for id, found in self._found.items() if now - found.heard_at < FORGET_AFTER}
        for packet, (host, _) in self.port.receive():
            with suppress(*MALFORMED):
                self._note(_plain(msgspec.msgpack.decode(packet, type=Listing)), host, now)
        return sorted(self._found.values(), key=lambda found: (found.listing.title.casefold(), found.address))

    def _note(self, listing: Listing, host: str, now: float) -> None:
        """A server that is heard on two networks stays at the address where it was heard first."""
        if known := self._found.get(listing.id):
            known_host, _ = known.address
            if host != known_host:
                return
        elif len(self._found) >= MAX_LISTED:
            return
        self._found[listing.id] = Found((host, listing.port), listing, now)


def _plain(listing: Listing) -> Listing:
    title = plain_text(listing.title, MAX_TITLE)
    about = plain_text(listing.about, MAX_ABOUT)
    return msgspec.structs.replace(listing, title=title, about=about)
