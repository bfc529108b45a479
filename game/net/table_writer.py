"""Codes how a frame's tables differ from those that a client has, as `Table.read` reads it.

This is most of a server's work for each client, so a kernel does it. A row is packed once for all clients, and a
client's tables are the rows that it may know, joined in any order. Of two with one key, the later counts.
"""

from collections.abc import Callable, Sequence
from functools import partial
from struct import Struct

import numpy as np
from numpy.typing import NDArray

from game.net.bits import LONGEST_STEP, NO, YES, Code, Table
from systems.kernel import Record, as_index, in_place_kernel, inner, machine_code

PackedRows = bytes  # each is its table's number, its key and its values, as floats

_TABLE = np.dtype([(name, np.int64) for name in ("keys", "key_width", "first_place", "fields", "first_field")])
_FIELD = np.dtype([(name, np.int64) for name in ("low", "high", "width", "order")])
_HEAD = 2  # floats before a row's values
_ABSENT = -1
_NO_ORDER = -1
_NO = ord(NO)
_YES = ord(YES)
_MOST_BITS = 2 * LONGEST_STEP + 2  # for a key or a field


class TableWriter:
    def __init__(self, tables: Sequence[Table]) -> None:
        self._numbers = {table: number for number, table in enumerate(tables)}
        self._tables = np.zeros(len(tables), _TABLE)
        fields: list[tuple[int, int, int, int]] = []
        places = 0
        for number, table in enumerate(tables):
            self._tables[number] = table.keys, table.key.width, places, len(table.fields), len(fields)
            places += table.keys
            for field in table.fields:
                fields.append((field.low, field.high, field.width, _NO_ORDER if field.order is None else field.order))
        self._fields = np.array(fields, _FIELD)
        self._places = np.zeros((2, places), np.int32)
        self._text = bytearray(sum(_MOST_BITS * (table.keys + 1) * (len(table.fields) + 1) for table in tables))
        self._out = np.frombuffer(self._text, np.uint8)
        nothing = np.frombuffer(b"")
        self._write = machine_code(_write, nothing, nothing, self._tables, self._fields, self._places, self._out)

    def packer(self, table: Table) -> Callable[..., PackedRows]:
        """It takes a key and the values. They are sent rounded, and within their fields' ranges."""
        return partial(Struct(f"{_HEAD + len(table.fields)}d").pack, self._numbers[table])

    def code(self, before: PackedRows, now: PackedRows) -> Code:
        old = np.frombuffer(before)
        new = np.frombuffer(now)
        length = self._write(old, new, self._tables, self._fields, self._places, self._out)
        return self._text[:length].decode()


# In the kernel, each function that writes takes the length of the code so far, and returns the new length.


@in_place_kernel
def _write(old: NDArray, new: NDArray, tables: NDArray, fields: NDArray, places: NDArray, out: NDArray) -> int:
    old_places = places[0]
    new_places = places[1]
    _find_rows(old, tables, old_places)
    _find_rows(new, tables, new_places)
    length = as_index(0)
    for number in range(len(tables)):
        table = tables[number]
        its_fields = fields[table.first_field : table.first_field + table.fields]
        were_at = old_places[table.first_place : table.first_place + table.keys]
        are_at = new_places[table.first_place : table.first_place + table.keys]
        length = _write_table(out, length, table, its_fields, old, were_at, new, are_at)
    return length


@inner
def _find_rows(rows: NDArray, tables: NDArray, places: NDArray) -> None:
    """Notes where the values of each key of each table begin."""
    for place in range(len(places)):
        places[place] = _ABSENT
    at = 0
    while at < len(rows):
        table = tables[as_index(rows[at])]
        key = as_index(rows[at + 1])
        if 0 <= key < table.keys:  # a kernel does not check its indices
            places[table.first_place + key] = at + _HEAD
        at += _HEAD + table.fields


@inner
def _write_table(
    out: NDArray,
    start: int,
    table: Record,
    fields: NDArray,
    old: NDArray,
    were_at: NDArray,
    new: NDArray,
    are_at: NDArray,
) -> int:
    length = _write_flag(out, start, True)
    differs = False
    for key in range(table.keys):
        if were_at[key] == _ABSENT:
            continue
        is_gone = are_at[key] == _ABSENT
        has_changed = is_gone or not _are_alike(fields, old[were_at[key] :], new[are_at[key] :])
        differs |= has_changed
        length = _write_flag(out, length, has_changed)
        if has_changed:
            length = _write_flag(out, length, is_gone)
            if not is_gone:
                length = _write_changes(out, length, fields, old[were_at[key] :], new[are_at[key] :])
    for key in range(table.keys):
        if were_at[key] == _ABSENT and are_at[key] != _ABSENT:
            differs = True
            length = _write_flag(out, length, True)
            length = _write_number(out, length, key, table.key_width)
            length = _write_row(out, length, fields, new[are_at[key] :])
    return _write_flag(out, length if differs else start, False)


@inner
def _are_alike(fields: NDArray, old: NDArray, new: NDArray) -> bool:
    alike = True
    for at in range(len(fields)):
        alike &= _fitted(old[at], fields[at]) == _fitted(new[at], fields[at])
    return alike


@inner
def _write_row(out: NDArray, length: int, fields: NDArray, values: NDArray) -> int:
    for at in range(len(fields)):
        field = fields[at]
        length = _write_number(out, length, _fitted(values[at], field) - field.low, field.width)
    return length


@inner
def _write_changes(out: NDArray, length: int, fields: NDArray, old: NDArray, new: NDArray) -> int:
    for at in range(len(fields)):
        field = fields[at]
        value = _fitted(new[at], field)
        step = value - _fitted(old[at], field)
        length = _write_flag(out, length, step != 0)
        if step and field.order == _NO_ORDER:
            length = _write_number(out, length, value - field.low, field.width)
        elif step:
            length = _write_step(out, length, step, field.order)
    return length


@inner
def _write_step(out: NDArray, length: int, step: int, order: int) -> int:
    """As `step_code` does."""
    number = (step << 1 if step >= 0 else ~step << 1 | 1) + (1 << order)
    size = order
    while number >> size + 1:
        length = _write_flag(out, length, False)
        size += 1
    return _write_number(out, _write_flag(out, length, True), number, size)


@inner
def _write_number(out: NDArray, length: int, number: int, width: int) -> int:
    for bit in range(width):
        length = _write_flag(out, length, number >> bit & 1 == 1)
    return length


@inner
def _write_flag(out: NDArray, length: int, flag: bool) -> int:
    out[length] = _YES if flag else _NO
    return length + 1


@inner
def _fitted(value: float, field: Record) -> int:
    if value > field.high:
        return field.high
    return as_index(np.rint(value)) if value >= field.low else field.low
