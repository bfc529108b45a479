"""A plan is a few segments, each holding some keys for some ticks. A cursor is how far through one a body is."""

import numpy as np

from components.specs.moves import MoveKind
from systems.kernel import Record, inner
from systems.movement.records import Records

# Kinds of segment. SEEK walks to `x` and stops. SWIM is a RUN that holds the up or the down key too.
# The last three press a button, as soon as that would do something.
END, RUN, DROP, SEEK, SWIM, JUMP, DASH, HOOK = range(8)
PLAN_LENGTH = 12  # segments, the last of which is always END
PATIENT = 1  # as a hook's `vertical`: it waits for its anchor to come within reach

SEGMENT = np.dtype(
    [
        ("kind", "i2"),
        ("move", "i2"),
        ("vertical", "i2"),
        ("ticks", "i2"),
        # A hook's anchor starts as NaN, and is found near `angle` when the plan is first played.
        ("x", "f4"),
        ("y", "f4"),
        ("angle", "f4"),
    ]
)

# The stages that a segment's button goes through, in order.
RELEASING, READY, ASKED, PRESSED, LET_GO = range(5)
# How a plan that has been played turned out.
UNDER_WAY, SAFE, DEAD, IMPOSSIBLE = range(4)

MOVE_KINDS: tuple[MoveKind, ...] = ("jump", "air_jump", "drop_through", "dash", "hook")
USES_JUMP, USES_AIR_JUMP, USES_DROP, USES_DASH, USES_HOOK = (1 << bit for bit in range(len(MOVE_KINDS)))
SPENDS = USES_AIR_JUMP | USES_DASH  # what only the ground gives back

CURSOR = np.dtype(
    [
        # Where in the plan it is.
        ("index", "i2"),
        ("stage", "i2"),
        ("elapsed", "i2"),  # ticks in this segment
        # What the hands are doing.
        ("jump_wait", "i2"),
        ("aim_wait", "i2"),
        ("move", "i2"),
        ("move_age", "i2"),
        # The tally of what has been played so far.
        ("tick", "i2"),
        ("uses", "i2"),
        ("ground_ticks", "i2"),
        ("coast_ticks", "i2"),
        ("key_changes", "i2"),
        ("flew_where_shunned", "i2"),
        *((kind, "i2") for kind in MOVE_KINDS),
        # The outcome.
        ("fate", "i2"),
        ("touched_goal_at", "i2"),  # a tick; 0 if it has not
        ("node", "i4"),
        ("effort_to_goal", "f4"),
        ("discount_to_goal", "f4"),
    ]
)

# Who is moving, and to where.
STYLE = np.dtype(
    [
        # The figures of the bot's MovesSpec.
        *((kind, "f8") for kind in MOVE_KINDS),
        ("caution", "f8"),
        ("flight", "f8"),
        ("steadiness", "f8"),
        ("coasting", "f8"),
        ("tug", "f8"),
        ("forbidden", "i8"),  # USES_ bits
        ("goal_x", "f8"),
        ("goal_y", "f8"),
        ("goal_radius", "f8"),
        ("shunned_charge", "f8"),  # for flying where its plans have been going wrong
        ("ignores_likings", "f8"),  # 0 or 1
        # In ticks.
        ("aim_lead", "i8"),
        ("landing_wait", "i8"),
        ("horizon", "i8"),
    ]
)


def uses_mask(kinds: tuple[MoveKind, ...]) -> int:
    return sum(1 << bit for bit, kind in enumerate(MOVE_KINDS) if kind in kinds)


@inner
def has_button(kind: int) -> bool:
    return kind >= JUMP


@inner
def copy_segments(target: Records, start: int, source: Records, first: int) -> bool:
    """Writes the rest of `source` into `target`. Returns whether it fitted."""
    for offset in range(PLAN_LENGTH - max(start, first)):
        target[start + offset] = source[first + offset]
        if source[first + offset].kind == END:
            return True
    return False


@inner
def next_throw(plan: Records, cursor: Record) -> int:
    """The index of the next hook yet to be thrown; of the END if there is none."""
    index = cursor.index + 1 if cursor.stage >= PRESSED else int(cursor.index)
    while plan[index].kind != END and plan[index].kind != HOOK:
        index += 1
    return index


@inner
def is_same_throw(one: Record, other: Record) -> bool:
    return one.kind == other.kind and one.x == other.x and one.y == other.y
