"""When a segment's button goes down and comes up, and where its hook is aimed.

Buttons are read back from the body, so a cursor also follows hands that press late.
"""

import math

import numpy as np

from components.command import AIM_STEPS
from systems.ai.navigation import plans
from systems.ai.navigation.plans import ASKED, DASH, HOOK, JUMP, PRESSED, READY, RELEASING, has_button
from systems.kernel import Record, inner
from systems.movement.grapple import AIM_X, AIM_Y
from systems.movement.terrain import HOLDS_HOOK, STOPS_HOOK, TileGrid, cell, ray

STEPS_A_RADIAN = AIM_STEPS / math.tau
AIM_SLIP = math.radians(3)
ANCHOR_SWEEP = math.radians(4.5)  # between two tries
ANCHOR_TRIES = 9
ROPE_TO_SPARE = 0.3  # tiles
LONGEST_WAIT = 70  # ticks for which a patient hook waits for its anchor
REGRIP = 3  # ticks that a finger needs off the hook button


@inner
def is_held(body: Record, kind: int) -> bool:
    if kind == JUMP:
        return body.jump_count & 1 == 1
    if kind == DASH:
        return body.dash_count & 1 == 1
    return body.hook_count & 1 == 1


@inner
def follow_button(cursor: Record, kind: int, held: bool, style: Record) -> None:
    """Moves the cursor's stage on, once the body shows that the button has been let go or pressed."""
    if not has_button(kind):
        cursor.stage = PRESSED
    elif cursor.stage == RELEASING and not held:
        cursor.stage = READY
    elif cursor.stage == ASKED and held:
        cursor.stage = PRESSED
        cursor.elapsed = 1
        if kind == HOOK:
            cursor.aim_wait = style.aim_lead


@inner
def _can_jump(body: Record, cursor: Record) -> bool:
    if body.on_ground:
        return cursor.jump_wait == 0
    return body.coyote > 0 or body.air_jumps > 0


@inner
def _can_dash(body: Record) -> bool:
    return body.dashes > 0 and body.dash_cooldown == 0 and body.dash_timer == 0


@inner
def _find_anchor(grid: TileGrid, body: Record, segment: Record, reach: float) -> bool:
    """Looks to either side of the segment's angle, and takes the middle of the first face that holds a hook."""
    for attempt in range(ANCHOR_TRIES):
        side = 1 if attempt & 1 else -1
        angle = segment.angle + ANCHOR_SWEEP * ((attempt + 1) // 2) * side
        aim = int(angle * STEPS_A_RADIAN) & (AIM_STEPS - 1)
        distance, struck, normal_x, _ = ray(grid, body.x, body.y, AIM_X[aim], AIM_Y[aim], reach, STOPS_HOOK)
        if struck & HOLDS_HOOK:
            x = body.x + AIM_X[aim] * distance
            y = body.y + AIM_Y[aim] * distance
            segment.x = x if normal_x else cell(x) + 0.5
            segment.y = cell(y) + 0.5 if normal_x else y
            return True
    return False


@inner
def _can_throw(grid: TileGrid, body: Record, cursor: Record, segment: Record, hook_length: float) -> bool:
    """Finds the segment's anchor if it has none. With none to be found or waited for, the plan is IMPOSSIBLE."""
    if cursor.aim_wait != 0:
        return False
    has_anchor = not math.isnan(segment.x) or _find_anchor(grid, body, segment, hook_length - ROPE_TO_SPARE)
    if segment.vertical == plans.PATIENT and cursor.elapsed < LONGEST_WAIT:
        dx = segment.x - body.x
        dy = segment.y - body.y
        return has_anchor and dx * dx + dy * dy < hook_length**2
    if not has_anchor:
        cursor.fate = plans.IMPOSSIBLE
    return has_anchor


@inner
def aim_at_anchor(body: Record, segment: Record, slip: int) -> int:
    angle = math.atan2(segment.y - body.y, segment.x - body.x) + slip * AIM_SLIP
    return int(np.rint(angle * STEPS_A_RADIAN)) & (AIM_STEPS - 1)


@inner
def _keeps_old_hook(cursor: Record, style: Record) -> bool:
    """It hangs on to the old anchor while aiming at the new, and lets go just in time to press again."""
    regrip = min(style.aim_lead, REGRIP)
    if cursor.aim_wait > max(regrip, 1):
        return True
    cursor.aim_wait = regrip
    return False


@inner
def is_down(
    grid: TileGrid, body: Record, cursor: Record, segment: Record, held: bool, tuning: Record, style: Record
) -> bool:
    """Whether the segment's button is down in this tick. A new press leaves the cursor's stage at ASKED."""
    kind = segment.kind
    if cursor.stage >= PRESSED:
        return held and cursor.stage == PRESSED and kind != DASH
    if cursor.stage == RELEASING:
        return kind == HOOK and _keeps_old_hook(cursor, style)
    if kind == JUMP:
        press = _can_jump(body, cursor)
    elif kind == DASH:
        press = _can_dash(body)
    else:
        press = _can_throw(grid, body, cursor, segment, tuning.hook_length)
    cursor.stage = ASKED if press else READY
    return press
