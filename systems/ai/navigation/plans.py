"""A plan is a few segments, each holding some keys for some ticks. A cursor is how far through one a body is."""

import numpy as np

from components.specs.moves import MoveKind
from systems.kernel import Record, inner
from systems.movement.records import Records

# SEEK walks to `x` and stops. The kinds from JUMP on press a button, as soon as that would do something.
END, RUN, DROP, SEEK, JUMP, DASH, HOOK = range(7)
PLAN_LENGTH = 12  # segments, the last of which is always END

# A hook whose `vertical` is PATIENT waits for its anchor to come within reach.
PATIENT = 1
# A hook's anchor `x`, `y` starts as NaN, and is found near `angle` when the plan is first played.
SEGMENT = np.dtype(
    [(name, "i2") for name in ("kind", "move", "vertical", "ticks")] + [(name, "f4") for name in ("x", "y", "angle")]
)

RELEASING, READY, ASKED, PRESSED, LET_GO = range(5)
UNDER_WAY, SAFE, DEAD, IMPOSSIBLE = range(4)

MOVE_KINDS: tuple[MoveKind, ...] = ("jump", "air_jump", "drop_through", "dash", "hook")
USES_JUMP, USES_AIR_JUMP, USES_DROP, USES_DASH, USES_HOOK = (1 << bit for bit in range(len(MOVE_KINDS)))
SPENDS = USES_AIR_JUMP | USES_DASH  # what only the ground gives back

_PLACE = ("index", "stage", "elapsed", "jump_wait", "aim_wait", "move", "move_age")
_TALLY = ("tick", "uses", "ground_ticks", "coast_ticks", "key_changes", "sore", *MOVE_KINDS)
CURSOR = np.dtype(
    [(name, "i2") for name in (*_PLACE, *_TALLY, "fate", "touched")]
    + [("node", "i4"), ("to_goal", "f4"), ("fun_to_goal", "f4")]
)

# Who is moving, and to where: a bot's charges for each kind of move, the delays of its hands, its goal,
# its charge for flying where its plans have been going wrong, and whether it has put its likings aside.
STYLE = np.dtype(
    [(name, "f8") for name in (*MOVE_KINDS, "caution", "flight", "steadiness", "goal_x", "goal_y", "goal_radius")]
    + [("coasting", "f8"), ("tug", "f8"), ("sore_charge", "f8"), ("earnest", "f8")]
    + [(name, "i8") for name in ("forbidden", "aim_lead", "landing_wait", "horizon")]
)


def uses_mask(kinds: tuple[MoveKind, ...]) -> int:
    return sum(1 << bit for bit, kind in enumerate(MOVE_KINDS) if kind in kinds)


@inner
def copy_segments(target: Records, start: int, source: Records, first: int) -> bool:
    """Writes the rest of `source` into `target`. Returns whether it fitted."""
    for offset in range(PLAN_LENGTH - max(start, first)):
        target[start + offset] = source[first + offset]
        if source[first + offset].kind == END:
            return True
    return False


@inner
def restart_tally(cursor: Record) -> None:
    cursor.tick = cursor.uses = cursor.ground_ticks = cursor.key_changes = cursor.sore = cursor.fate = (
        cursor.touched
    ) = 0
    cursor.coast_ticks = cursor.jump = cursor.air_jump = cursor.drop_through = cursor.dash = cursor.hook = 0
