"""The network's weights, and its arithmetic. That is plain sums and products, so every machine gets the same."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from systems.ai.imitation.inputs import INPUTS, Floats
from systems.ai.imitation.turns import AIMED, CUES, TURNS
from systems.kernel import inner, large_inner

STYLE_SIZE = 8
HANDED = 2  # the last figures of a style, whose sign is its handedness
# Each is a multiple of 32, which processors work through quickest.
FIRST_WIDTH = 256
SECOND_WIDTH = 128
AIM_WIDTH = 96  # the turns, the cues, and one to spare
KEYS_WIDTH = 96

# A choice of keys is a number: the move plus one, and these.
JUMP = 3
HOOK = 6
FIRE = 12
CHOICES = 24

ZERO = np.float32(0)
LEAST_LOGIT = np.float32(-30)
SQUARINGS = 12
SHRINK = np.float32(2.0**-SQUARINGS)


class Weights(NamedTuple):
    """Each layer has a row for each input, and then one of biases."""

    first: Floats
    second: Floats
    aim: Floats
    keys_hidden: Floats
    keys: Floats
    styles: Floats  # a row for each recorded person


LAYER_SHAPES = {
    "first": (INPUTS + STYLE_SIZE + 1, FIRST_WIDTH),
    "second": (FIRST_WIDTH + 1, SECOND_WIDTH),
    "aim": (SECOND_WIDTH + 1, AIM_WIDTH),
    "keys_hidden": (SECOND_WIDTH + AIMED + 1, KEYS_WIDTH),
    "keys": (KEYS_WIDTH + 1, CHOICES),
}

# Rows of the scratch, each of which feeds a later one. GIVEN ends with the style, and SECOND with what is AIMED.
GIVEN, FIRST, SECOND, AIM_LOGITS, KEYS_HIDDEN, KEYS_LOGITS = range(6)


class Workings(NamedTuple):
    rows: Floats
    cues: Floats
    active: NDArray[np.int32]  # the inputs of a layer that are not 0


def new_workings(style: Floats) -> Workings:
    rows = np.zeros((KEYS_LOGITS + 1, FIRST_WIDTH), np.float32)
    rows[GIVEN, INPUTS : INPUTS + STYLE_SIZE] = style
    return Workings(rows, np.zeros((CUES, TURNS), np.float32), np.zeros(FIRST_WIDTH + 4, np.int32))


@large_inner
def _apply(layer: Floats, given: Floats, out: Floats, active: NDArray[np.int32], floor: np.float32) -> None:
    """Most inputs are 0, so it passes those over, and takes the rest four at a time."""
    width = layer.shape[1]
    count = 0
    for index in range(len(layer) - 1):
        active[count] = index
        count += given[index] != 0
    biases = layer[len(layer) - 1]
    for unit in range(width):
        out[unit] = biases[unit]
    for at in range(0, count - 3, 4):
        a, b, c, d = given[active[at]], given[active[at + 1]], given[active[at + 2]], given[active[at + 3]]
        row_a, row_b = layer[active[at]], layer[active[at + 1]]
        row_c, row_d = layer[active[at + 2]], layer[active[at + 3]]
        for unit in range(width):
            out[unit] += (a * row_a[unit] + b * row_b[unit]) + (c * row_c[unit] + d * row_d[unit])
    for at in range(count - count % 4, count):
        a = given[active[at]]
        row_a = layer[active[at]]
        for unit in range(width):
            out[unit] += a * row_a[unit]
    for unit in range(width):
        out[unit] = out[unit] if out[unit] > floor else floor


@inner
def weigh_turns(weights: Weights, workings: Workings) -> None:
    """From the inputs and the cues, writes the logit of each turn."""
    rows = workings.rows
    _apply(weights.first, rows[GIVEN], rows[FIRST], workings.active, ZERO)
    _apply(weights.second, rows[FIRST], rows[SECOND], workings.active, ZERO)
    _apply(weights.aim, rows[SECOND], rows[AIM_LOGITS], workings.active, np.float32(-np.inf))
    logits = rows[AIM_LOGITS, :TURNS]
    for cue in range(CUES):
        weight = rows[AIM_LOGITS, TURNS + cue]
        for turn in range(TURNS):
            logits[turn] += weight * workings.cues[cue, turn]


@inner
def weigh_keys(weights: Weights, workings: Workings) -> None:
    """After `weigh_turns`, and once the new aim is known, writes the logit of each choice of keys."""
    rows = workings.rows
    _apply(weights.keys_hidden, rows[SECOND], rows[KEYS_HIDDEN], workings.active, ZERO)
    _apply(weights.keys, rows[KEYS_HIDDEN], rows[KEYS_LOGITS], workings.active, np.float32(-np.inf))


@large_inner
def draw(logits: Floats, chance: float) -> tuple[int, float]:
    """The choice that `chance`, from 0 to 1, falls in, and how far into it. The logits are spoilt.

    Systems differ in the last digit of `exp`, so it is taken as (1 + x / n) ** n.
    """
    most = logits[0]
    for index in range(len(logits)):
        most = max(most, logits[index])
    for index in range(len(logits)):
        below = logits[index] - most
        odds = np.float32(1) + max(below, LEAST_LOGIT) * SHRINK
        for _ in range(SQUARINGS):
            odds *= odds
        logits[index] = odds if below > LEAST_LOGIT else ZERO
    total = 0.0
    for index in range(len(logits)):
        total += logits[index]
    left = chance * total
    index = 0
    while index < len(logits) - 1 and left >= logits[index]:
        left -= logits[index]
        index += 1
    return index, min(left / max(logits[index], 1e-30), 0.999)
