"""Plays a plan through the game's own movement function, until the body is safe or dead."""

import math
from typing import NamedTuple

import numpy as np

from components.body import HOOK_FLYING, HOOK_ON_WALL
from components.command import AIM_STEPS, counted
from components.tiles import Terrain, Tiles
from components.units import BODY_HALF, TICK
from systems.ai.navigation import plans
from systems.ai.navigation.plans import ASKED, DASH, DROP, END, HOOK, JUMP, LET_GO, PRESSED, READY, RELEASING, SEEK
from systems.ai.navigation.sites import NOWHERE, Sites
from systems.kernel import Record, inner
from systems.movement import records
from systems.movement.grapple import AIM_X, AIM_Y, Positions
from systems.movement.records import MOTION, ORDER, Records
from systems.movement.step import step_fighter
from systems.movement.terrain import HOLDS_HOOK, STOPS_HOOK, TerrainArrays, TileGrid, cell, ray, terrain_arrays

inner(counted)

AIM_SLIP = math.radians(3)
ANCHOR_SWEEP = math.radians(4.5)
ANCHOR_TRIES = 9
HANG_REACH = 0.9  # beyond the hook's slack
LONGEST_REEL = 70
HASTY_KEY = 5  # ticks; fingers seldom change keys faster
BRAKING_TIME = 0.04
REGRIP = 3  # ticks that a finger needs off the hook button


class Stage(NamedTuple):
    """What a rollout plays on, and its scratch space. Entry 0 of `bodies` and `cursors` is the one in play."""

    terrain: TerrainArrays
    tunings: Records
    cells: Records
    sore: Tiles
    hangs: int
    nobody: Positions
    styles: Records
    bodies: Records
    cursors: Records
    orders: Records


def new_stage(terrain: Terrain, tunings: Records, sites: Sites, style: Records) -> Stage:
    """Entry `t + 1` of the scratch arrays logs the body and cursor before tick t, and the keys held in it."""
    length = int(style["horizon"][0]) + 2
    scratch = (np.zeros(length, dtype) for dtype in (MOTION, plans.CURSOR, ORDER))
    return Stage(
        terrain_arrays(terrain),
        tunings,
        sites.cells,
        np.zeros_like(terrain.tiles),
        sites.hangs,
        np.empty((0, 2)),
        style,
        *scratch,
    )


@inner
def _find_anchor(grid: TileGrid, body: Record, segment: Record, reach: float) -> bool:
    """Looks to either side of the segment's angle, and takes the middle of the first hookable face."""
    for attempt in range(ANCHOR_TRIES):
        angle = segment.angle + ANCHOR_SWEEP * ((attempt + 1) // 2) * (1 if attempt & 1 else -1)
        aim = int(angle * (AIM_STEPS / math.tau)) & (AIM_STEPS - 1)
        distance, tile, normal_x, _ = ray(grid, body.x, body.y, AIM_X[aim], AIM_Y[aim], reach, STOPS_HOOK)
        if tile & HOLDS_HOOK:
            x, y = body.x + AIM_X[aim] * distance, body.y + AIM_Y[aim] * distance
            segment.x, segment.y = (x, cell(y) + 0.5) if normal_x else (cell(x) + 0.5, y)
            return True
    return False


@inner
def _node_at(cells: Records, x: float, y: float, hanging: bool) -> int:
    if not (0 <= x < cells.shape[1] and 0 <= y < cells.shape[0]):
        return NOWHERE
    here = cells[int(y), int(x)]
    return int(here.hang if hanging else here.ground)


@inner
def _footing(cells: Records, body: Record) -> int:
    """The node on which a body that stands would come to a stop."""
    ahead = body.x + body.vx * BRAKING_TIME
    node = _node_at(cells, ahead, body.y, False)
    if node == NOWHERE and abs(body.vx) < 1:
        return max(_node_at(cells, ahead - BODY_HALF, body.y, False), _node_at(cells, ahead + BODY_HALF, body.y, False))
    return node


@inner
def _likings(cursor: Record, style: Record) -> float:
    jumps = cursor.jump * min(style.jump, 0) + cursor.air_jump * min(style.air_jump, 0)
    return -(jumps + cursor.dash * min(style.dash, 0) + cursor.hook * min(style.hook, 0))


@inner
def fun(cursor: Record, style: Record) -> float:
    """The seconds that `effort` takes off for moves which the bot likes."""
    return (1 - style.earnest) * _likings(cursor, style)


@inner
def effort(cursor: Record, style: Record) -> float:
    """The seconds that the rollout has taken, plus the bot's charges for its moves."""
    time = (cursor.tick + cursor.ground_ticks * style.flight) * TICK + cursor.key_changes * style.steadiness
    time += cursor.coast_ticks * style.coasting * TICK
    jumps = cursor.jump * style.jump + cursor.air_jump * style.air_jump + cursor.drop_through * style.drop_through
    charges = jumps + cursor.dash * style.dash + cursor.hook * style.hook
    return time + charges + style.earnest * _likings(cursor, style)


@inner
def _tally(cursor: Record, body: Record, move: int, feats: int, style: Record) -> None:
    cursor.tick += 1
    cursor.elapsed = min(cursor.elapsed + 1, 9999)
    cursor.ground_ticks += body.on_ground
    cursor.coast_ticks += move == 0 and not body.on_ground
    cursor.jump_wait, cursor.aim_wait = max(cursor.jump_wait - 1, 0), max(cursor.aim_wait - 1, 0)
    if move != cursor.move:
        cursor.key_changes += 4 if cursor.move_age < HASTY_KEY else 1
        cursor.move = move
        cursor.move_age = 0
    cursor.move_age = min(cursor.move_age + 1, HASTY_KEY)
    if feats & records.LANDED:
        cursor.jump_wait = style.landing_wait
    if feats & records.JUMPED:
        cursor.jump += 1
        cursor.uses |= plans.USES_JUMP
    if feats & records.AIR_JUMPED:
        cursor.air_jump += 1
        cursor.uses |= plans.USES_AIR_JUMP
    if feats & records.DASHED:
        cursor.dash += 1
        cursor.uses |= plans.USES_DASH
    if feats & records.HOOK_THROWN:
        cursor.hook += 1
        cursor.uses |= plans.USES_HOOK
    if not cursor.touched and (body.x - style.goal_x) ** 2 + (body.y - style.goal_y) ** 2 < style.goal_radius**2:
        cursor.touched = cursor.tick
        cursor.to_goal = effort(cursor, style)
        cursor.fun_to_goal = fun(cursor, style)


@inner
def roll(stage: Stage, plan: Records, slip: int, logging: bool) -> None:
    """Plays on from the body and cursor in play, and leaves the cursor's `fate`, and its `node` if that is SAFE.

    A `slip` of 1 or -1 makes every segment end late or early and every throw go wide, as a person's would.
    Buttons are read back from the body, so a cursor also follows hands that press late.
    """
    grid = stage.terrain.grid
    cells = stage.cells
    tuning = stage.tunings[0]
    style = stage.styles[0]
    body = stage.bodies[0]
    cursor = stage.cursors[0]
    order = stage.orders[0]
    cursor.fate = plans.UNDER_WAY
    while True:
        segment = plan[cursor.index]
        kind = segment.kind
        move = int(segment.move)
        held = (body.jump_count if kind == JUMP else body.dash_count if kind == DASH else body.hook_count) & 1 == 1
        if kind < JUMP:
            cursor.stage = PRESSED
        elif cursor.stage == RELEASING and not held:
            cursor.stage = READY
        elif cursor.stage == ASKED and held:
            cursor.stage = PRESSED
            cursor.elapsed = 1
            if kind == HOOK:
                cursor.aim_wait = style.aim_lead

        swinging = kind == HOOK and cursor.stage == PRESSED and HOOK_FLYING <= body.hook <= HOOK_ON_WALL
        over = cursor.stage >= PRESSED and (
            cursor.elapsed >= segment.ticks + 2 * slip or (kind == HOOK and not swinging)
        )
        if swinging and cursor.elapsed * TICK < style.tug:
            over = False
        if kind == SEEK:
            gap = segment.x - body.x - body.vx * TICK * (1 / tuning.ground_friction - 1)
            move = 0 if abs(gap) < 0.2 else 1 if gap > 0 else -1
            over = move == 0 and abs(body.vx) < 3
        if plan[cursor.index + 1].kind != END:
            if over:
                cursor.index += 1
                cursor.stage = RELEASING
                cursor.elapsed = 0
                continue
        elif swinging:
            gap = (body.hook_x - body.x) ** 2 + (body.hook_y - body.y) ** 2
            if body.hook == HOOK_ON_WALL and gap < (tuning.hook_slack + HANG_REACH) ** 2:
                x, y = body.hook_x - 0.1 * AIM_X[body.hook_aim], body.hook_y - 0.1 * AIM_Y[body.hook_aim]
                cursor.node = _node_at(cells, x, y, True)
                if cursor.node != NOWHERE and not body.on_ground:
                    cursor.node += stage.hangs * (body.air_jumps >= tuning.air_jumps and body.dashes >= tuning.dashes)
                    cursor.fate = plans.SAFE
                    return
                cursor.stage = LET_GO
            elif cursor.elapsed > LONGEST_REEL:
                cursor.stage = LET_GO
        elif over and body.on_ground and body.dash_timer == 0:
            cursor.node = _footing(cells, body)
            if cursor.node != NOWHERE:
                cursor.fate = plans.SAFE
                return
        if cursor.tick >= style.horizon:
            return

        press = held and cursor.stage == PRESSED and kind != DASH
        if READY <= cursor.stage <= ASKED:
            if kind == JUMP:
                press = cursor.jump_wait == 0 if body.on_ground else body.coyote > 0 or body.air_jumps > 0
            elif kind == DASH:
                press = body.dashes > 0 and body.dash_cooldown == 0 and body.dash_timer == 0
            elif cursor.aim_wait == 0:
                patient = segment.vertical == plans.PATIENT and cursor.elapsed < LONGEST_REEL
                found = not math.isnan(segment.x) or _find_anchor(grid, body, segment, tuning.hook_length - 0.3)
                if not (found or patient):
                    cursor.fate = plans.IMPOSSIBLE
                    return
                dx, dy = segment.x - body.x, segment.y - body.y
                press = not patient or (found and dx * dx + dy * dy < tuning.hook_length**2)
                if press:
                    order.aim = int(np.rint((math.atan2(dy, dx) + slip * AIM_SLIP) * (AIM_STEPS / math.tau))) & (
                        AIM_STEPS - 1
                    )
            cursor.stage = ASKED if press else READY
        elif cursor.stage == RELEASING:
            # Hang on to the old anchor while aiming at the new.
            regrip = min(style.aim_lead, REGRIP)
            press = kind == HOOK and cursor.aim_wait > max(regrip, 1)
            if kind == HOOK and not press:
                cursor.aim_wait = regrip
        dropping = kind == DROP and not over
        if dropping and body.on_ground:
            cursor.drop_through += 1
            cursor.uses |= plans.USES_DROP
        order.move = move
        order.vertical = -1 if dropping else segment.vertical * (press and kind == DASH)
        order.jump = counted(body.jump_count, press and kind == JUMP)
        order.dash = counted(body.dash_count, press and kind == DASH)
        order.hook = counted(body.hook_count, press and kind == HOOK)

        order.feats = step_fighter(body, order, tuning, stage.terrain, stage.nobody, len(stage.nobody))[0]
        _tally(cursor, body, move, order.feats, style)
        if style.sore_charge and body.y >= 0 and not body.on_ground:
            cursor.sore |= stage.sore[int(body.y), int(body.x)]
        if logging:
            stage.orders[cursor.tick] = order
            stage.bodies[cursor.tick + 1] = body
            stage.cursors[cursor.tick + 1] = cursor
        if order.feats & records.PERISHED or cursor.uses & style.forbidden or cursor.drop_through > 2:
            cursor.fate = plans.DEAD if order.feats & records.PERISHED else plans.IMPOSSIBLE
            return
