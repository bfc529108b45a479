"""Chooses among the network's proposals, and hands out the steps of the one in force."""

import math

from components.command import AIM_STEPS
from systems.ai.imitation.choices import choose_aim, choose_click
from systems.ai.imitation.recent import note_step
from systems.ai.imitation.rehearsal import NEVER, UNSAFE, distance_to_goal, press, rehearse
from systems.ai.imitation.stage import BEST, HORIZON, REAL, TAKEN, TRIAL, Stage, next_chance
from systems.ai.imitation.way import NO_WAY, keep_way
from systems.ai.motor.mouse import FLUFFED_THROW
from systems.ai.navigation.plans import USES_AIR_JUMP, USES_JUMP
from systems.kernel import Record, in_place_kernel, inner

# What `take_step` is to do. From GO_ON, each thinks more than the last, so the greater of two does for both.
REMEMBER, LOOK_ABOUT, GO_ON, THINK_AGAIN, THINK_AFRESH, CONSIDER = range(6)

THINK_EVERY = 6  # steps
OFF_COURSE = 0.25  # tiles
JOLTED = 3.0  # tiles a second
RESCUE_PROPOSALS = 3  # more, while none is safe
FIRST_WITH_A_DASH = 2  # proposal, unless it likes to dash
LINING_UP = 3  # steps
LATEST_DASH = 4  # step
FLUFFED_STEPS = round(AIM_STEPS * FLUFFED_THROW / math.tau)  # of aim


@inner
def _copy_row(stage: Stage, target: int, source: int) -> None:
    for index in range(HORIZON):
        stage.strokes[target, index] = stage.strokes[source, index]
    for index in range(HORIZON + 1):
        stage.tracks[target, index] = stage.tracks[source, index]


@inner
def _is_on_course(body: Record, expected: Record) -> bool:
    has_strayed = abs(body.x - expected.x) + abs(body.y - expected.y) > OFF_COURSE
    was_jolted = abs(body.vx - expected.vx) + abs(body.vy - expected.vy) > JOLTED
    return not (has_strayed or was_jolted) and body.hook == expected.hook


@inner
def _dash_step(stage: Stage, attempt: int) -> int:
    likes_it = stage.leanings[0].dash < 0 and not stage.wishes[0].ignores_likings
    step = int(next_chance(stage.progress[0]) * 2 * LATEST_DASH)
    return step if step < LATEST_DASH and (likes_it or attempt >= FIRST_WITH_A_DASH) else NEVER


@inner
def _think(stage: Stage, keeps: bool) -> None:
    """Takes the first proposal that is good enough, or else the best. Always taking the best is unlike people.

    If it `keeps` the one in force, that is tried first, and otherwise only if no other is safe.
    """
    progress = stage.progress[0]
    situation = stage.situations[0]
    body = stage.bodies[REAL]
    keep_way(stage.way, stage.terrain.grid, situation.goal_x, situation.goal_y, body.x, body.y)
    progress.distance = distance_to_goal(stage, body.x, body.y)
    progress.is_safe = False
    if progress.distance >= NO_WAY:
        return
    left = 0 if stage.forced[0].steps else HORIZON - progress.played
    proposals = stage.leanings[0].proposals
    least = UNSAFE / 2
    for attempt in range(proposals + RESCUE_PROPOSALS):
        if least <= stage.wishes[0].patience or (progress.is_safe and attempt >= proposals):
            break
        kept = left if attempt == (0 if keeps else proposals) else 0
        loss, charges = rehearse(stage, kept, _dash_step(stage, attempt), least)
        if loss + charges < least:
            least = loss + charges
            progress.loss = loss
            progress.is_safe = True
            _copy_row(stage, BEST, TRIAL)
    if progress.is_safe:
        _copy_row(stage, TAKEN, BEST)
        progress.played = 0


@inner
def _is_throw_near(stage: Stage, recent: Record) -> bool:
    """In the step just handed out, or so soon after it that the mouse is on its way."""
    hooking = recent.hooking
    first = stage.progress[0].played - 1
    for index in range(first, min(first + LINING_UP, HORIZON)):
        if stage.strokes[TAKEN, index].hooking > hooking:
            return True
        hooking = stage.strokes[TAKEN, index].hooking
    return False


@inner
def _slip(stage: Stage, stroke: Record, throws: bool) -> None:
    """What hands worse than people's add."""
    leaning = stage.leanings[0]
    progress = stage.progress[0]
    if throws:
        error = FLUFFED_STEPS if next_chance(progress) < leaning.fluffs else leaning.hook_error
        spread = math.sqrt(6) * (next_chance(progress) - next_chance(progress))
        stroke.aim = (stroke.aim + int(error * spread)) % AIM_STEPS
    if (stroke.jump or stroke.dash) and progress.played < HORIZON and next_chance(progress) < leaning.fluffs:
        later = stage.strokes[TAKEN, progress.played]
        later.jump = stroke.jump
        later.dash = stroke.dash
        stroke.jump = 0
        stroke.dash = 0


@inner
def _is_jump_forbidden(stage: Stage, body: Record) -> bool:
    """For the real body, which may have left the ground a little before or after the imagined one."""
    forbidden = stage.leanings[0].forbidden
    may_be_from_ground = body.on_ground or body.coyote > 0 or body.air_jumps == 0
    may_be_from_air = not body.on_ground and body.coyote <= 1
    return (forbidden & USES_JUMP != 0 and may_be_from_ground) or (forbidden & USES_AIR_JUMP != 0 and may_be_from_air)


@in_place_kernel
def take_step(stage: Stage, job: int, has_news: int, move: int, hooking: int, jumped: int, shot: int, aim: int) -> None:
    """With `has_news`, first remembers what the hands did in the last step, which the later arguments give.

    Leaves the step to be played first among the trial's strokes, and its buttons in the stage's order.
    """
    progress = stage.progress[0]
    body = stage.bodies[REAL]
    recent = stage.recents[REAL]
    if has_news:
        note_step(recent, move, hooking, jumped != 0, shot != 0, aim, body.on_ground)
    if job == REMEMBER:
        return
    stroke = stage.strokes[TRIAL, 0]
    if job == LOOK_ABOUT:
        stroke.aim_chance = next_chance(progress)
        choose_aim(stage, body, recent, stroke, 0.0)
        return

    if job != GO_ON or progress.played >= THINK_EVERY or not _is_on_course(body, stage.tracks[TAKEN, progress.played]):
        _think(stage, job < THINK_AFRESH)
        if job == CONSIDER or not progress.is_safe:
            return
    stage.strokes[TRIAL, 0] = stage.strokes[TAKEN, progress.played]
    progress.played += 1
    forced = stage.forced[0]
    forced.steps = max(forced.steps - 1, 0)
    forced.jump = 0
    forced.dash = 0
    throws = stroke.hooking != 0 and not recent.hooking
    stroke.is_set = stroke.boosts or _is_throw_near(stage, recent)
    if stage.situations[0].has_enemy and not stroke.is_set:
        # The enemy has moved since. The same chance gives nearly the same turn, so the rest still follows.
        choose_aim(stage, body, recent, stroke, 0.0)
        choose_click(stage, stroke)
    _slip(stage, stroke, throws)
    if stroke.jump and _is_jump_forbidden(stage, body):
        stroke.jump = 0
    press(stage.orders[0], body, stroke)
