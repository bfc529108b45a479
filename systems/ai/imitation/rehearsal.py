"""Plays one proposal through the game's own movement function, and prices it in seconds."""

import math

import numpy as np

from components.body import HOOK_ON_FIGHTER
from components.command import counted
from components.units import TICK
from systems.ai.imitation.choices import charge_in_force, choose_aim, choose_keys
from systems.ai.imitation.extras import NO_BURST, add_dash, add_drop, burst_of, may_dash, push_from
from systems.ai.imitation.inputs import LONGEST_GUESS
from systems.ai.imitation.landing import can_be_saved, play_tick
from systems.ai.imitation.recent import STEP, STEP_TICKS, note_step
from systems.ai.imitation.stage import HORIZON, IMAGINED, REAL, TAKEN, TRIAL, Stage, next_chance
from systems.ai.imitation.way import NO_WAY, roundabout_distance, straight_distance
from systems.ai.navigation.plans import USES_AIR_JUMP, USES_JUMP
from systems.ai.navigation.simulation import DANGEROUS
from systems.kernel import Record, inner
from systems.movement import records

GOOD_PACE = 18.0  # tiles a second
MOMENTUM = 0.15  # seconds for which the speed at a proposal's end counts
WORST_SETBACK = 12.0  # tiles; a greater one counts no more
UNSAFE = 100.0  # seconds
CHECKS = (4, 6, 8)  # steps at which a proposal may be given up
NEVER = -1  # in place of a step
UNWANTED_CATCH = 0.1  # seconds for hooking an enemy, for each logit of reluctance


@inner
def distance_to_goal(stage: Stage, x: float, y: float) -> float:
    situation = stage.situations[0]
    straight = straight_distance(stage.terrain.grid, x, y, situation.goal_x, situation.goal_y)
    return straight if straight < NO_WAY else roundabout_distance(stage.way, x, y)


@inner
def press(order: Record, body: Record, stroke: Record) -> None:
    """The recorded people's jumps always had their full height, so the key stays down while the body rises."""
    order.move = stroke.move
    order.vertical = stroke.vertical
    order.aim = stroke.aim
    if stroke.jump:
        order.jump = counted(counted(body.jump_count, False), True)
    else:
        order.jump = counted(body.jump_count, body.jump_rising != 0)
    order.dash = counted(counted(body.dash_count, False), stroke.dash != 0)
    order.hook = counted(body.hook_count, stroke.hooking != 0)


@inner
def _place_enemy(stage: Stage, seconds: float) -> None:
    """One who is on the hook is where the rope ends."""
    situation = stage.situations[0]
    real = stage.bodies[REAL]
    x = situation.enemy_x if situation.is_fighter else np.nan
    y = situation.enemy_y
    if real.hook == HOOK_ON_FIGHTER:
        x = real.hook_x
        y = real.hook_y
    stage.others[0, 0] = x + situation.enemy_vx * min(seconds, LONGEST_GUESS)
    stage.others[0, 1] = y + situation.enemy_vy * min(seconds, LONGEST_GUESS)


@inner
def _charge_for_feats(leaning: Record, wishes: Record, feats: int) -> float:
    charge = 0.0
    if feats & records.JUMPED:
        charge += UNSAFE if leaning.forbidden & USES_JUMP else charge_in_force(leaning.jump, wishes)
    if feats & records.AIR_JUMPED:
        charge += UNSAFE if leaning.forbidden & USES_AIR_JUMP else charge_in_force(leaning.air_jump, wishes)
    if feats & records.DASHED:
        charge += charge_in_force(leaning.dash, wishes)
    if feats & records.HOOK_THROWN:
        charge += charge_in_force(wishes.hook_charge, wishes)
    if feats & records.HOOK_HIT_FIGHTER:
        charge -= UNWANTED_CATCH * wishes.grabbing
    return charge


@inner
def _charge_for_keys(leaning: Record, body: Record, recent: Record, stroke: Record) -> float:
    charge = leaning.steadiness * (stroke.move != recent.move)
    if body.on_ground:
        return charge + STEP * leaning.flight + leaning.drop_through * (stroke.vertical < 0)
    return charge + STEP * leaning.coasting * (stroke.move == 0)


@inner
def _charge_for_crash(body: Record, before_x: float, before_y: float) -> float:
    """Speed that is lost against a wall or a ceiling counts as it does at a proposal's end."""
    lost = abs(before_x) if body.vx == 0 else 0.0
    if before_y > 0 and body.vy == 0:
        lost += before_y
    return lost * MOMENTUM / GOOD_PACE


@inner
def _shoots(stage: Stage, recent: Record, stroke: Record) -> bool:
    return stroke.fire != 0 and (recent.shot_age + 1) * STEP >= stage.situations[0].reload - TICK


@inner
def _propose_stroke(stage: Stage, index: int, dashes: bool) -> None:
    body = stage.bodies[IMAGINED]
    recent = stage.recents[IMAGINED]
    stroke = stage.strokes[TRIAL, index]
    stroke.aim_chance = next_chance(stage.progress[0])
    choose_aim(stage, body, recent, stroke, index * STEP)
    choose_keys(stage, body, recent, stroke, index)
    if dashes and index >= stage.forced[0].steps and may_dash(stage, body):
        add_dash(stage, stroke)
    add_drop(stage, body, stroke)
    if _shoots(stage, recent, stroke) and stage.wishes[0].boost_push:
        stroke.boosts = burst_of(stage, body, stroke.aim)[0] != NO_BURST


@inner
def _is_in_danger(stage: Stage, body: Record) -> bool:
    return body.y >= 0 and stage.shunned[int(body.y), int(body.x)] & DANGEROUS != 0


@inner
def _seconds_left(stage: Stage, body: Record) -> float:
    distance = distance_to_goal(stage, body.x, body.y)
    carried_on = distance_to_goal(stage, body.x + body.vx * MOMENTUM / 2, body.y + body.vy * MOMENTUM / 2)
    gain = 2 * (distance - carried_on) if max(distance, carried_on) < NO_WAY else 0.0
    return (min(distance, stage.progress[0].distance + WORST_SETBACK) - gain) / GOOD_PACE + MOMENTUM


@inner
def _loss_by(stage: Stage, body: Record, steps: int) -> float:
    return steps * STEP + _seconds_left(stage, body) - stage.progress[0].distance / GOOD_PACE


@inner
def rehearse(stage: Stage, kept: int, dash_at: int, to_beat: float) -> tuple[float, float]:
    """Writes the trial: the next `kept` steps of the proposal in force, and then fresh ones.

    Returns the seconds by which it falls behind a good pace, and the charges for it, which may be UNSAFE.
    So are those of one that is given up, for being already further behind than `to_beat`.
    """
    leaning = stage.leanings[0]
    situation = stage.situations[0]
    wishes = stage.wishes[0]
    order = stage.orders[0]
    stage.bodies[IMAGINED] = stage.bodies[REAL]
    stage.recents[IMAGINED] = stage.recents[REAL]
    body = stage.bodies[IMAGINED]
    recent = stage.recents[IMAGINED]
    body.hook_target = 0
    charges = 0.0
    arrival = math.inf
    burst_in = NO_BURST
    burst_x = 0.0
    burst_y = 0.0
    for index in range(HORIZON):
        stage.tracks[TRIAL, index] = body
        if index in CHECKS and arrival == math.inf and _loss_by(stage, body, index) + charges > to_beat:
            return 0.0, UNSAFE
        if index < kept:
            stage.strokes[TRIAL, index] = stage.strokes[TAKEN, stage.progress[0].played + index]
        else:
            _propose_stroke(stage, index, index == dash_at)
        stroke = stage.strokes[TRIAL, index]
        if stroke.boosts and wishes.boost_push:
            burst_in, burst_x, burst_y = burst_of(stage, body, stroke.aim)
        charges += _charge_for_keys(leaning, body, recent, stroke)
        press(order, body, stroke)
        for tick in range(index * STEP_TICKS + 1, (index + 1) * STEP_TICKS + 1):
            _place_enemy(stage, tick * TICK)
            order.push_x = 0
            order.push_y = 0
            if burst_in == 0:
                charges += wishes.boost_charge * push_from(stage, body, burst_x, burst_y)
            burst_in -= 1
            before_x = body.vx
            before_y = body.vy
            feats = play_tick(stage, body)
            charges += _charge_for_crash(body, before_x, before_y)
            if feats & records.PERISHED or _is_in_danger(stage, body):
                return 0.0, UNSAFE
            if feats:
                charges += _charge_for_feats(leaning, wishes, feats)
            if (body.x - situation.goal_x) ** 2 + (body.y - situation.goal_y) ** 2 < wishes.goal_radius**2:
                arrival = min(arrival, tick * TICK)
        shot = _shoots(stage, recent, stroke)
        note_step(recent, stroke.move, stroke.hooking, stroke.jump != 0, shot, stroke.aim, body.on_ground)
    stage.tracks[TRIAL, HORIZON] = body
    if not can_be_saved(stage):
        return 0.0, UNSAFE
    if arrival < math.inf:
        return (arrival - stage.progress[0].distance / GOOD_PACE) / 2, charges
    return _loss_by(stage, body, HORIZON), charges
