"""The replay file: a signature, then compressed records that can each be read alone. See docs/files.md."""

import struct
import zlib
from collections.abc import Iterator
from enum import IntEnum
from typing import IO, Literal, NamedTuple

import msgspec

from components.units import TICK_RATE, Team

SUFFIX = ".gdreplay"
SIGNATURE = b"GODASH REPLAY\n"
FORMAT = 3

MAX_RECORD = 4 << 20  # bytes, packed or unpacked
MAX_FRAMES = 24 * 3600 * TICK_RATE
MAX_RECORDS = 400_000
MAX_MARKS = 100_000
MAX_MODS = 100
MAX_MOD_NAME = 300

Highlight = Literal["kill", "capture", "round"]

_HEAD = struct.Struct("<BHI")


class RecordKind(IntEnum):
    HEADER = 1
    RULES = 2  # in force from the next frame on
    FRAMES = 3
    MARKS = 4
    LOOKS = 5  # for the whole replay, wherever it stands
    UNSEEN = 6  # for each of the frames in the record before it


class Header(msgspec.Struct, frozen=True):
    format: int
    started: float = 0.0  # Unix time
    map: str = ""
    mode: str = ""
    viewer: int | None = None  # the player at whose computer it was recorded
    partial: bool = False  # recorded by an online player: only what they saw, without others' commands
    fields: dict[str, list[str]] = {}  # the order in which each part of a snapshot was written
    mods: list[str] | None = None  # those that shaped the match as it began, if that is known


class Mark(NamedTuple):
    """A moment worth jumping to."""

    frame: int
    what: Highlight
    player: int  # of a round's end, one of its winners, or NOBODY
    team: Team


class Record(NamedTuple):
    kind: int
    frames: int
    offset: int
    size: int


def pack(kind: RecordKind, body: bytes, frames: int = 0) -> bytes:
    packed = zlib.compress(body)
    return _HEAD.pack(kind, frames, len(packed)) + packed


def scan(file: IO[bytes], file_size: int) -> Iterator[Record]:
    """The whole records after the signature, up to a cut or to the zeros that a power failure leaves."""
    offset = len(SIGNATURE)
    while offset + _HEAD.size <= file_size:
        file.seek(offset)
        kind, frames, size = _HEAD.unpack(file.read(_HEAD.size))
        offset += _HEAD.size
        if not 0 < size <= min(MAX_RECORD, file_size - offset):
            return
        yield Record(kind, frames, offset, size)
        offset += size


def unpack(file: IO[bytes], record: Record) -> bytes:
    """Raises zlib.error for a record that is damaged or too large."""
    file.seek(record.offset)
    inflater = zlib.decompressobj()
    body = inflater.decompress(file.read(record.size), MAX_RECORD)
    if not inflater.eof:
        raise zlib.error("incomplete or too large")
    return body
