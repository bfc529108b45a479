"""Whole numbers packed into as few bits as their range or their change needs."""

from functools import lru_cache
from typing import Any, Generic, TypeVar

Code = str  # of 0s and 1s, in the order in which they are read. Python joins text far sooner than it shifts numbers
Row = TypeVar("Row", bound=tuple)

NO = "0"
YES = "1"
LONGEST_STEP = 40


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

    def fit(self, value: float) -> int:
        if value < self.low:
            return self.low
        return self.high if value > self.high else round(value)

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
    """Numbered rows of a named tuple, sent as their difference from rows that the other end has. See `TableWriter`."""

    def __init__(self, keys: int, row_type: type[Row], /, **fields: Field) -> None:
        named: Any = row_type
        self.keys = keys
        self.key = choice(keys)
        self.fields = [fields[name] for name in named._fields]
        self._make = named._make

    def row(self, *values: float) -> Row:
        """As it will arrive."""
        return self._make(map(Field.fit, self.fields, values))

    def read(self, before: dict[int, Row], reader: Reader) -> dict[int, Row]:
        take = reader.take
        if not take(1):
            return before
        now = {}
        for key in sorted(before):
            if not take(1):
                now[key] = before[key]
            elif not take(1):
                pairs = zip(self.fields, before[key], strict=True)
                now[key] = self._make([field.read(reader, old) if take(1) else old for field, old in pairs])
        while take(1):
            key = self.key.read(reader)
            now[key] = self._make([field.read(reader) for field in self.fields])
        return now
