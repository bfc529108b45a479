"""Thinks up plans that follow the one in force for a while, and then do something else."""

import numpy as np

from components.units import TICK
from systems.ai.navigation.planning import CANDIDATE, IN_FORCE, LOST, PLAN_AHEAD, Planning
from systems.ai.navigation.plans import (
    DASH,
    END,
    HOOK,
    JUMP,
    PLAN_LENGTH,
    PRESSED,
    RUN,
    SEEK,
    SWIM,
    copy_segments,
    is_same_throw,
    next_throw,
)
from systems.ai.navigation.rollout import is_swimming, node_passed
from systems.ai.navigation.simulation import IN_PLAY, LOG, Simulation
from systems.ai.navigation.sites import FIRST_PASSING, GATE, NOWHERE
from systems.ai.navigation.survey import WALK
from systems.kernel import Record, inner, large_inner
from systems.movement.records import Records

# A draw from 0 to 9 chooses where a candidate parts from the plan: at the end, on the way, or at once.
END_OF_SHORT_PLAN_BELOW = 5
END_OF_LONG_PLAN_BELOW = 1
AT_ONCE_FROM = 7
# Another chooses what it does there: the graph's next move, a move from the repertoire, or a tweak.
FOLLOW_ROUTE_BELOW = 4
TWEAK_FROM = 8

LATEST_CUT = 70  # ticks
LATEST_CUT_IN_A_HURRY = 20
ROOM_NEEDED = 3  # segments
ANGLE_TWEAK = 0.015  # radians, a notch
SHORTEST_RUN_UP = 0.3  # tiles
MOST_DRAWS = 24
LONGEST_STROKE = 40  # ticks
LEVEL = 0.6  # tiles; a place that is no further off along an axis needs no key for that axis


@inner
def _below(planner: Record, limit: int) -> int:
    """A random number from 0 up to the limit, by Knuth's 64-bit linear congruential generator."""
    planner.chance = planner.chance * 6364136223846793005 + 1442695040888963407
    return ((planner.chance >> 33) & 0x3FFFFFFF) % limit


@inner
def _within(planner: Record, spread: int) -> int:
    """A random number from -spread to spread."""
    return _below(planner, 2 * spread + 1) - spread


@inner
def _one_in(planner: Record, count: int) -> bool:
    return _below(planner, count) == 0


@inner
def _tweak(planner: Record, plan: Records, cursor: Record) -> None:
    """Changes one thing about one of the segments yet to be played: mostly its length."""
    count = 1
    while plan[cursor.index + count].kind != END:
        count += 1
    index = cursor.index + _below(planner, count)
    segment = plan[index]
    is_later = index > cursor.index
    change = _below(planner, 8)
    if change == 0 and is_later:
        if segment.kind != DASH:
            segment.move = _within(planner, 1)
    elif change == 1 and segment.kind == HOOK and (is_later or cursor.stage < PRESSED):
        segment.x = np.nan
        segment.angle += _within(planner, 20) * ANGLE_TWEAK
    else:
        shortest = 2 if is_later else int(cursor.elapsed)
        segment.ticks = max(segment.ticks + _within(planner, 6), shortest)


@inner
def _write_route_move(planning: Planning, body: Record, run_speed: float, index: int, node: int) -> bool:
    """Writes the graph's own next move from a node, with the run up to it. Returns whether it fitted."""
    planner = planning.planners[0]
    candidate = planning.plans[CANDIDATE]
    field = planning.field
    for _ in range(_below(planner, 8) + 1):
        if field[node].move == WALK and field[node].next != NOWHERE:
            node = field[node].next
    start = planning.nodes[node]
    gap = start.x - body.x
    walks_on = field[node].move == WALK
    runs_up = start.ledge != NOWHERE and start.footing < FIRST_PASSING and (walks_on or abs(gap) > SHORTEST_RUN_UP)
    brakes = start.footing == GATE and body.on_ground and _one_in(planner, 2)
    if runs_up or brakes:
        run_up = candidate[index]
        stops_first = brakes or (not walks_on and _one_in(planner, 3))
        run_up.kind = SEEK if stops_first else RUN
        run_up.move = 1 if gap > 0 else -1
        run_up.vertical = 0
        run_up.x = start.x
        run_up.ticks = int(abs(gap) / run_speed / TICK) + _below(planner, 3)
        index += 1
        candidate[index].kind = END
    return walks_on or copy_segments(candidate, index, planning.moves[field[node].move], 0)


@inner
def _way_ahead(planning: Planning, body: Record, style: Record, node: int) -> tuple[float, float]:
    """From the body to a node a little further along the route, or to the goal if the route ends before that."""
    for _ in range(_below(planning.planners[0], 4) + 1):
        if node != NOWHERE:
            node = planning.field[node].next
        if node != NOWHERE and planning.nodes[node].footing == GATE:
            return planning.nodes[node].anchor_x - body.x, planning.nodes[node].anchor_y - body.y
    if node == NOWHERE:
        return style.goal_x - body.x, style.goal_y - body.y
    return planning.nodes[node].x - body.x, planning.nodes[node].y - body.y


@inner
def _spent_kinds(body: Record) -> int:
    """A bit for each kind of segment that the body has none left of."""
    spent = 0
    if body.dashes == 0:
        spent |= 1 << DASH
    if body.air_jumps == 0 and not body.on_ground:
        spent |= 1 << JUMP
    return spent


@large_inner
def _write_drawn_move(
    planning: Planning, body: Record, style: Record, index: int, node: int, from_ground: bool
) -> bool:
    """Of a few moves drawn from the repertoire, writes the one that heads most nearly along the route."""
    planner = planning.planners[0]
    to_x, to_y = _way_ahead(planning, body, style, node)
    if from_ground:
        first = 0
        count = planning.first_air
        standards = planning.ground_standards
    else:
        first = planning.first_air
        count = len(planning.summaries) - planning.first_air
        standards = planning.air_standards
    unusable = planning.unusable | _spent_kinds(body)
    chosen = first
    best = -np.inf
    to_compare = 1 + 3 * _below(planner, 3)
    for _ in range(MOST_DRAWS):
        among = standards if _one_in(planner, 3) else count
        move = first + _below(planner, among)
        summary = planning.summaries[move]
        if summary.needs & unusable:
            continue
        agreement = summary.heading_x * to_x + summary.heading_y * to_y
        if agreement > best:
            chosen = move
            best = agreement
        to_compare -= 1
        if to_compare == 0:
            break
    return copy_segments(planning.plans[CANDIDATE], index, planning.moves[chosen], 0)


@inner
def _write_hop(planning: Planning, body: Record, style: Record, index: int, node: int) -> bool:
    """Writes a jump, and a move from the air to follow it."""
    candidate = planning.plans[CANDIDATE]
    hop = candidate[index]
    hop.kind = JUMP
    hop.vertical = 0
    hop.ticks = 3 + _below(planning.planners[0], 20)
    fitted = _write_drawn_move(planning, body, style, index + 1, node, False)
    hop.move = candidate[index + 1].move
    return fitted


@inner
def _key_toward(gap: float) -> int:
    if abs(gap) < LEVEL:
        return 0
    return 1 if gap > 0 else -1


@large_inner
def _write_stroke(planning: Planning, body: Record, style: Record, index: int, node: int) -> bool:
    """Writes a swim along the route."""
    to_x, to_y = _way_ahead(planning, body, style, node)
    candidate = planning.plans[CANDIDATE]
    stroke = candidate[index]
    stroke.kind = SWIM
    stroke.move = _key_toward(to_x)
    stroke.vertical = _key_toward(to_y)
    stroke.ticks = 4 + _below(planning.planners[0], LONGEST_STROKE)
    candidate[index + 1].kind = END
    return True


@inner
def _cut_short(segment: Record, cursor: Record) -> None:
    """Makes the segment end now. One whose button is not yet down becomes a plain run."""
    segment.ticks = cursor.elapsed
    if cursor.stage < PRESSED or segment.kind == SEEK:
        segment.kind = RUN
        segment.move = cursor.move


@inner
def _node_to_go_on_from(body: Record, cells: Records, planner: Record, at_end: bool) -> int:
    if at_end or not body.on_ground:
        return planner.node
    if 0 <= body.y < cells.shape[0]:
        return int(cells[int(body.y), int(body.x)].nearest)
    return NOWHERE


@inner
def _write_new_ending(sim: Simulation, planning: Planning, at_end: bool, hops: bool, prefers_route: bool) -> bool:
    """Replaces all of the candidate that comes after the state in play. Returns whether it fitted."""
    planner = planning.planners[0]
    body = sim.bodies[IN_PLAY]
    cursor = sim.cursors[IN_PLAY]
    style = sim.styles[0]
    if cursor.index + ROOM_NEEDED >= PLAN_LENGTH:
        return False
    _cut_short(planning.plans[CANDIDATE][cursor.index], cursor)
    index = cursor.index + 1
    node = _node_to_go_on_from(body, sim.cells, planner, at_end)
    swims = is_swimming(body, sim.terrain)
    passing = node_passed(sim) if sim.terrain.alters_movement else NOWHERE
    if passing != NOWHERE:
        node = passing
    if hops:
        return _write_hop(planning, body, style, index, node)
    on_route = node != NOWHERE and (planner.has_goal or not body.on_ground) and planning.field[node].cost < LOST
    if prefers_route and on_route and (at_end or body.on_ground or passing != NOWHERE):
        return _write_route_move(planning, body, sim.tunings[0].run_speed, index, node)
    if swims and on_route and _one_in(planner, 2):
        return _write_stroke(planning, body, style, index, node)
    return _write_drawn_move(planning, body, style, index, node, body.on_ground != 0 or swims)


@inner
def _first_tick_on_ground(bodies: Records, length: int) -> int:
    tick = 0
    while tick < length and not bodies[LOG + tick].on_ground:
        tick += 1
    return tick


@inner
def _choose_cut(planner: Record, hurried: bool, where: int) -> tuple[int, bool]:
    """The tick at which to part from the plan, and whether it was chosen for being the plan's end."""
    end_below = END_OF_SHORT_PLAN_BELOW if planner.length < PLAN_AHEAD else END_OF_LONG_PLAN_BELOW
    if where < end_below and not hurried and not planner.touches_goal:
        return planner.length, True
    if where >= AT_ONCE_FROM:
        return 0, False
    latest = LATEST_CUT_IN_A_HURRY if hurried else LATEST_CUT
    return _below(planner, min(planner.length, latest) + 1), False


@inner
def propose(sim: Simulation, planning: Planning, hurried: bool) -> bool:
    """Puts in play a state from the plan's log, and writes a candidate that parts from the plan there.

    Returns False if the candidate did not fit.
    """
    planner = planning.planners[0]
    style = sim.styles[0]
    plan = planning.plans[IN_FORCE]
    candidate = planning.plans[CANDIDATE]
    where = _below(planner, 10)
    what = _below(planner, 10)
    cut, at_end = _choose_cut(planner, hurried, where)
    # A bot that likes jumping often tries a jump from the first ground that its plan meets.
    hops = style.jump < 0 and planner.has_goal != 0 and not hurried and what < TWEAK_FROM and _one_in(planner, 3)
    if hops:
        cut = _first_tick_on_ground(sim.bodies, planner.length)
    cut = min(max(cut, planner.locked), planner.length)

    sim.bodies[IN_PLAY] = sim.bodies[LOG + cut]
    sim.cursors[IN_PLAY] = sim.cursors[LOG + cut]
    cursor = sim.cursors[IN_PLAY]
    copy_segments(candidate, 0, plan, 0)
    if what >= TWEAK_FROM and not at_end:
        _tweak(planner, candidate, cursor)
    elif not _write_new_ending(sim, planning, at_end, hops, what < FOLLOW_ROUTE_BELOW):
        return False

    if not is_same_throw(candidate[next_throw(candidate, cursor)], plan[next_throw(plan, cursor)]):
        cursor.aim_wait = max(cursor.aim_wait, style.aim_lead - cut)
    return True
