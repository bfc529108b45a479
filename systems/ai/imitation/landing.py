"""Whether a body could still be saved, at the end of a proposal."""

from components.body import HOOK_ON_WALL
from components.command import AIM_STEPS, counted
from systems.ai.imitation.inputs import RAY_STEPS, look_along
from systems.ai.imitation.stage import COASTING, IMAGINED, Stage
from systems.ai.navigation.plans import USES_AIR_JUMP, USES_HOOK
from systems.ai.navigation.rollout import is_swimming
from systems.kernel import Record, inner, large_inner
from systems.movement.records import LAUNCHED, PERISHED, TELEPORTED
from systems.movement.step import step_fighter

LONGEST_FALL = 90  # ticks
LONGEST_RIDE = 220  # ticks, by way of a pad
HANGING = 16  # ticks on the rope, after which it is saved
AT_REST = 4.0  # tiles a second
UP = AIM_STEPS // 4
ANCHOR_SPREAD = 5  # rays to each side of straight up
NO_ANCHOR = -1


@large_inner
def play_tick(stage: Stage, body: Record) -> int:
    """By the stage's order. Returns the feats."""
    feats, _, _ = step_fighter(body, stage.orders[0], stage.tunings[0], stage.terrain, stage.others, len(stage.others))
    return feats


@inner
def _nearest_anchor(stage: Stage, body: Record) -> int:
    """The aim for it."""
    best = NO_ANCHOR
    nearest = 0.0
    for aim in range(UP - ANCHOR_SPREAD * RAY_STEPS, UP + ANCHOR_SPREAD * RAY_STEPS + 1, RAY_STEPS):
        nearness, holds, _ = look_along(stage.terrain.grid, body, aim, stage.tunings[0].hook_length)
        if holds and nearness > nearest:
            best = aim
            nearest = nearness
    return best


@inner
def _lives(stage: Stage, move: int, hooks: bool) -> bool:
    """With one key held, a jump in the air as it falls, and brakes on the ground."""
    stage.bodies[COASTING] = stage.bodies[IMAGINED]
    body = stage.bodies[COASTING]
    order = stage.orders[0]
    may_jump = not stage.leanings[0].forbidden & USES_AIR_JUMP
    order.vertical = 0
    order.push_x = 0
    order.push_y = 0
    order.dash = body.dash_count
    order.hook = counted(body.hook_count, hooks and body.hook == HOOK_ON_WALL)
    if hooks and body.hook != HOOK_ON_WALL:
        order.aim = _nearest_anchor(stage, body)
        if order.aim == NO_ANCHOR:
            return False
        order.hook = counted(order.hook, True)
    was_launched = False
    for tick in range(LONGEST_RIDE):
        is_hanging = body.hook == HOOK_ON_WALL and tick >= HANGING
        if is_hanging or (body.on_ground and abs(body.vx) < AT_REST) or is_swimming(body, stage.terrain):
            return not stage.traps[int(body.y), int(body.x)]
        brake = -1 if body.vx > 0 else 1
        order.move = brake if body.on_ground else move
        jumps = may_jump and body.air_jumps > 0 and body.vy < -AT_REST and not body.jump_count & 1
        order.jump = counted(body.jump_count, jumps or body.jump_rising != 0)
        feats = play_tick(stage, body)
        if feats & (PERISHED | TELEPORTED):
            return not feats & PERISHED
        was_launched |= feats & LAUNCHED != 0
        if tick >= LONGEST_FALL and not was_launched:
            break
    return False


@inner
def can_be_saved(stage: Stage) -> bool:
    """From the imagined body, by some plain way to ground that it can leave again, or to a rope."""
    onward = 1 if stage.bodies[IMAGINED].vx > 0 else -1
    may_hook = not stage.leanings[0].forbidden & USES_HOOK
    for move, hooks in ((0, False), (onward, False), (-onward, False), (0, True)):
        if (may_hook or not hooks) and _lives(stage, move, hooks):
            return True
    return False
