"""Counts what a plan does as it is played, and prices that in seconds."""

from components.units import TICK
from systems.ai.navigation import plans
from systems.kernel import Record, inner
from systems.movement import records

HASTY_KEY = 5  # ticks; fingers seldom change keys faster
HASTY_CHANGE = 4  # what a faster change counts as
LONGEST_ELAPSED = 9999  # fits the cursor's 16 bits


@inner
def _likings(cursor: Record, style: Record) -> float:
    """The sum of the charges that are below zero, as a positive number."""
    jumps = cursor.jump * min(style.jump, 0) + cursor.air_jump * min(style.air_jump, 0)
    return -(jumps + cursor.dash * min(style.dash, 0) + cursor.hook * min(style.hook, 0))


@inner
def discount(cursor: Record, style: Record) -> float:
    """The seconds that `effort` takes off for moves which the bot likes."""
    return (1 - style.ignores_likings) * _likings(cursor, style)


@inner
def effort(cursor: Record, style: Record) -> float:
    """The seconds that have been played, plus the bot's charges for its moves."""
    time = (cursor.tick + cursor.ground_ticks * style.flight) * TICK + cursor.key_changes * style.steadiness
    time += cursor.coast_ticks * style.coasting * TICK
    jumps = cursor.jump * style.jump + cursor.air_jump * style.air_jump + cursor.drop_through * style.drop_through
    charges = jumps + cursor.dash * style.dash + cursor.hook * style.hook
    return time + charges + style.ignores_likings * _likings(cursor, style)


@inner
def restart_tally(cursor: Record) -> None:
    cursor.tick = 0
    cursor.uses = 0
    cursor.ground_ticks = 0
    cursor.coast_ticks = 0
    cursor.key_changes = 0
    cursor.flew_where_shunned = 0
    cursor.jump = 0
    cursor.air_jump = 0
    cursor.drop_through = 0
    cursor.dash = 0
    cursor.hook = 0
    cursor.fate = plans.UNDER_WAY
    cursor.touched_goal_at = 0


@inner
def _tally_time(cursor: Record, body: Record, move: int) -> None:
    cursor.tick += 1
    cursor.elapsed = min(cursor.elapsed + 1, LONGEST_ELAPSED)
    cursor.ground_ticks += body.on_ground
    cursor.coast_ticks += move == 0 and not body.on_ground
    cursor.jump_wait = max(cursor.jump_wait - 1, 0)
    cursor.aim_wait = max(cursor.aim_wait - 1, 0)


@inner
def _tally_keys(cursor: Record, move: int) -> None:
    if move != cursor.move:
        cursor.key_changes += HASTY_CHANGE if cursor.move_age < HASTY_KEY else 1
        cursor.move = move
        cursor.move_age = 0
    cursor.move_age = min(cursor.move_age + 1, HASTY_KEY)


@inner
def _tally_feats(cursor: Record, feats: int, style: Record) -> None:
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


@inner
def _touches_goal(body: Record, style: Record) -> bool:
    return (body.x - style.goal_x) ** 2 + (body.y - style.goal_y) ** 2 < style.goal_radius**2


@inner
def tally_tick(cursor: Record, body: Record, order: Record, style: Record) -> None:
    """Counts the tick that `body` has just been stepped through."""
    _tally_time(cursor, body, order.move)
    _tally_keys(cursor, order.move)
    if order.feats:
        _tally_feats(cursor, order.feats, style)
    if not cursor.touched_goal_at and _touches_goal(body, style):
        cursor.touched_goal_at = cursor.tick
        cursor.effort_to_goal = effort(cursor, style)
        cursor.discount_to_goal = discount(cursor, style)
