"""A connection to a Teeworlds server over loopback, where no packet is lost and so none is sent again."""

import secrets
import struct
from collections.abc import Iterator

from game.net.sockets import LOOPBACK, port_toward
from tools.bench.teeworlds_server.packing import Huffman

SERVER = (LOOPBACK, 8303)

_HEAD = struct.Struct(">HB4s")  # flags above the last vital message heard; how many messages; the receiver's token
_SEQUENCE_BITS = 10
_SEQUENCES = 1 << _SEQUENCE_BITS
_CONTROL = 1 << _SEQUENCE_BITS
_COMPRESSED = 4 << _SEQUENCE_BITS
_VITAL = 0x40  # in a message's first byte

# Control packets, in the order of their use.
_TOKEN = 5
_CONNECT = 1
_ACCEPTED = 2
_REQUEST_SIZE = 512  # shorter requests are ignored


class Connection:
    def __init__(self, huffman: Huffman) -> None:
        self.accepted = False
        self._huffman = huffman
        self._port = port_toward(LOOPBACK)
        self._own_token = secrets.token_bytes(4)
        self._server_token = b"\xff" * 4  # none yet
        self._vitals_sent = 0
        self._last_vital_heard = 0
        self._request(_TOKEN)

    def receive(self) -> Iterator[bytes]:
        for packet, _ in self._port.receive():
            flags, _, _ = _HEAD.unpack_from(packet)
            body = packet[_HEAD.size :]
            if not flags & _CONTROL:
                yield from self._messages(self._huffman.expand(body) if flags & _COMPRESSED else body)
            elif body[0] == _TOKEN:
                self._server_token = body[1:5]
                self._request(_CONNECT)
            elif body[0] == _ACCEPTED:
                self.accepted = True

    def send(self, message: bytes, vital: bool) -> None:
        high, low = divmod(len(message), 64)
        head = [high, low]
        if vital:
            self._vitals_sent += 1
            sequence_high, sequence_low = divmod(self._vitals_sent % _SEQUENCES, 256)
            head = [high | _VITAL, low | sequence_high << 6, sequence_low]
        self._send(_COMPRESSED, 1, self._huffman.compress(bytes(head) + message))

    def _request(self, what: int) -> None:
        self._send(_CONTROL, 0, bytes([what]) + self._own_token.ljust(_REQUEST_SIZE, b"\0"))

    def _send(self, flags: int, messages: int, body: bytes) -> None:
        self._port.send(_HEAD.pack(flags | self._last_vital_heard, messages, self._server_token) + body, SERVER)

    def _messages(self, body: bytes) -> Iterator[bytes]:
        while body:
            size = (body[0] & 0x3F) << 6 | body[1] & 0x3F
            start = 2
            if body[0] & _VITAL:
                self._last_vital_heard = body[1] >> 6 << 8 | body[2]
                start = 3
            yield body[start : start + size]
            body = body[start + size :]
