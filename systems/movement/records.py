"""The arrays through which the movement function is given its state, command and tuning."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from components.body import Motion
from components.specs.movement import TuningSpec

Records = NDArray[Any]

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


def tuning_records(tuning: TuningSpec) -> Records:
    return np.array([tuple(getattr(tuning, name) for name in TuningSpec.model_fields)], TUNING)
