"""Improves a bot's plan by trying other endings from the states that it passes through.

A plan costs its effort plus the field's cost to go from where it ends safely.
"""

import math

from components.units import TICK
from systems.ai.navigation import plans
from systems.ai.navigation.candidates import propose
from systems.ai.navigation.planning import ADRIFT, CANDIDATE, DOOMED, IN_FORCE, LOST, NEVER, PLAN_AHEAD, Planning
from systems.ai.navigation.plans import END, HOOK, copy_segments, is_same_throw, next_throw
from systems.ai.navigation.rollout import EARLY, EXACT, LATE, roll
from systems.ai.navigation.simulation import IN_PLAY, LOG, Simulation
from systems.ai.navigation.sites import NOWHERE
from systems.ai.navigation.survey import DEATH_RISK, tiles_to_node
from systems.ai.navigation.tally import HASTY_KEY, discount, effort, restart_tally
from systems.kernel import Record, as_index, in_place_kernel, inner

TRAP_CHARGE = 1.0  # seconds, for touching the goal on the way into a trap
AFTER_GOAL_WEIGHT = 0.05  # of all its effort, so that a plan also ends soon after touching the goal
SHORTFALL_CHARGE = 0.5  # for each second by which a plan is short of PLAN_AHEAD
MOMENTUM_TIME = 0.06
WORTH_CHANGING = 0.01  # seconds
TRIAL_OVERHEAD = 12  # steps


@inner
def _cost_to_go(sim: Simulation, planning: Planning) -> float:
    """From where the plan just played has ended. On a ledge, that of the best node nearby plus the run to it."""
    body = sim.bodies[IN_PLAY]
    end = sim.cursors[IN_PLAY].node
    nodes = planning.nodes
    ledge = nodes[end].ledge
    if ledge == NOWHERE:
        return min(planning.field[end].cost, LOST)
    pace = (1 + sim.styles[0].flight) / sim.tunings[0].run_speed
    has_goal = planning.planners[0].has_goal
    best = LOST
    for node in range(max(end - 1, 0), min(end + 2, len(nodes))):
        if nodes[node].ledge == ledge:
            dx = nodes[node].x - body.x - body.vx * MOMENTUM_TIME
            gap = tiles_to_node(nodes[node], dx, nodes[node].y - body.y) if has_goal else 0.0
            best = min(best, planning.field[node].cost + gap * pace)
    return best


@inner
def _cost(sim: Simulation, planning: Planning) -> float:
    """Of the plan that has just been played."""
    cursor = sim.cursors[IN_PLAY]
    style = sim.styles[0]
    planner = planning.planners[0]
    if cursor.fate == plans.UNDER_WAY:
        return ADRIFT
    if cursor.fate == plans.IMPOSSIBLE:
        return DOOMED
    if cursor.fate == plans.DEAD:
        return DOOMED - cursor.tick * TICK  # a later death leaves longer to find a rescue
    spent = effort(cursor, style)
    shunned = cursor.flew_where_shunned * style.shunned_charge
    if cursor.touched_goal_at:
        trap = TRAP_CHARGE * planning.nodes[cursor.node].trap
        return planner.effort_weight * cursor.effort_to_goal + shunned + AFTER_GOAL_WEIGHT * spent + trap
    cost = planner.effort_weight * spent + shunned + _cost_to_go(sim, planning)
    if planner.has_goal:
        cost += max(PLAN_AHEAD - cursor.tick, 0) * TICK * SHORTFALL_CHARGE * (1 + style.flight)
    return cost


@inner
def _remaining(cursor: Record, style: Record, cost: float, effort_weight: float) -> float:
    """How far a plan leaves the bot from its goal. Likings are left out, or spending them would look like a setback."""
    if cursor.touched_goal_at:
        return cost + (1 - effort_weight) * cursor.effort_to_goal + cursor.discount_to_goal
    return cost + (1 - effort_weight) * effort(cursor, style) + discount(cursor, style)


@inner
def _play_from_now(sim: Simulation, planning: Planning, slip: int, logging: bool) -> None:
    sim.bodies[IN_PLAY] = sim.bodies[LOG]
    sim.cursors[IN_PLAY] = sim.cursors[LOG]
    roll(sim, planning.plans[CANDIDATE], slip, logging)
    planning.planners[0].spent += sim.cursors[IN_PLAY].tick


@inner
def _risk_of_slips(sim: Simulation, planning: Planning, budget: int) -> float:
    """Plays the candidate with a slip each way, if a slip might kill and there are steps to spend."""
    risk = 0.0
    if planning.planners[0].hazard and budget != 0:
        for slip in (LATE, EARLY):
            _play_from_now(sim, planning, slip, False)
            if sim.cursors[IN_PLAY].fate == plans.DEAD:
                risk += sim.styles[0].caution * DEATH_RISK
    return risk


@inner
def _adopt_candidate(sim: Simulation, planning: Planning, risk: float) -> None:
    """Plays the candidate into the log, and makes it the plan in force."""
    _play_from_now(sim, planning, EXACT, True)
    copy_segments(planning.plans[IN_FORCE], 0, planning.plans[CANDIDATE], 0)
    cursor = sim.cursors[IN_PLAY]
    planner = planning.planners[0]
    cost = _cost(sim, planning)
    planner.cost = cost + risk
    planner.remaining = _remaining(cursor, sim.styles[0], cost, planner.effort_weight)
    planner.length = cursor.tick
    planner.touches_goal = cursor.touched_goal_at
    planner.node = cursor.node if cursor.fate == plans.SAFE else NOWHERE


@inner
def _allow_time_to_aim(sim: Simulation, planning: Planning) -> None:
    """The hands must start afresh if the candidate's next throw is not the one that they are aiming for."""
    now = sim.cursors[LOG]
    plan = planning.plans[IN_FORCE]
    candidate = planning.plans[CANDIDATE]
    throw = candidate[next_throw(candidate, now)]
    if throw.kind != END and not is_same_throw(throw, plan[next_throw(plan, now)]):
        now.aim_wait = sim.styles[0].aim_lead


@inner
def _adopt_if_better(sim: Simulation, planning: Planning, budget: int) -> None:
    """Judges the candidate in full: from the real body, and with slips."""
    now = sim.cursors[LOG]
    aim_wait = now.aim_wait
    _allow_time_to_aim(sim, planning)
    _play_from_now(sim, planning, EXACT, False)
    cost = _cost(sim, planning)
    risk = _risk_of_slips(sim, planning, budget)
    if cost + risk < planning.planners[0].cost - WORTH_CHANGING:
        _adopt_candidate(sim, planning, risk)
    else:
        now.aim_wait = aim_wait


@inner
def _ending_looks_better(sim: Simulation, planning: Planning) -> bool:
    """Plays only the new part of a candidate, from the state at which it parts from the plan."""
    planner = planning.planners[0]
    cursor = sim.cursors[IN_PLAY]
    parted_at = cursor.tick
    roll(sim, planning.plans[CANDIDATE], EXACT, False)
    planner.spent += cursor.tick - parted_at
    if cursor.fate == plans.DEAD:
        planner.hazard = 1
    return _cost(sim, planning) < planner.cost - WORTH_CHANGING


@inner
def _take_up_plan(sim: Simulation, planning: Planning, elapsed: int, jump_wait: int) -> None:
    """Drops the part of the plan that has been played, and makes the rest the candidate."""
    plan = planning.plans[IN_FORCE]
    sim.cursors[LOG] = sim.cursors[LOG + elapsed]
    now = sim.cursors[LOG]
    copy_segments(plan, 0, plan, as_index(now.index))
    copy_segments(planning.plans[CANDIDATE], 0, plan, 0)
    restart_tally(now)
    now.index = 0
    now.jump_wait = jump_wait
    if elapsed >= planning.planners[0].length:
        now.move_age = HASTY_KEY


@inner
def _note_next_throw(sim: Simulation, planning: Planning) -> None:
    planner = planning.planners[0]
    plan = planning.plans[IN_FORCE]
    throw = plan[next_throw(plan, sim.cursors[LOG])]
    planner.throw_at = NEVER
    if throw.kind != HOOK or math.isnan(throw.x):
        return
    planner.anchor_x = throw.x
    planner.anchor_y = throw.y
    for tick in range(planner.length):
        if sim.cursors[LOG + tick + 1].hook > 0:
            planner.throw_at = tick
            return


@in_place_kernel
def look_ahead(
    sim: Simulation,
    planning: Planning,
    elapsed: int,
    jump_wait: int,
    budget: int,
    rescue_budget: int,
    effort_weight: float,
    locked: int,
    hazard: int,
) -> None:
    """Takes up the plan `elapsed` ticks on, from the real body in `bodies[LOG]`, and spends steps on improving it.

    It leaves the plan's log in the simulation, and its summary in the planner.
    """
    planner = planning.planners[0]
    planner.spent = 0
    planner.effort_weight = effort_weight
    planner.locked = locked
    planner.hazard = hazard

    _take_up_plan(sim, planning, elapsed, jump_wait)
    _allow_time_to_aim(sim, planning)
    risk = _risk_of_slips(sim, planning, budget)
    _adopt_candidate(sim, planning, risk)
    while True:
        hurried = planner.cost >= ADRIFT
        allowed = max(budget, rescue_budget) if hurried else budget
        if planner.spent >= allowed:
            break
        planner.spent += TRIAL_OVERHEAD
        if not propose(sim, planning, hurried):
            continue
        if _ending_looks_better(sim, planning):
            _adopt_if_better(sim, planning, budget)
    _note_next_throw(sim, planning)
