"""Whole numbers packed into as few bits as their range or their change needs."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Generic, TypeVar

Code = tuple[int, int]  # bits, the first lowest, and how many
Row = TypeVar("Row", bound=tuple)

NO = (0, 1)
YES = (1, 1)
LONGEST_STEP = 40
ROW_CHANGED = (0b01, 2)
ROW_GONE = (0b11, 2)


class MalformedError(ValueError):
    """A datagram that no honest peer sends."""


def joined(codes: Iterable[Code]) -> Code:
    bits = length = 0
    for value, count in codes:
        bits |= value << length
        length += count
    return bits, length


def as_bytes(code: Code) -> bytes:
    return code[0].to_bytes((code[1] + 7) // 8, "little")


def step_code(step: int, order: int) -> Code:
    """A signed exponential-Golomb code: `order` + 1 bits for the smallest steps, and two more for each doubling."""
    number = (step << 1 if step >= 0 else ~step << 1 | 1) + (1 << order)
    size = number.bit_length() - 1
    zeros = size - order
    return (number ^ 1 << size) << zeros + 1 | 1 << zeros, zeros + 1 + size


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
        return value - self.low, self.width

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
        self._make = named._make
        # Most clients are sent the same changes in the same tick.
        self._change_code = lru_cache(256)(self._change_code)  # type: ignore[method-assign]

    def row(self, *values: float) -> Row:
        """Each value is rounded, and brought within its field's range."""
        return self._make(map(Field.fit, self._fields, values))

    def write(self, before: dict[int, Row], now: dict[int, Row], codes: list[Code]) -> None:
        if before == now:
            codes.append(NO)
            return
        codes.append(YES)
        for key in sorted(before):
            if key not in now:
                codes.append(ROW_GONE)
            elif now[key] == before[key]:
                codes.append(NO)
            else:
                codes.append(self._change_code(before[key], now[key]))
        for key in sorted(now.keys() - before.keys()):
            codes += YES, self._key.code(key), self._change_code(None, now[key])
        codes.append(NO)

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

    def _change_code(self, old: Row | None, new: Row) -> Code:
        if old is None:
            return joined(map(Field.code, self._fields, new))
        codes = [ROW_CHANGED]
        for field, was, value in zip(self._fields, old, new, strict=True):
            if was == value:
                codes.append(NO)
            else:
                codes += YES, field.code(value) if field.order is None else step_code(value - was, field.order)
        return joined(codes)
