"""One encrypted QUIC connection: ordered messages that always arrive, and datagrams that may not."""

import hashlib
import ssl
import threading
from collections.abc import Callable, Iterable
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar

from qh3.quic import events
from qh3.quic.configuration import QuicConfiguration
from qh3.quic.connection import QuicConnection

from game.net.sockets import Address

MAX_DATAGRAM = 1100
MAX_BACKLOG = 2 << 20  # bytes waiting for a peer that does not take them
TIMEOUT = 8.0
STREAM = 0  # the only one in use
SERVER_WINDOW = 256 << 10  # bytes that may be on their way to it
CLIENT_WINDOW = 1 << 20  # enough for files to come at full speed over a round trip of 0.2 seconds
QUIC_PACKET = 1200  # bytes; every path must carry this many
LENGTH_BYTES = 4  # before each message

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class Port(Protocol):
    """A UDP socket, or a stand-in for one."""

    def receive(self) -> Iterable[tuple[bytes, Address]]: ...
    def send(self, data: bytes, address: Address) -> None: ...
    def close(self) -> None: ...


def configuration(is_client: bool) -> QuicConfiguration:
    window = CLIENT_WINDOW if is_client else SERVER_WINDOW
    return QuicConfiguration(
        alpn_protocols=["godash"],
        is_client=is_client,
        idle_timeout=TIMEOUT,
        initial_rtt=0.1,
        max_data=window,
        max_stream_data=window,
        max_datagram_size=QUIC_PACKET,
        max_datagram_frame_size=QUIC_PACKET,
        probe_datagram_size=False,
        verify_mode=ssl.CERT_NONE,  # servers sign their own certificates; the client checks the fingerprint
    )


def _guarded(
    method: Callable[Concatenate["Link", Arguments], Result],
) -> Callable[Concatenate["Link", Arguments], Result | None]:
    """For a method that calls QUIC, with arguments by position."""

    def guarded(link: "Link", *arguments: Any) -> Result | None:
        try:
            with link._lock:
                return method(link, *arguments)  # type: ignore[call-arg]
        except Exception:  # qh3 raises many kinds for a malformed handshake, and each must cost one link only
            link.closed = True
            return None

    return guarded  # type: ignore[return-value]


class Link:
    """Whatever the peer sends, the worst that happens is that `closed` becomes true. Two threads may share it."""

    def __init__(self, connection: QuicConnection, port: Port, address: Address, max_message: int) -> None:
        self.address = address
        self.machine, _ = address  # which all that connect from one computer share
        self.established = False
        self.closed = False
        self.heard_at = 0.0
        self.messages: list[bytes] = []
        self.datagrams: list[bytes] = []
        self._lock = threading.RLock()
        self._now = 0.0  # a thread that was held up brings an old time, which QUIC must not be told
        self._connection = connection
        self._port = port
        self._max_message = max_message
        self._stream = bytearray()

    @classmethod
    def dial(cls, port: Port, address: Address, max_message: int, now: float) -> "Link":
        connection = QuicConnection(configuration=configuration(is_client=True))
        connection.connect(address, now)
        return cls(connection, port, address, max_message)

    @property
    def fingerprint(self) -> str:
        """Of the server's certificate."""
        with self._lock:
            certificate = self._connection.get_peercert()
        return hashlib.sha256(certificate.public_bytes()).hexdigest() if certificate else ""

    @_guarded
    def has_backlog(self) -> bool:
        """Whether the line has yet to take some of the messages."""
        return self._connection.get_send_buffer_size(STREAM) > 0

    @_guarded
    def take(self, packet: bytes, now: float) -> None:
        if not self.closed:
            self.heard_at = self._now = max(self._now, now)
            # Once the handshake is over, this does less in Python than `receive_datagram`.
            self._connection.receive_many_datagrams([packet], self.address, self._now)
            self._read_events()

    def collect(self) -> tuple[list[bytes], list[bytes]]:
        """The messages and the datagrams that have come since the last call."""
        with self._lock:
            arrived = self.messages, self.datagrams
            self.messages = []
            self.datagrams = []
        return arrived

    def keep_alive(self, now: float) -> None:
        """In place of the owner's turn. Messages wait for the owner; datagrams would be stale by then."""
        with self._lock:
            self.datagrams = []
        if self.established:
            self.ping()
        self.flush(now)

    @_guarded
    def send_message(self, message: bytes) -> None:
        if not self.closed:
            self._connection.send_stream_data(STREAM, len(message).to_bytes(LENGTH_BYTES) + message)
            self.closed = self._connection.get_send_buffer_size(STREAM) > MAX_BACKLOG

    @_guarded
    def send_datagram(self, datagram: bytes) -> None:
        if not self.closed:
            self._connection.send_datagram_frame(datagram)

    @_guarded
    def ping(self) -> None:
        if not self.closed:
            self._connection.send_ping(0)

    @_guarded
    def flush(self, now: float) -> None:
        """Sends what is waiting, acknowledgements included, so calling it only once a frame saves packets."""
        self._now = max(self._now, now)
        timer = self._connection.get_timer()
        if timer is not None and timer <= self._now:
            self._connection.handle_timer(self._now)
            self._read_events()
        self._send()

    @_guarded
    def close(self, now: float) -> None:
        self.flush(now)
        self.closed = True
        self._connection.close()
        self._send()  # not `flush`: after a quiet spell the timer is already due, and would end it unsaid

    def _send(self) -> None:
        for packet, _ in self._connection.datagrams_to_send(self._now):
            self._port.send(packet, self.address)

    def _read_events(self) -> None:
        while event := self._connection.next_event():
            if isinstance(event, events.DatagramFrameReceived):
                self.datagrams.append(event.data)
            elif isinstance(event, events.StreamDataReceived) and event.stream_id == STREAM:
                self._stream += event.data
                self._split_messages()
            elif isinstance(event, events.HandshakeCompleted):
                self.established = True
            elif isinstance(event, events.ConnectionTerminated | events.StreamDataReceived | events.StreamReset):
                self.closed = True

    def _split_messages(self) -> None:
        while len(self._stream) >= LENGTH_BYTES and not self.closed:
            length = int.from_bytes(self._stream[:LENGTH_BYTES])
            if length > self._max_message:
                self.closed = True
                return
            end = LENGTH_BYTES + length
            if len(self._stream) < end:
                return
            self.messages.append(bytes(self._stream[LENGTH_BYTES:end]))
            del self._stream[:end]
