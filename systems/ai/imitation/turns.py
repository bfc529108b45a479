"""The turns of the aim that the network chooses among, and what lies in the direction of each."""

import numpy as np

from components.command import AIM_STEPS
from systems.ai.imitation.inputs import (
    ENEMY,
    ENEMY_FROM_AIM,
    HOLDS,
    MARK_FROM_AIM,
    NEARNESS,
    RAY_STEPS,
    RAYS,
    WAY_FROM_AIM,
    Floats,
    look_along,
    signed_root,
)
from systems.ai.imitation.recent import HALF_TURN
from systems.kernel import Record, inner, large_inner
from systems.movement.grapple import AIM_X, AIM_Y
from systems.movement.terrain import TileGrid

# Bins of turns, from the widest clockwise to the widest anticlockwise. The narrow ones are round the one for no turn.
STILL = 40
TURNS = 2 * STILL + 1
_shares = np.arange(STILL + 1) / STILL
_edges = 1 + np.round(HALF_TURN * (0.15 * _shares + 0.85 * _shares**2)).astype(np.int64)
LEAST_TURN = np.r_[1 - _edges[:0:-1], 0, _edges[:-1]]  # in steps of aim
TURN_WIDTH = np.diff(np.r_[LEAST_TURN, HALF_TURN + 1])
MIDDLE_TURN = LEAST_TURN + TURN_WIDTH // 2
TURN_X = AIM_X[MIDDLE_TURN].astype(np.float32)
TURN_Y = AIM_Y[MIDDLE_TURN].astype(np.float32)

# Cues: each is a figure for every turn, and the network says how much it counts.
ON_MARK, NEAR_MARK, TOWARD_MARK, ON_ENEMY, NEAR_ENEMY = range(5)
RIGHTWARD, UPWARD, LEVEL, SLANT, ALONG_WAY, ACROSS_WAY, HOLDS_THERE, NEAR_THERE, HOLDS_NEAR = range(5, 14)
CUES = 14
# What the choice of keys is told of the new aim: its cues, and these.
AIMED = CUES + 5

ONE = np.float32(1)
# The first five cues fall to a half at about 4, 12, 35, 6 and 20 degrees.
SHARPNESS = np.array([400, 45, 5.5, 180, 16], np.float32)


def turn_bins(turns: np.ndarray) -> np.ndarray:
    return np.searchsorted(LEAST_TURN, turns, side="right") - 1


@large_inner
def write_cues(cues: Floats, inputs: Floats, aim: int) -> None:
    """`cues` is by [cue, turn]."""
    has_enemy = inputs[ENEMY]
    for cue in range(len(SHARPNESS)):
        at = MARK_FROM_AIM if cue < ON_ENEMY else ENEMY_FROM_AIM
        x = inputs[at]
        y = inputs[at + 1]
        sharpness = SHARPNESS[cue]
        for turn in range(TURNS):
            cues[cue, turn] = has_enemy / (ONE + sharpness * (ONE - x * TURN_X[turn] - y * TURN_Y[turn]))
    aim_x = np.float32(AIM_X[aim])
    aim_y = np.float32(AIM_Y[aim])
    way_x = inputs[WAY_FROM_AIM]
    way_y = inputs[WAY_FROM_AIM + 1]
    for turn in range(TURNS):
        x = aim_x * TURN_X[turn] - aim_y * TURN_Y[turn]
        y = aim_y * TURN_X[turn] + aim_x * TURN_Y[turn]
        index = ((aim + MIDDLE_TURN[turn] + RAY_STEPS // 2) % AIM_STEPS) // RAY_STEPS % RAYS
        cues[RIGHTWARD, turn] = x
        cues[UPWARD, turn] = y
        cues[LEVEL, turn] = x * x - y * y
        cues[SLANT, turn] = (x + x) * y
        cues[ALONG_WAY, turn] = way_x * TURN_X[turn] + way_y * TURN_Y[turn]
        cues[ACROSS_WAY, turn] = way_x * TURN_Y[turn] - way_y * TURN_X[turn]
        cues[HOLDS_THERE, turn] = inputs[HOLDS + index]
        cues[NEAR_THERE, turn] = inputs[NEARNESS + index]
        cues[HOLDS_NEAR, turn] = inputs[HOLDS + index] * inputs[NEARNESS + index]


@inner
def write_aimed(
    out: Floats, cues: Floats, turn: int, grid: TileGrid, body: Record, aim: int, hook_length: float
) -> None:
    """`aim` is the new one, which the `turn` has led to."""
    for cue in range(CUES):
        out[cue] = cues[cue, turn]
    nearness, holds, _ = look_along(grid, body, aim, hook_length)
    size = 2 * signed_root(MIDDLE_TURN[turn] / HALF_TURN)
    out[CUES] = 2 * nearness
    out[CUES + 1] = holds
    out[CUES + 2] = size
    out[CUES + 3] = abs(size)
    out[CUES + 4] = turn == STILL
