"""A run as it looked: where the fighter was in each tick. It holds no commands, so it can never drift from the run."""

import struct
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.body import HOOK_SPENT, PRECISION, Motion
from components.command import AIM_STEPS
from components.errors import UserError
from components.snapshot import FighterView
from components.specs.map import MAX_MAP_SIDE
from components.specs.zone import MAX_AREAS
from components.units import ticks
from game.common.reading import MEGABYTE, read_limited

SUFFIX = ".gdghost"
VERSION = 1
LONGEST_RUN = ticks(600)
MAX_BYTES = 2 * MEGABYTE

_MAGIC = b"GDGHOST\n"
_HEADER = struct.Struct("<8sHH")  # the magic, the version and the number of splits. Then zlib's stream
_NUMBER = np.dtype("<i4")
_FURTHEST = 10 * MAX_MAP_SIDE * PRECISION


class GhostPose(NamedTuple):
    """Places and speeds are in 1 / PRECISION. A `life` of 0 is none."""

    life: int = 0
    x: int = 0
    y: int = 0
    vx: int = 0
    vy: int = 0
    hook_x: int = 0
    hook_y: int = 0
    hook: int = 0
    on_ground: int = 0
    dashing: int = 0
    aim: int = 0

    @classmethod
    def of(cls, fighter: FighterView | None) -> "GhostPose":
        if fighter is None:
            return cls()
        motion = fighter.motion
        figures = motion.x, motion.y, motion.vx, motion.vy, motion.hook_x, motion.hook_y
        x, y, vx, vy, hook_x, hook_y = (round(figure * PRECISION) for figure in figures)
        states = motion.hook, motion.on_ground, int(motion.dash_timer > 0)
        return cls(fighter.life, x, y, vx, vy, hook_x, hook_y, *states, fighter.command.aim)

    @property
    def motion(self) -> Motion:
        """Enough of it to draw."""
        figures = self.x, self.y, self.vx, self.vy, self.hook_x, self.hook_y
        x, y, vx, vy, hook_x, hook_y = (figure / PRECISION for figure in figures)
        return Motion(x, y, vx, vy, hook_x, hook_y, self.on_ground, 1, dash_timer=self.dashing, hook=self.hook)


_COLUMNS = len(GhostPose._fields)


@dataclass(frozen=True, eq=False)
class Ghost:
    splits: tuple[int, ...]  # the tick at each checkpoint, of which the last is the finish
    table: NDArray[np.int32]  # a `GhostPose` for the start, and one for each tick

    @classmethod
    def of(cls, splits: Sequence[int], poses: Sequence[GhostPose]) -> "Ghost":
        return cls(tuple(splits), np.array(poses, _NUMBER))

    @property
    def ticks(self) -> int:
        return self.splits[-1]

    def pose(self, tick: int) -> GhostPose:
        """It waits at the start and at the finish."""
        return GhostPose._make(self.table[min(max(tick, 0), self.ticks)].tolist())

    def packed(self) -> bytes:
        steps = np.diff(self.table, axis=0, prepend=0).T  # which are small and alike, and so pack well
        numbers = np.concatenate([self.splits, steps.ravel()]).astype(_NUMBER)
        return _HEADER.pack(_MAGIC, VERSION, len(self.splits)) + zlib.compress(numbers.tobytes())


def read_ghost(path: Path) -> Ghost:
    raw = read_limited(path, MAX_BYTES)
    try:
        return unpack_ghost(raw)
    except UserError as error:
        raise UserError(f"{path.name}: {error}") from None


def unpack_ghost(raw: bytes) -> Ghost:
    if len(raw) < _HEADER.size or not raw.startswith(_MAGIC):
        raise UserError("it is not a ghost")
    _, version, split_count = _HEADER.unpack_from(raw)
    if version > VERSION:
        raise UserError("the ghost is from a later release of Go Dash")
    numbers = _inflated(raw[_HEADER.size :])
    splits = tuple(numbers[:split_count].tolist())
    steps = numbers[split_count:]
    if not are_splits(splits) or len(steps) != (splits[-1] + 1) * _COLUMNS:
        raise UserError("the ghost is damaged: its times do not fit it")
    table = steps.reshape(_COLUMNS, -1).T.cumsum(axis=0, dtype=np.int64)
    columns = dict(zip(GhostPose._fields, table.T, strict=True))
    is_known = np.isin(columns["hook"], range(HOOK_SPENT + 1)).all() and (columns["aim"] // AIM_STEPS == 0).all()
    if not is_known or np.abs(table).max() > _FURTHEST:
        raise UserError("the ghost is damaged: its figures are out of range")
    return Ghost(splits, table.astype(_NUMBER))


def are_splits(splits: Sequence[int]) -> bool:
    is_in_order = all(before <= after for before, after in pairwise((1, *splits, LONGEST_RUN)))
    return 0 < len(splits) <= MAX_AREAS and is_in_order


def _inflated(stream: bytes) -> NDArray[np.int32]:
    inflater = zlib.decompressobj()
    most = (MAX_AREAS + (LONGEST_RUN + 1) * _COLUMNS) * _NUMBER.itemsize
    try:
        raw = inflater.decompress(stream, most + 1)
    except zlib.error as error:
        raise UserError(f"the ghost is damaged: {error}") from None
    if not inflater.eof or len(raw) % _NUMBER.itemsize:
        raise UserError("the ghost is damaged: it is cut short, or too long")
    return np.frombuffer(raw, _NUMBER)
