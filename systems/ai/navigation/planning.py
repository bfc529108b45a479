"""The arrays in which a bot's plan is kept and improved."""

from typing import NamedTuple

import numpy as np

from systems.movement.records import Records

# What an ending costs, in seconds, when it has no route to the goal, does not come in time, or kills.
LOST = 300.0
ADRIFT = 400.0
DOOMED = 500.0
PLAN_AHEAD = 35  # ticks; a shorter plan wants lengthening
NEVER = -1  # in place of a tick

PLANNER = np.dtype(
    [
        ("chance", "i8"),  # the state of its random numbers
        ("has_goal", "i8"),
        # Of this turn.
        ("effort_weight", "f8"),  # against cost to go: the lower it is, the more doing a thing beats meaning to
        ("locked", "i8"),  # ticks of the plan that may not be changed
        ("hazard", "i8"),  # whether some move from here kills
        ("spent", "i8"),  # movement steps
        # Of the plan in force.
        ("cost", "f8"),
        ("remaining", "f8"),  # seconds to the goal
        ("length", "i8"),  # ticks
        ("node", "i8"),  # where it ends safely, or NOWHERE
        ("touches_goal", "i8"),
        ("throw_at", "i8"),  # the tick of its next hook, or NEVER
        ("anchor_x", "f8"),
        ("anchor_y", "f8"),
    ]
)

# Entries of `Planning.plans`.
IN_FORCE = 0
CANDIDATE = 1


class Planning(NamedTuple):
    planners: Records  # one
    plans: Records
    nodes: Records
    field: Records  # each node's cost to go
    # The repertoire.
    moves: Records
    summaries: Records
    first_air: int
    ground_standards: int
    air_standards: int
    unusable: int  # a bit for each kind of segment not to try
