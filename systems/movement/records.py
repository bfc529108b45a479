"""The arrays through which the movement function is given its state, command and tuning."""

from collections.abc import Callable
from functools import partial
from struct import Struct
from typing import Any

import numpy as np
from numpy.typing import NDArray

from components.body import Motion
from components.specs.movement import TuningSpec

Records = NDArray[Any]

_STRUCT_CODES = {"float64": "d", "int32": "i", "int64": "q"}

MOTION = np.dtype(
    [(name, "f8" if kind is float else "i4") for name, kind in Motion.__annotations__.items()], align=True
)
TUNING = np.dtype([(name, "f8") for name in TuningSpec.model_fields])
ORDER = np.dtype(
    [
        ("present", "i4"),  # ABSENT, PRESENT or LAGGING
        # A command's movement keys.
        ("move", "i4"),
        ("vertical", "i4"),
        ("jump", "i4"),
        ("dash", "i4"),
        ("hook", "i4"),
        ("aim", "i4"),
        # Speed from outside, such as a blast's.
        ("push_x", "f8"),
        ("push_y", "f8"),
        # Written by step_all.
        ("pull_x", "f8"),
        ("pull_y", "f8"),
        ("feats", "i4"),
    ],
    align=True,
)

ABSENT, PRESENT, LAGGING = range(3)

# Feats: the bits of what a step reports.
JUMPED = 1 << 0
AIR_JUMPED = 1 << 1
LANDED = 1 << 2
DASHED = 1 << 3
HOOK_THROWN = 1 << 4
HOOK_HIT_WALL = 1 << 5
HOOK_HIT_FIGHTER = 1 << 6
HOOK_SLIPPED = 1 << 7
PERISHED = 1 << 8
LAUNCHED = 1 << 9
TELEPORTED = 1 << 10
SPLASHED = 1 << 11


class Rows:
    """Records as tuples, in a third of numpy's time. With `fields`, in the records' order, it is for reading only."""

    __slots__ = ("_bytes", "_pack", "_size", "_unpack")

    def __init__(self, records: Records, *fields: str) -> None:
        kinds = dict(records.dtype.fields or {})
        layout = Struct("=")
        for name in fields or kinds:
            kind, offset, *_title = kinds[name]
            padding = offset - layout.size
            layout = Struct(f"{layout.format}{padding}x{_STRUCT_CODES[kind.name]}")
        self._bytes = records.view(np.uint8).data
        self._size = records.itemsize
        self._pack = layout.pack_into
        self._unpack = layout.unpack_from

    def read(self, index: int) -> tuple:
        return self._unpack(self._bytes, index * self._size)

    def write(self, index: int, values: tuple) -> None:
        self._pack(self._bytes, index * self._size, *values)

    def reader(self, index: int) -> Callable[[], tuple]:
        """Quicker still, for a record that is read in every tick."""
        return partial(self._unpack, self._bytes, index * self._size)

    def writer(self, index: int) -> Callable[..., None]:
        """As `reader`. It takes each field as an argument."""
        return partial(self._pack, self._bytes, index * self._size)


def tuning_records(tuning: TuningSpec) -> Records:
    """An array of one record."""
    figures = tuple(getattr(tuning, name) for name in TuningSpec.model_fields)
    return np.array([figures], TUNING)
