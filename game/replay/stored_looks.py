"""The record of the themes, pictures and sounds with which an online match was shown."""

from typing import Annotated, NamedTuple

import msgspec

from game.common.reading import MEBIBYTE
from game.content import Content
from game.content.looks import MAX_LOOKS, LookFile, Looks, is_within_limits, within_limits
from game.content.looks_store import already_here

MAX_CARRIED = 2 * MEBIBYTE  # about as much again as five minutes of play


class StoredLook(NamedTuple):
    file: LookFile
    data: bytes  # empty for one that is only named


_RECORD = msgspec.msgpack.Decoder(Annotated[list[StoredLook], msgspec.Meta(max_length=MAX_LOOKS)])


def encode_looks(looks: Looks) -> bytes:
    """The smallest are carried, as many as fit."""
    stored = []
    room = MAX_CARRIED
    for file in sorted(looks.listing, key=lambda file: file.size):
        room -= file.size
        stored.append(StoredLook(file, looks.files[file.name] if room >= 0 else b""))
    return msgspec.msgpack.encode(stored)


def decode_looks(body: bytes, content: Content) -> Looks:
    """Those that are only named are sought in the player's mods and downloads. Damage raises as msgspec does."""
    stored = _RECORD.decode(body)
    if not is_within_limits(look.file for look in stored):
        raise ValueError("past the limits")
    carried = {look.file.name: look.data for look in stored if look.file.matches(look.data)}
    named = (look.file for look in stored if look.file.name not in carried)
    return within_limits((carried | already_here(named, content)).items())
