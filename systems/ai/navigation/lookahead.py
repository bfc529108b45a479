"""Improves a bot's plan by trying other endings from the states that it passes through.

A plan is worth its effort plus the field's cost to go from where it ends safely.
"""

import math
from typing import NamedTuple

import numpy as np

from components.units import TICK
from systems.ai.navigation import plans
from systems.ai.navigation.plans import END, HOOK, PLAN_LENGTH, PRESSED, RUN, SEEK, copy_segments
from systems.ai.navigation.rollout import HASTY_KEY, Stage, effort, fun, roll
from systems.ai.navigation.sites import NOWHERE
from systems.ai.navigation.survey import DEATH_RISK, WALK
from systems.kernel import Record, inner, kernel
from systems.movement.records import Records

# What an ending costs, in seconds, when it has no route to the goal, does not come in time, or kills.
LOST = 300.0
ADRIFT = 400.0
DOOMED = 500.0
TRAP_CHARGE = 1.0
PLAN_AHEAD, SHORTFALL_CHARGE = 35, 0.5  # a plan of fewer ticks than this is charged for the rest
MOMENTUM_TIME = 0.06
WORTH_CHANGING = 0.01
TRIAL_OVERHEAD = 12  # steps

# `thrift` is the weight of effort against cost to go: the lower it is, the more doing a thing beats meaning to.
PILOT = np.dtype(
    [
        (name, "i8")
        for name in ("chance", "length", "node", "touches", "spent", "throw_at", "heading", "hazard", "locked")
    ]
    + [(name, "f8") for name in ("cost", "remaining", "anchor_x", "anchor_y", "thrift")]
)


class Outlook(NamedTuple):
    """`plans` holds the plan in force and a candidate. `needless` has a bit for each kind of segment not to try."""

    pilots: Records
    plans: Records
    nodes: Records
    field: Records
    moves: Records
    summaries: Records
    first_air: int
    ground_standards: int
    air_standards: int
    needless: int


@inner
def _below(pilot: Record, limit: int) -> int:
    pilot.chance = pilot.chance * 6364136223846793005 + 1442695040888963407
    return ((pilot.chance >> 33) & 0x3FFFFFFF) % limit


@inner
def _cost_to_go(stage: Stage, outlook: Outlook) -> float:
    """Between two nodes of a ledge, the cost from the better one plus the run to it."""
    body = stage.bodies[0]
    cursor = stage.cursors[0]
    nodes = outlook.nodes
    ledge = nodes[cursor.node].ledge
    if ledge < 0:
        return min(outlook.field[cursor.node].cost, LOST)
    pace = (1 + stage.styles[0].flight) / stage.tunings[0].run_speed
    best = LOST
    for node in range(max(cursor.node - 1, 0), min(cursor.node + 2, len(nodes))):
        if nodes[node].ledge == ledge:
            gap = abs(nodes[node].x - body.x - body.vx * MOMENTUM_TIME) if outlook.pilots[0].heading else 0.0
            best = min(best, outlook.field[node].cost + gap * pace)
    return best


@inner
def _worth(stage: Stage, outlook: Outlook) -> float:
    cursor = stage.cursors[0]
    if cursor.fate != plans.SAFE:
        return ADRIFT if cursor.fate == plans.UNDER_WAY else DOOMED - cursor.tick * TICK * (cursor.fate == plans.DEAD)
    spent = effort(cursor, stage.styles[0])
    sore = cursor.sore * stage.styles[0].sore_charge
    if cursor.touched:
        return (
            outlook.pilots[0].thrift * cursor.to_goal
            + sore
            + 0.05 * spent
            + TRAP_CHARGE * outlook.nodes[cursor.node].trap
        )
    shortfall = max(PLAN_AHEAD - cursor.tick, 0) * TICK * SHORTFALL_CHARGE * (1 + stage.styles[0].flight)
    return outlook.pilots[0].thrift * spent + sore + _cost_to_go(stage, outlook) + shortfall * outlook.pilots[0].heading


@inner
def _remaining(worth: float, thrift: float, cursor: Record, style: Record) -> float:
    """How far a plan leaves the bot from its goal. Likings are left out, or spending them would look like a setback."""
    if cursor.touched:
        return worth + (1 - thrift) * cursor.to_goal + cursor.fun_to_goal
    return worth + (1 - thrift) * effort(cursor, style) + fun(cursor, style)


@inner
def _next_throw(plan: Records, cursor: Record) -> int:
    """The segment of the next hook yet to be thrown; the END if there is none."""
    index = cursor.index + (cursor.stage >= PRESSED)
    while plan[index].kind != END and plan[index].kind != HOOK:
        index += 1
    return index


@inner
def _tweak(pilot: Record, plan: Records, cursor: Record) -> None:
    """Changes one thing about one of the segments yet to be played."""
    count = 1
    while plan[cursor.index + count].kind != END:
        count += 1
    index = cursor.index + _below(pilot, count)
    segment = plan[index]
    change = _below(pilot, 8)
    if change == 0 and index > cursor.index:
        segment.move = _below(pilot, 3) - 1 if segment.kind != plans.DASH else segment.move
    elif change == 1 and segment.kind == HOOK and (index > cursor.index or cursor.stage < PRESSED):
        segment.x, segment.angle = np.nan, segment.angle + (_below(pilot, 41) - 20) * 0.015
    else:
        segment.ticks = max(segment.ticks + _below(pilot, 13) - 6, cursor.elapsed if index == cursor.index else 2)


@inner
def _follow_route(stage: Stage, outlook: Outlook, plan: Records, index: int, node: int) -> bool:
    """Writes the graph's own next move from a node, with the run up to it."""
    body = stage.bodies[0]
    pilot = outlook.pilots[0]
    field = outlook.field
    nodes = outlook.nodes
    for _ in range(_below(pilot, 8) + 1):
        if field[node].move == WALK and field[node].next != NOWHERE:
            node = field[node].next
    gap = nodes[node].x - body.x
    walks_on = field[node].move == WALK
    if nodes[node].ledge >= 0 and (walks_on or abs(gap) > 0.3):
        segment = plan[index]
        exact = not walks_on and _below(pilot, 3) == 0
        segment.kind = SEEK if exact else RUN
        segment.move = 1 if gap > 0 else -1
        segment.vertical = 0
        segment.x = nodes[node].x
        segment.ticks = int(abs(gap) / stage.tunings[0].run_speed / TICK) + _below(pilot, 3)
        index += 1
        plan[index].kind = END
    return walks_on or copy_segments(plan, index, outlook.moves[field[node].move], 0)


@inner
def _improvise(stage: Stage, outlook: Outlook, plan: Records, index: int, node: int, grounded: bool) -> bool:
    """Writes a move from the repertoire: of a few drawn, the one that heads most nearly along the route."""
    body = stage.bodies[0]
    pilot = outlook.pilots[0]
    style = stage.styles[0]
    to_x, to_y = style.goal_x - body.x, style.goal_y - body.y
    for _ in range(_below(pilot, 4) + 1):
        node = outlook.field[node].next if node != NOWHERE else NOWHERE
    if node != NOWHERE:
        to_x, to_y = outlook.nodes[node].x - body.x, outlook.nodes[node].y - body.y
    first = outlook.first_air
    count = len(outlook.summaries) - outlook.first_air
    standards = outlook.air_standards
    if grounded:
        first = 0
        count = outlook.first_air
        standards = outlook.ground_standards
    spent = (body.dashes == 0) << plans.DASH | (body.air_jumps == 0 and not body.on_ground) << plans.JUMP
    chosen = first
    best = -np.inf
    draws = 1 + 3 * _below(pilot, 3)
    for _ in range(24):
        move = first + _below(pilot, standards if _below(pilot, 3) == 0 else count)
        summary = outlook.summaries[move]
        if not summary.needs & (outlook.needless | spent):
            if summary.heading_x * to_x + summary.heading_y * to_y > best:
                chosen = move
                best = summary.heading_x * to_x + summary.heading_y * to_y
            draws -= 1
            if draws == 0:
                break
    return copy_segments(plan, index, outlook.moves[chosen], 0)


@inner
def _propose(stage: Stage, outlook: Outlook, hurried: bool) -> bool:
    """Puts in play a state from the plan's log, and writes a candidate that parts from the plan there."""
    pilot = outlook.pilots[0]
    plan = outlook.plans[0]
    candidate = outlook.plans[1]
    where = _below(pilot, 10)
    way = _below(pilot, 10)
    at_end = not hurried and not pilot.touches and where < (5 if pilot.length < PLAN_AHEAD else 1)
    cut = pilot.length if at_end else 0 if where >= 7 else _below(pilot, min(pilot.length, 20 if hurried else 70) + 1)
    # A bot that likes jumping often tries a jump from the first ground that its plan meets.
    hop = stage.styles[0].jump < 0 and pilot.heading and not hurried and way < 8 and _below(pilot, 3) == 0
    if hop:
        cut = 0
        while cut < pilot.length and not stage.bodies[cut + 1].on_ground:
            cut += 1
    cut = min(max(cut, pilot.locked), pilot.length)
    stage.bodies[0] = stage.bodies[cut + 1]
    stage.cursors[0] = stage.cursors[cut + 1]
    body = stage.bodies[0]
    cursor = stage.cursors[0]
    copy_segments(candidate, 0, plan, 0)
    if way >= 8 and not at_end:
        _tweak(pilot, candidate, cursor)
    elif cursor.index + 3 >= PLAN_LENGTH:
        return False
    else:
        current = candidate[cursor.index]
        current.ticks = cursor.elapsed
        if cursor.stage < PRESSED or current.kind == SEEK:
            current.kind = RUN
            current.move = cursor.move
        inside = 0 <= body.y < stage.cells.shape[0]
        node = stage.cells[int(body.y), int(body.x)].nearest if inside else NOWHERE
        node = pilot.node if at_end or not body.on_ground else node
        on_route = node != NOWHERE and (pilot.heading or not body.on_ground) and outlook.field[node].cost < LOST
        if hop:
            leap = candidate[cursor.index + 1]
            leap.kind = plans.JUMP
            leap.vertical = 0
            leap.ticks = 3 + _below(pilot, 20)
            written = _improvise(stage, outlook, candidate, cursor.index + 2, node, False)
            leap.move = candidate[cursor.index + 2].move
        elif on_route and (at_end or body.on_ground) and way < 4:
            written = _follow_route(stage, outlook, candidate, cursor.index + 1, node)
        else:
            written = _improvise(stage, outlook, candidate, cursor.index + 1, node, body.on_ground != 0)
        if not written:
            return False
    old = plan[_next_throw(plan, stage.cursors[cut + 1])]
    new = candidate[_next_throw(candidate, cursor)]
    if new.kind != old.kind or new.x != old.x or new.y != old.y:
        cursor.aim_wait = max(cursor.aim_wait, stage.styles[0].aim_lead - cut)
    return True


@kernel
def look_ahead(
    stage: Stage,
    outlook: Outlook,
    elapsed: int,
    jump_wait: int,
    budget: int,
    rescue_budget: int,
    thrift: float,
    locked: int,
    hazard: int,
) -> None:
    """Takes up the plan `elapsed` ticks on, from the real body in `bodies[1]`, and spends steps on improving it.

    It leaves the plan's log in the stage, and its summary in the pilot.
    """
    pilot = outlook.pilots[0]
    plan = outlook.plans[0]
    candidate = outlook.plans[1]
    style = stage.styles[0]
    stage.cursors[1] = stage.cursors[elapsed + 1]
    now = stage.cursors[1]
    cursor = stage.cursors[0]
    copy_segments(plan, 0, plan, int(now.index))
    plans.restart_tally(now)
    now.index = 0
    now.jump_wait = jump_wait
    pilot.spent = 0
    if elapsed >= pilot.length:
        now.move_age = HASTY_KEY
    copy_segments(candidate, 0, plan, 0)
    aim_wait = now.aim_wait
    first = True
    challenged = True
    pilot.cost = np.inf
    pilot.thrift = thrift
    pilot.locked = locked
    pilot.hazard = hazard
    while True:
        if challenged:
            # Judge the candidate from the start, and with a slip each way where a slip can kill.
            old = plan[_next_throw(plan, now)]
            new = candidate[_next_throw(candidate, now)]
            same_aim = new.kind == old.kind and new.x == old.x and new.y == old.y
            now.aim_wait = aim_wait if same_aim or new.kind == END else style.aim_lead
            cost = risk = 0.0
            for attempt in range(4):
                if (attempt == 0 and first) or (1 <= attempt <= 2 and (not pilot.hazard or budget == 0)):
                    continue
                if attempt == 3 and not first and cost + risk >= pilot.cost - WORTH_CHANGING:
                    break
                stage.bodies[0] = stage.bodies[1]
                stage.cursors[0] = now
                roll(stage, candidate, (attempt + 1) % 3 - 1, attempt == 3)
                pilot.spent += cursor.tick
                if attempt % 3:
                    risk += style.caution * DEATH_RISK * (cursor.fate == plans.DEAD)
                    continue
                cost = _worth(stage, outlook)
                if attempt == 3:
                    copy_segments(plan, 0, candidate, 0)
                    aim_wait = now.aim_wait
                    pilot.cost = cost + risk
                    pilot.length = cursor.tick
                    pilot.touches = cursor.touched
                    pilot.node = cursor.node if cursor.fate == plans.SAFE else NOWHERE
                    pilot.remaining = _remaining(cost, pilot.thrift, cursor, style)
            now.aim_wait = aim_wait
            first = False
        hurried = pilot.cost >= ADRIFT
        if pilot.spent >= (max(budget, rescue_budget) if hurried else budget):
            break
        pilot.spent += TRIAL_OVERHEAD
        challenged = False
        if _propose(stage, outlook, hurried):
            pilot.spent -= cursor.tick
            roll(stage, candidate, 0, False)
            pilot.spent += cursor.tick
            pilot.hazard |= cursor.fate == plans.DEAD
            challenged = _worth(stage, outlook) < pilot.cost - WORTH_CHANGING

    throw = plan[_next_throw(plan, now)]
    pilot.throw_at = NOWHERE
    if throw.kind == HOOK and not math.isnan(throw.x):
        pilot.anchor_x, pilot.anchor_y = throw.x, throw.y
        for tick in range(pilot.length, 0, -1):
            if stage.cursors[tick + 1].hook > 0:
                pilot.throw_at = tick - 1
