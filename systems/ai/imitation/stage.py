"""The arrays on which one bot's proposals are made and rehearsed."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from systems.ai.imitation.network import Weights, Workings
from systems.ai.imitation.way import Way
from systems.kernel import Record, inner
from systems.movement.grapple import Positions
from systems.movement.records import Records
from systems.movement.terrain import TerrainArrays

HORIZON = 12  # steps in a proposal

# A step of a proposal. `jump` and `dash` are presses.
STROKE = np.dtype(
    [
        *((name, "i4") for name in ("move", "vertical", "jump", "dash", "hooking", "fire", "aim")),
        ("boosts", "i4"),  # whether its shot is for the push of the blast
        ("is_set", "i4"),  # whether its aim is needed as it is, for that or for the hook
        ("aim_chance", "f8"),  # the number from which its turn was drawn
    ]
)

# What the brain asks for in this step, beyond the situation that the network is told of.
WISHES = np.dtype(
    [
        ("goal_radius", "f8"),  # 0 for a goal that is only on the way
        ("patience", "f8"),  # seconds that a proposal may lose and still be taken, with no look at another
        ("hook_charge", "f8"),
        ("ignores_likings", "f8"),
        ("keenness", "f8"),  # to aim at the mark, as a logit
        ("eagerness", "f8"),  # to click when near it
        ("thrift", "f8"),  # not to click when far from it
        ("grabbing", "f8"),  # to hook the enemy, as a logit
        # For a jump by a blast. With no push it makes none.
        ("boost_push", "f8"),
        ("boost_radius", "f8"),
        ("boost_speed", "f8"),  # of the shot
        ("boost_charge", "f8"),  # seconds, for the full force
    ]
)

# Keys that a proposal must begin with, as in a dodge.
FORCED = np.dtype([(name, "i4") for name in ("steps", "move", "jump", "dash")])

PROGRESS = np.dtype(
    [
        ("chance", "u8"),  # the state of its random numbers
        ("played", "i8"),  # steps of the proposal in force
        ("is_safe", "i8"),
        ("loss", "f8"),  # seconds by which that falls behind a good pace
        ("distance", "f8"),  # tiles to the goal when it was chosen
    ]
)

MULTIPLIER = np.uint64(6364136223846793005)
INCREMENT = np.uint64(1442695040888963407)
DROPPED_BITS = np.uint64(34)

# Rows of `strokes` and `tracks`.
TAKEN, BEST, TRIAL = range(3)
# Entries of `bodies` and `recents`.
REAL, IMAGINED, COASTING = range(3)


class Stage(NamedTuple):
    # The map.
    terrain: TerrainArrays
    tunings: Records  # one
    traps: NDArray[np.bool_]  # by [y, x]: whether the ground nearest to a tile is one that it cannot leave
    shunned: NDArray[np.uint8]  # the planner's
    # The bot.
    weights: Weights
    workings: Workings
    leanings: Records  # one
    # This step. Each is one record.
    situations: Records
    wishes: Records
    forced: Records
    progress: Records
    # Rehearsal.
    way: Way
    bodies: Records
    recents: Records
    orders: Records  # one
    others: Positions  # the enemy, for the hook to catch
    strokes: Records  # by [row, step]
    tracks: Records  # by [row, step]: the body before each, and after the last


@inner
def next_chance(progress: Record) -> float:
    """From 0 up to 1, by Knuth's 64-bit linear congruential generator."""
    progress.chance = progress.chance * MULTIPLIER + INCREMENT
    return (progress.chance >> DROPPED_BITS) / 2**30
