"""How Teeworlds packs numbers, and compresses packets."""

import struct
from collections.abc import Iterator
from pathlib import Path

from components.errors import UserError

_COUNTS = struct.Struct("<256I")
_COUNTS_BEGIN = struct.pack("<2I", 1 << 30, 4545)
_END = 256  # the symbol after a packet's last byte
_MORE = 0x80
_NEGATIVE = 0x40


def packed(*values: int | str) -> bytes:
    return b"".join(value.encode() + b"\0" if isinstance(value, str) else _packed_number(value) for value in values)


def _packed_number(number: int) -> bytes:
    """The sign and six bits, and then seven bits a byte, the lowest first."""
    size = ~number if number < 0 else number
    parts = bytearray([size & 0x3F | (_NEGATIVE if number < 0 else 0)])
    size >>= 6
    while size:
        parts[-1] |= _MORE
        parts.append(size & 0x7F)
        size >>= 7
    return bytes(parts)


def numbers(data: Iterator[int]) -> Iterator[int]:
    """Takes from `data` only the bytes of the numbers that are asked for."""
    for first in data:
        size = first & 0x3F
        shift = 6
        last = first
        while last & _MORE:
            last = next(data)
            size |= (last & 0x7F) << shift
            shift += 7
        yield ~size if first & _NEGATIVE else size


class Huffman:
    """Its code is fixed by a table of how often each byte occurs, which is read from the installed program."""

    def __init__(self, program: Path) -> None:
        contents = program.read_bytes()
        if _COUNTS_BEGIN not in contents:
            raise UserError(f"{program} does not compress packets as Teeworlds 0.7.5 does")
        counts = _COUNTS.unpack_from(contents, contents.index(_COUNTS_BEGIN))
        self._codes = _codes([*counts, 1])
        self._symbols = {code: symbol for symbol, code in self._codes.items()}

    def compress(self, data: bytes) -> bytes:
        bits = "".join(self._codes[symbol] for symbol in (*data, _END))
        return int(bits[::-1], 2).to_bytes(len(bits) // 8 + 1, "little")

    def expand(self, data: bytes) -> bytes:
        symbols = []
        code = ""
        for bit in f"{int.from_bytes(data, 'little'):0{8 * len(data)}b}"[::-1]:
            code += bit
            if code in self._symbols:
                symbols.append(self._symbols[code])
                code = ""
        return bytes(symbols[: symbols.index(_END)])


def _codes(counts: list[int]) -> dict[int, str]:
    """Both ends must break ties alike, hence the stable sort."""
    branches = [(count, {symbol: ""}) for symbol, count in enumerate(counts)]
    while len(branches) > 1:
        branches.sort(key=lambda branch: -branch[0])
        rarest_count, rarest = branches.pop()
        next_count, next_rarest = branches.pop()
        joined = {symbol: "0" + code for symbol, code in rarest.items()}
        joined |= {symbol: "1" + code for symbol, code in next_rarest.items()}
        branches.append((rarest_count + next_count, joined))
    [(_, codes)] = branches
    return codes
