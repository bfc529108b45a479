"""The arrays through which the movement function is given its state, command and tuning."""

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
# A command's movement keys, with any push from outside. The last three fields are written by step_all.
ORDER = np.dtype(
    [(name, "i4") for name in ("present", "move", "vertical", "jump", "dash", "hook", "aim")]
    + [("push_x", "f8"), ("push_y", "f8"), ("pull_x", "f8"), ("pull_y", "f8"), ("feats", "i4")],
    align=True,
)

ABSENT, PRESENT, LAGGING = range(3)

# Bits of what a step reports.
JUMPED, AIR_JUMPED, LANDED, DASHED, HOOK_THROWN, HOOK_HIT_WALL, HOOK_HIT_FIGHTER, HOOK_SLIPPED, PERISHED = (
    1 << bit for bit in range(9)
)


class Rows:
    """Records as tuples, in a third of numpy's time. With `fields`, in the records' order, it is for reading only."""

    __slots__ = ("_bytes", "_pack", "_size", "_unpack")

    def __init__(self, records: Records, *fields: str) -> None:
        kinds = dict(records.dtype.fields or {})
        layout = Struct("=")
        for name in fields or kinds:
            kind, offset = kinds[name][:2]
            layout = Struct(f"{layout.format}{offset - layout.size}x{_STRUCT_CODES[kind.name]}")
        self._bytes = records.view(np.uint8).data
        self._size = records.itemsize
        self._pack = layout.pack_into
        self._unpack = layout.unpack_from

    def read(self, index: int) -> tuple:
        return self._unpack(self._bytes, index * self._size)

    def write(self, index: int, values: tuple) -> None:
        self._pack(self._bytes, index * self._size, *values)


def tuning_records(tuning: TuningSpec) -> Records:
    return np.array([tuple(getattr(tuning, name) for name in TuningSpec.model_fields)], TUNING)
