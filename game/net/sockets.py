"""UDP ports and the addresses that people type."""

import errno
import os
import re
import socket
import sys
from collections.abc import Iterator
from contextlib import suppress
from ipaddress import ip_address

from components.errors import UserError

Address = tuple[str, int]

DEFAULT_PORT = 47800
LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
PORTS_TRIED = 20
LAST_PORT = 65535
RECEIVE_BUFFER = 1 << 20  # bytes
MAX_PACKET = 1500
MAX_READ = 2000  # packets at a time, so that a flood cannot hold up a tick

_ADDRESS = re.compile(r"(?:\[(?P<six>[0-9a-f:.]+)\]|(?P<host>[\w.-]{1,253}))(?:\s*:\s*(?P<port>[0-9]{1,5}))?")


def local_only() -> bool:
    """GODASH_LOCAL_ONLY keeps the game off every network but this computer's own."""
    return os.environ.get("GODASH_LOCAL_ONLY", "") not in ("", "0")


class UdpPort:
    """Never blocks. UDP may lose any packet, so one that cannot be sent is simply lost."""

    def __init__(self, family: int = socket.AF_INET) -> None:
        self.socket = socket.socket(family, socket.SOCK_DGRAM)
        self.socket.setblocking(False)

    @property
    def address(self) -> Address:
        return _host_and_port(self.socket.getsockname())

    def receive(self) -> Iterator[tuple[bytes, Address]]:
        for _ in range(MAX_READ):
            try:
                packet, address = self.socket.recvfrom(MAX_PACKET)
            except BlockingIOError:
                return
            except OSError:  # word that an earlier packet did not arrive
                continue
            yield packet, _host_and_port(address)

    def send(self, data: bytes, address: Address) -> None:
        with suppress(OSError):
            self.socket.sendto(data, address)

    def close(self) -> None:
        self.socket.close()


def parse_address(text: str) -> Address:
    """From "host", "host:port" or "[IPv6]:port"."""
    tidy = text.strip().casefold()
    if tidy.count(":") > 1 and "[" not in tidy:  # IPv6, with no port
        tidy = f"[{tidy}]"
    found = _ADDRESS.fullmatch(tidy)
    port = int(found["port"] or DEFAULT_PORT) if found else 0
    if not found or not 0 < port <= LAST_PORT:
        raise UserError(f"{text.strip()[:80]!r} is not an address. Write it like 192.168.1.20:{DEFAULT_PORT}.")
    return found["six"] or found["host"], port


def address_text(address: Address) -> str:
    host, port = address
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def resolve(host: str) -> str:
    """The number of a host, by IPv4 if it has one, since servers listen there by default. It may take seconds."""
    if local_only() and not _is_this_computer(host):
        raise UserError("GODASH_LOCAL_ONLY is set, so only addresses of this computer can be used.")
    try:
        found = socket.getaddrinfo(host, None, type=socket.SOCK_DGRAM)
    except (OSError, UnicodeError):
        raise UserError(f"No computer called {host!r} was found. Check the spelling and your connection.") from None
    addresses = [address for family, _, _, _, address in found if family == socket.AF_INET]
    addresses += [address for family, _, _, _, address in found if family != socket.AF_INET]
    number, _ = _host_and_port(addresses[0])
    return number


def port_toward(host: str) -> UdpPort:
    """A client's port. It faces the network only if the server is there."""
    port = UdpPort(_family(host))
    loopback = "::1" if _family(host) == socket.AF_INET6 else LOOPBACK
    port.socket.bind((loopback if _is_this_computer(host) else "", 0))
    return port


def listen(host: str, wanted: int) -> UdpPort:
    """On the wanted port or, if that is taken, the next free one. 0 takes any."""
    if local_only() and host == EVERYWHERE:
        host = LOOPBACK
    host = resolve(host)
    try:
        return _first_free_port(host, range(wanted, min(wanted + PORTS_TRIED, LAST_PORT + 1)))
    except OSError as error:
        raise UserError(f"The server cannot listen on {address_text((host, wanted))}: {error.strerror}.") from None


def reachable_at(bound: Address) -> str:
    """What to tell friends to join, for a server listening there."""
    host, port = bound
    if ip_address(host).is_unspecified:
        host = socket.gethostname()
        with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
            probe.connect(("255.255.255.255", port))  # this sends nothing, and picks the main network
            host, _ = probe.getsockname()
    return address_text((host, port))


def _first_free_port(host: str, numbers: range) -> UdpPort:
    """If all of those are taken, any other."""
    for number in numbers:
        try:
            return _server_port(host, number)
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
    return _server_port(host, 0)


def _server_port(host: str, number: int) -> UdpPort:
    port = UdpPort(_family(host))
    port.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, RECEIVE_BUFFER)
    if sys.platform == "win32":
        port.socket.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
    try:
        port.socket.bind((host, number))
    except OSError:
        port.close()
        raise
    return port


def _host_and_port(socket_address: tuple) -> Address:
    """An IPv6 socket's address has two more fields, which are of no use here."""
    return socket_address[:2]


def _family(host: str) -> int:
    return socket.AF_INET6 if ":" in host else socket.AF_INET


def _is_this_computer(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
