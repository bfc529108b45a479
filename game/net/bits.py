"""Whole numbers packed into as few bits as their range or their change needs."""

from functools import lru_cache
from typing import Any, Generic, TypeVar

Code = str  # of 0s and 1s, in the order in which they are read. Python joins text far sooner than it shifts numbers
Row = TypeVar("Row", bound=tuple)

NO = "0"
YES = "1"
LONGEST_STEP = 40
ROW_CHANGED = YES + NO
ROW_GONE = YES + YES


class MalformedError(ValueError):
    """A datagram that no honest peer sends."""


def as_bytes(code: Code) -> bytes:
    return int(code[::-1], 2).to_bytes((len(code) + 7) // 8, "little")


def number_code(number: int, width: int) -> Code:
    """The lowest bit first."""
    return bin(number | 1 << width)[:2:-1]


@lru_cache(4096)
def step_code(step: int, order: int) -> Code:
    """A signed exponential-Golomb code: `order` + 1 bits for the smallest steps, and two more for each doubling."""
    number = (step << 1 if step >= 0 else ~step << 1 | 1) + (1 << order)
    size = number.bit_length() - 1
    return NO * (size - order) + YES + number_code(number, size)


class Reader:
    def __init__(self, data: bytes) -> None:
        self._bits = int.from_bytes(data, "little")
        self._left = len(data) * 8

    def take(self, count: int) -> int:
        self._left -= count
        if self._left < 0:
            raise MalformedError("too short")
        value = self._bits & ((1 << count) - 1)
        self._bits >>= count
        return value

    def step(self, order: int) -> int:
        zeros = (self._bits & -self._bits).bit_length() - 1
        if not 0 <= zeros <= LONGEST_STEP:
            raise MalformedError("too long a step")
        size = zeros + order
        number = (self.take(zeros + 1 + size) >> zeros + 1 | 1 << size) - (1 << order)
        return ~(number >> 1) if number & 1 else number >> 1


class Field:
    """A number from `low` to `high`. With an `order`, a change is sent as a step; without, as the new value."""

    def __init__(self, low: int, high: int, order: int | None = None) -> None:
        self.low = low
        self.high = high
        self.order = order
        self.width = (high - low).bit_length()

    def code(self, value: int) -> Code:
        return number_code(value - self.low, self.width)

    def read(self, reader: Reader, before: int | None = None) -> int:
        if before is None or self.order is None:
            value = reader.take(self.width) + self.low
        else:
            value = before + reader.step(self.order)
        if not self.low <= value <= self.high:
            raise MalformedError("out of range")
        return value


def choice(count: int) -> Field:
    return Field(0, max(count - 1, 0))


class Table(Generic[Row]):
    """Numbered rows of a named tuple, sent as their difference from rows that the other end has."""

    def __init__(self, keys: int, row_type: type[Row], /, **fields: Field) -> None:
        named: Any = row_type
        self._key = choice(keys)
        self._fields = [fields[name] for name in named._fields]
        self._ranges = [(field.low, field.high) for field in self._fields]
        self._make = named._make
        # Most clients are sent the same changes in the same tick.
        self._change_code = lru_cache(512)(self._code_change)
        self._new_row_code = lru_cache(64)(self._code_new_row)

    def row(self, *values: float) -> Row:
        """Each value is rounded, and brought within its field's range."""
        pairs = zip(values, self._ranges, strict=True)
        return self._make(
            [low if value < low else high if value > high else round(value) for value, (low, high) in pairs]
        )

    def code(self, before: dict[int, Row], now: dict[int, Row]) -> Code:
        if before == now:
            return NO
        known = sorted(before)
        codes = [YES, *map(self._change_code, map(before.get, known), map(now.get, known))]
        if before.keys() != now.keys():
            for key in sorted(now.keys() - known):
                codes.append(self._new_row_code(key, now[key]))
        codes.append(NO)
        return "".join(codes)

    def read(self, before: dict[int, Row], reader: Reader) -> dict[int, Row]:
        take = reader.take
        if not take(1):
            return before
        now = {}
        for key in sorted(before):
            if not take(1):
                now[key] = before[key]
            elif not take(1):
                pairs = zip(self._fields, before[key], strict=True)
                now[key] = self._make([field.read(reader, old) if take(1) else old for field, old in pairs])
        while take(1):
            key = self._key.read(reader)
            now[key] = self._make([field.read(reader) for field in self._fields])
        return now

    def _code_new_row(self, key: int, row: Row) -> Code:
        return "".join([YES, self._key.code(key), *map(Field.code, self._fields, row)])

    def _code_change(self, old: Row, new: Row | None) -> Code:
        if new is None:
            return ROW_GONE
        if new == old:
            return NO
        code = ROW_CHANGED
        for field, was, value in zip(self._fields, old, new, strict=True):
            if was == value:
                code += NO
            elif field.order is None:
                code += YES + field.code(value)
            else:
                code += YES + step_code(value - was, field.order)
        return code
