"""Draws one step from the network: a turn of the aim, and then keys that suit it."""

from components.body import HOOK_ON_FIGHTER, HOOK_SPENT
from components.command import AIM_STEPS
from systems.ai.imitation.inputs import ENEMY_DISTANCE, USUAL_DISTANCE, Floats, write_inputs
from systems.ai.imitation.network import (
    AIM_LOGITS,
    CHOICES,
    FIRE,
    GIVEN,
    HOOK,
    JUMP,
    KEYS_LOGITS,
    SECOND,
    SECOND_WIDTH,
    draw,
    weigh_keys,
    weigh_turns,
)
from systems.ai.imitation.recent import STEP
from systems.ai.imitation.stage import Stage, next_chance
from systems.ai.imitation.turns import (
    ALONG_WAY,
    LEAST_TURN,
    MIDDLE_TURN,
    NEAR_ENEMY,
    NEAR_MARK,
    STILL,
    TOWARD_MARK,
    TURN_WIDTH,
    TURNS,
    write_aimed,
    write_cues,
)
from systems.ai.navigation.plans import USES_AIR_JUMP, USES_HOOK, USES_JUMP
from systems.kernel import Record, inner, large_inner

BARRED = -200.0  # a logit
A_STEP_EARLY = -4.0  # the logit for each step by which a hand would have to be quicker than it is
# Logits for each unit of a charge.
PER_SECOND = 2.5
PER_FLIGHT = 0.6
PER_COASTING = 1.5
PER_STEADINESS = 10.0
RIGHT_ANGLE = AIM_STEPS // 4
SETTLING_STEPS = 3  # after a turn or a throw
READY_SOON = 0.16  # seconds before a weapon is ready, from which the aim is drawn to the mark


@inner
def _too_soon(age: int, wait: float) -> float:
    return A_STEP_EARLY * min(max(wait - age, 0.0), 2.0)


@inner
def _still_leaning(leaning: Record, recent: Record, has_enemy: bool) -> float:
    logit = 0.0 if has_enemy else leaning.resting
    if recent.turn_age < SETTLING_STEPS:
        logit += leaning.correcting if has_enemy else leaning.settling
    if recent.hooking and recent.hook_age < max(leaning.throw_wait, SETTLING_STEPS):
        logit += leaning.following
    return logit


@inner
def _lean_turns(logits: Floats, stage: Stage, recent: Record) -> None:
    leaning = stage.leanings[0]
    situation = stage.situations[0]
    wishes = stage.wishes[0]
    cues = stage.workings.cues
    is_ready = situation.reload - (recent.shot_age + 1) * STEP < READY_SOON
    to_mark = wishes.keenness * is_ready
    to_enemy = max(wishes.grabbing, 0.0) * (not recent.hooking)
    roving = 0.0 if situation.is_fighter else leaning.roving
    for turn in range(TURNS):
        logits[turn] += (
            leaning.stiffness * abs(MIDDLE_TURN[turn]) / RIGHT_ANGLE
            - leaning.circling * MIDDLE_TURN[turn] / RIGHT_ANGLE
            + to_mark * (cues[NEAR_MARK, turn] + cues[TOWARD_MARK, turn])
            + to_enemy * cues[NEAR_ENEMY, turn]
            - roving * cues[ALONG_WAY, turn]
        )
    logits[STILL] += _still_leaning(leaning, recent, situation.is_fighter != 0)


@large_inner
def choose_aim(stage: Stage, body: Record, recent: Record, stroke: Record, seconds: float) -> None:
    """Writes the stroke's aim, from its `aim_chance`, and weighs the keys that might go with it."""
    workings = stage.workings
    grid = stage.terrain.grid
    hook_length = stage.tunings[0].hook_length
    inputs = workings.rows[GIVEN]
    write_inputs(inputs, grid, stage.way, body, recent, stage.situations[0], hook_length, seconds)
    write_cues(workings.cues, inputs, recent.aim)
    weigh_turns(stage.weights, workings)
    logits = workings.rows[AIM_LOGITS, :TURNS]
    _lean_turns(logits, stage, recent)
    turn, within = draw(logits, stroke.aim_chance)
    stroke.aim = (recent.aim + LEAST_TURN[turn] + int(within * TURN_WIDTH[turn])) % AIM_STEPS
    write_aimed(workings.rows[SECOND, SECOND_WIDTH:], workings.cues, turn, grid, body, stroke.aim, hook_length)
    weigh_keys(stage.weights, workings)


@inner
def _aimed(stage: Stage, cue: int) -> float:
    return stage.workings.rows[SECOND, SECOND_WIDTH + cue]


@inner
def charge_in_force(charge: float, wishes: Record) -> float:
    """A charge below 0 is a liking."""
    return max(charge, 0.0) if wishes.ignores_likings else charge


@inner
def _charge_logit(charge: float, wishes: Record) -> float:
    return -PER_SECOND * charge_in_force(charge, wishes)


@inner
def _move_leaning(leaning: Record, body: Record, recent: Record, move: int) -> float:
    logit = -PER_COASTING * leaning.coasting if move == 0 and not body.on_ground else 0.0
    if move != recent.move:
        logit -= PER_STEADINESS * leaning.steadiness
        logit += _too_soon(recent.move_age, leaning.key_wait if recent.move else leaning.gap_wait)
        if move == -recent.move:
            logit += leaning.reversing
    return logit


@inner
def _jump_leaning(leaning: Record, wishes: Record, body: Record, recent: Record) -> float:
    if body.on_ground or body.coyote:
        if leaning.forbidden & USES_JUMP:
            return BARRED
        wait = _too_soon(recent.ground_age, leaning.landing_wait) if body.on_ground else 0.0
        return wait + _charge_logit(leaning.jump, wishes) + PER_FLIGHT * leaning.flight
    if leaning.forbidden & USES_AIR_JUMP or not body.air_jumps:
        return BARRED
    return _charge_logit(leaning.air_jump, wishes)


@inner
def _hook_leaning(stage: Stage, body: Record, recent: Record) -> float:
    leaning = stage.leanings[0]
    wishes = stage.wishes[0]
    if leaning.forbidden & USES_HOOK:
        return BARRED
    if body.hook == HOOK_ON_FIGHTER:
        return wishes.grabbing
    if recent.hooking:
        return 0.0 if body.hook == HOOK_SPENT else -_too_soon(recent.hook_age + 1, leaning.tug_wait)
    in_reach = stage.workings.rows[GIVEN, ENEMY_DISTANCE] * USUAL_DISTANCE < stage.tunings[0].hook_length
    at_enemy = wishes.grabbing * _aimed(stage, NEAR_ENEMY) * in_reach
    return at_enemy + _charge_logit(wishes.hook_charge, wishes) + PER_FLIGHT * leaning.flight * (not body.on_ground)


@inner
def _fire_leaning(stage: Stage) -> float:
    wishes = stage.wishes[0]
    nearness = (_aimed(stage, NEAR_MARK) + _aimed(stage, TOWARD_MARK)) / 2
    return wishes.eagerness * nearness - wishes.thrift * (1 - nearness)


@inner
def choose_keys(stage: Stage, body: Record, recent: Record, stroke: Record, index: int) -> None:
    """`index` is the step's place in its proposal."""
    logits = stage.workings.rows[KEYS_LOGITS, :CHOICES]
    leaning = stage.leanings[0]
    forced = stage.forced[0]
    is_forced = index < forced.steps
    jump = BARRED if is_forced else _jump_leaning(leaning, stage.wishes[0], body, recent)
    hook = _hook_leaning(stage, body, recent)
    fire = _fire_leaning(stage)
    if is_forced and not forced.move and not recent.hooking:
        hook = BARRED
    for key in range(JUMP):
        move = _move_leaning(leaning, body, recent, key - 1)
        if is_forced:
            move = 0.0 if key - 1 == forced.move else BARRED
        for choice in range(key, CHOICES, JUMP):
            logits[choice] += move + jump * (choice // JUMP % 2) + hook * (choice // HOOK % 2) + fire * (choice // FIRE)
    choice, _ = draw(logits, next_chance(stage.progress[0]))
    stroke.move = choice % JUMP - 1
    stroke.jump = forced.jump if is_forced and index == 0 else choice // JUMP % 2
    stroke.dash = forced.dash if is_forced and index == 0 else 0
    stroke.hooking = choice // HOOK % 2
    stroke.fire = choice // FIRE
    stroke.vertical = 0
    stroke.boosts = 0


@inner
def choose_click(stage: Stage, stroke: Record) -> None:
    """For a stroke whose other keys are settled."""
    logits = stage.workings.rows[KEYS_LOGITS]
    choice = stroke.move + 1 + JUMP * stroke.jump + HOOK * stroke.hooking
    without = logits[choice]
    logits[1] = logits[choice + FIRE] + _fire_leaning(stage)
    logits[0] = without
    stroke.fire, _ = draw(logits[:2], next_chance(stage.progress[0]))
