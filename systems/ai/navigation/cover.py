"""The quickest ways through each tile, gathered from the traces of moves.

A trace is the tiles that a move passes through, in two bytes each, so that all of a large map's can be kept.
Each word has a step from the tile before, and the tick at which it is made. A longer step, as by a teleporter,
has three words before it: LEAP, a column and a row.
"""

import numpy as np
from numpy.typing import NDArray

from components.units import TICK
from systems.ai.navigation.plans import SPENDS, USES_DASH, USES_HOOK
from systems.ai.navigation.sites import NOWHERE
from systems.kernel import Record, as_index, inner
from systems.movement.records import Records

Traces = NDArray[np.uint16]

# By legs alone from the ground, by any move from the ground, and by any from a hook.
BY_LEGS, FROM_GROUND, FROM_HOOK = WAYS = range(3)
COVER = np.dtype([("source", "i4"), ("seconds", "f4"), ("move", "i2"), ("uses", "i2")])
BUTTON_CHARGE = 0.15  # seconds, on a way through a tile

NO_TRACES: Traces = np.empty(0, np.uint16)
LEAP = 0  # no step is made at tick 0
MOST_WORDS_A_TICK = 4
_LONGEST_STEP = 3  # tiles along each axis
_STEP_BITS = 3
_STEP_MASK = (1 << _STEP_BITS) - 1


def new_cover(height: int, width: int) -> Records:
    """By [y, x, way]."""
    cover = np.zeros((height, width, len(WAYS)), COVER)
    cover["seconds"] = np.inf
    return cover


@inner
def write_trace(trail: NDArray[np.float64], ticks: int, source: Record, traces: Traces, start: int) -> int:
    """Returns where the trace ends."""
    end = start
    column = int(source.x)
    row = int(source.y)
    for tick in range(1, ticks + 1):
        dx = int(trail[tick, 0]) - column
        dy = int(trail[tick, 1]) - row
        if trail[tick, 1] < 0 or (dx == 0 and dy == 0 and end > start):
            continue
        column += dx
        row += dy
        if abs(dx) > _LONGEST_STEP or abs(dy) > _LONGEST_STEP:
            traces[end] = LEAP
            traces[end + 1] = column
            traces[end + 2] = row
            end += 3
            dx = 0
            dy = 0
        traces[end] = (tick << _STEP_BITS | dx + _LONGEST_STEP) << _STEP_BITS | dy + _LONGEST_STEP
        end += 1
    return end


@inner
def note_cover(cover: Records, edge: Record, source: Record, hangs: int, traces: Traces, trial: Record) -> None:
    node = as_index(edge.source)
    if source.ledge == NOWHERE:
        slot = FROM_HOOK
        if edge.uses & SPENDS:
            node += hangs  # the copy that has them to spend
    elif edge.uses & (USES_HOOK | USES_DASH):
        slot = FROM_GROUND
    else:
        slot = BY_LEGS
    charge = BUTTON_CHARGE * (edge.jump + edge.air_jump + edge.dash + edge.hook)
    column = int(source.x)
    row = int(source.y)
    index = as_index(trial.trace_start)
    end = index + trial.trace_length
    while index < end:
        if traces[index] == LEAP:
            column = as_index(traces[index + 1])
            row = as_index(traces[index + 2])
            index += 3
        word = as_index(traces[index])
        index += 1
        column += (word >> _STEP_BITS & _STEP_MASK) - _LONGEST_STEP
        row += (word & _STEP_MASK) - _LONGEST_STEP
        way = cover[row, column, slot]
        seconds = (word >> 2 * _STEP_BITS) * TICK + charge
        if seconds < way.seconds:
            way.source = node
            way.seconds = seconds
            way.move = edge.move
            way.uses = edge.uses
