"""Plays a plan through the game's own movement function, until the body is safe or dead."""

from components.body import HOOK_FLYING, HOOK_ON_WALL
from components.command import counted
from components.units import BODY_HALF, TICK
from systems.ai.navigation import buttons, plans
from systems.ai.navigation.plans import ASKED, DASH, DROP, END, HOOK, JUMP, LET_GO, PRESSED, RELEASING, SEEK, SWIM
from systems.ai.navigation.simulation import DANGEROUS, IN_PLAY, LOG, SHUNNED_IN_FLIGHT, Simulation
from systems.ai.navigation.sites import NOWHERE
from systems.ai.navigation.tally import tally_tick
from systems.kernel import Record, inner, large_inner
from systems.movement.grapple import AIM_X, AIM_Y
from systems.movement.records import LAUNCHED, PERISHED, TELEPORTED, Records
from systems.movement.step import step_fighter
from systems.movement.terrain import BLOCKS, LIQUID, TerrainArrays, TileGrid, cell, properties_at
from systems.movement.tile_effects import carry_on, local_tuning
from systems.movement.tile_triggers import NO_TILE, touched_pad

inner(counted)

# How a plan is played: as it is written, or with a slip of the hand.
EXACT = 0
LATE = 1
EARLY = -1
SLIP_TICKS = 2

HANG_REACH = 0.9  # tiles beyond the hook's slack, within which a body hangs
OUT_OF_THE_WALL = 0.1  # tiles back along the rope, to the open tile beside an anchor
LONGEST_REEL = 70  # ticks
BRAKING_TIME = 0.04  # seconds
BELT_SLIPPERINESS = 6  # a belt counts as this much more slippery than the ground, so that no plan ends at its brink
PLUNGING = 10  # tiles/s; a body in a liquid that sinks or rises faster has yet to settle
CREEPING = 1  # tiles/s, below which a body may stand with its middle over an edge
SEEK_GAP = 0.2  # a SEEK is over this near to its place,
SEEK_SPEED = 3  # once it is slower than this
LONGEST_DROP = 2  # ticks on the ground with the down key held; any more, and it is no platform


@inner
def _ground_friction(body: Record, tuning: Record, terrain: TerrainArrays) -> float:
    if terrain.alters_movement:
        return local_tuning(body, tuning, terrain).ground_friction
    return tuning.ground_friction


@inner
def _is_inside(cells: Records, x: float, y: float) -> bool:
    return 0 <= x < cells.shape[1] and 0 <= y < cells.shape[0]


@inner
def _ground_node_at(cells: Records, x: float, y: float) -> int:
    return int(cells[int(y), int(x)].ground) if _is_inside(cells, x, y) else NOWHERE


@inner
def _hang_node_at(cells: Records, x: float, y: float) -> int:
    return int(cells[int(y), int(x)].hang) if _is_inside(cells, x, y) else NOWHERE


@inner
def _passing_node_at(cells: Records, x: float, y: float) -> int:
    return int(cells[int(y), int(x)].passing) if _is_inside(cells, x, y) else NOWHERE


@inner
def is_swimming(body: Record, terrain: TerrainArrays) -> bool:
    return terrain.alters_movement and properties_at(terrain.grid, cell(body.x), cell(body.y)) & LIQUID != 0


@inner
def _slipperiness(body: Record, tuning: Record, terrain: TerrainArrays) -> float:
    """How many times further than on plain ground the body goes on, once the keys are let go."""
    if not terrain.alters_movement:
        return 1.0
    slipperiness = tuning.ground_friction / _ground_friction(body, tuning, terrain)
    return max(slipperiness, BELT_SLIPPERINESS) if carry_on(body, terrain) else slipperiness


@large_inner
def _slides_off(body: Record, cells: Records, slipperiness: float) -> bool:
    """Whether its ledge ends before the body would come to a stop."""
    stop = body.x + body.vx * BRAKING_TIME * slipperiness
    for column in range(cell(min(body.x, stop)), cell(max(body.x, stop)) + 1):
        if column != cell(body.x) and _ground_node_at(cells, column + 0.5, body.y) == NOWHERE:
            return True
    return False


@inner
def _end_at(cursor: Record, node: int) -> None:
    cursor.node = node
    if node != NOWHERE:
        cursor.fate = plans.SAFE


@large_inner
def node_passed(sim: Simulation) -> int:
    """Of the pad that the body in play touches, or else of the gate or the liquid that it is in."""
    body = sim.bodies[IN_PLAY]
    column, row = touched_pad(sim.terrain.grid, body.x, body.y)
    if column == NO_TILE:
        return _passing_node_at(sim.cells, body.x, body.y)
    return _passing_node_at(sim.cells, column + 0.5, row + 0.5)


@inner
def _end_if_standing(body: Record, cursor: Record, cells: Records, grid: TileGrid, slipperiness: float) -> None:
    """A body on the ground is SAFE if it would come to a stop on a node."""
    stop = body.x + body.vx * BRAKING_TIME * slipperiness
    next_column = cell(body.x) + (1 if body.vx > 0 else -1)
    if abs(cell(stop) - cell(body.x)) > 1 and properties_at(grid, next_column, cell(body.y)) & BLOCKS:
        return  # that place is behind a thin wall
    node = _ground_node_at(cells, stop, body.y)
    if node == NOWHERE and abs(body.vx) < CREEPING:
        left = _ground_node_at(cells, stop - BODY_HALF, body.y)
        right = _ground_node_at(cells, stop + BODY_HALF, body.y)
        node = max(left, right)
    _end_at(cursor, node)


@inner
def _end_if_hanging(body: Record, cursor: Record, tuning: Record, cells: Records, hangs: int) -> None:
    """A body that has reeled in is SAFE if it hangs at a node. If it does not, or takes too long, it lets go."""
    rope_squared = (body.hook_x - body.x) ** 2 + (body.hook_y - body.y) ** 2
    if body.hook == HOOK_ON_WALL and rope_squared < (tuning.hook_slack + HANG_REACH) ** 2:
        x = body.hook_x - OUT_OF_THE_WALL * AIM_X[body.hook_aim]
        y = body.hook_y - OUT_OF_THE_WALL * AIM_Y[body.hook_aim]
        cursor.node = _hang_node_at(cells, x, y)
        if cursor.node == NOWHERE or body.on_ground:
            cursor.stage = LET_GO
            return
        if body.air_jumps >= tuning.air_jumps and body.dashes >= tuning.dashes:
            cursor.node += hangs
        cursor.fate = plans.SAFE
    elif cursor.elapsed > LONGEST_REEL:
        cursor.stage = LET_GO


@inner
def _seek(body: Record, segment: Record, friction: float) -> tuple[int, bool]:
    """The key that brings the body to rest at the segment's place, and whether it is there."""
    slide = body.vx * TICK * (1 / friction - 1)
    gap = segment.x - body.x - slide
    if abs(gap) < SEEK_GAP:
        return 0, abs(body.vx) < SEEK_SPEED
    move = 1 if gap > 0 else -1
    return move, False


@inner
def _is_over(cursor: Record, segment: Record, swinging: bool, slip: int, style: Record) -> bool:
    if cursor.stage < PRESSED:
        return False
    if segment.kind == HOOK and not swinging:
        return True
    if swinging and cursor.elapsed * TICK < style.tug:
        return False
    return cursor.elapsed >= segment.ticks + SLIP_TICKS * slip


@inner
def _set_keys(order: Record, body: Record, segment: Record, move: int, press: bool) -> None:
    kind = segment.kind
    order.move = move
    order.vertical = segment.vertical if kind == SWIM or (press and kind == DASH) else 0
    order.jump = counted(body.jump_count, press and kind == JUMP)
    order.dash = counted(body.dash_count, press and kind == DASH)
    order.hook = counted(body.hook_count, press and kind == HOOK)


@inner
def _hold_down_key(order: Record, body: Record, cursor: Record) -> None:
    order.vertical = -1
    if body.on_ground:
        cursor.drop_through += 1
        cursor.uses |= plans.USES_DROP


@inner
def _play_tick(sim: Simulation, logging: bool) -> None:
    body = sim.bodies[IN_PLAY]
    cursor = sim.cursors[IN_PLAY]
    order = sim.orders[IN_PLAY]
    style = sim.styles[0]
    order.feats, _, _ = step_fighter(body, order, sim.tunings[0], sim.terrain, sim.nobody, len(sim.nobody))
    tally_tick(cursor, body, order, style)
    sim.trail[cursor.tick, 0] = body.x
    sim.trail[cursor.tick, 1] = body.y
    if style.shunned_charge and body.y >= 0:
        minded = DANGEROUS if body.on_ground else DANGEROUS | SHUNNED_IN_FLIGHT
        cursor.flew_where_shunned |= sim.shunned[int(body.y), int(body.x)] & minded != 0
    if logging:
        sim.orders[LOG + cursor.tick - 1] = order
        sim.bodies[LOG + cursor.tick] = body
        sim.cursors[LOG + cursor.tick] = cursor
    if order.feats & PERISHED:
        cursor.fate = plans.DEAD
    elif cursor.uses & style.forbidden or cursor.drop_through > LONGEST_DROP:
        cursor.fate = plans.IMPOSSIBLE


@large_inner
def roll(sim: Simulation, plan: Records, slip: int, logging: bool) -> None:
    """Plays on from the body and cursor in play, and leaves the cursor's `fate`, and its `node` if that is SAFE.

    A `slip` of LATE or EARLY makes every segment end so and every throw go wide, as a person's would.
    """
    style = sim.styles[0]
    body = sim.bodies[IN_PLAY]
    cursor = sim.cursors[IN_PLAY]
    order = sim.orders[IN_PLAY]
    tuning = sim.tunings[0]
    cursor.fate = plans.UNDER_WAY
    while cursor.fate == plans.UNDER_WAY:
        segment = plan[cursor.index]
        held = buttons.is_held(body, segment.kind)
        buttons.follow_button(cursor, segment.kind, held, style)
        swinging = segment.kind == HOOK and cursor.stage == PRESSED and HOOK_FLYING <= body.hook <= HOOK_ON_WALL
        if segment.kind == SEEK:
            move, over = _seek(body, segment, _ground_friction(body, tuning, sim.terrain))
        else:
            move = int(segment.move)
            over = _is_over(cursor, segment, swinging, slip, style)

        is_last = plan[cursor.index + 1].kind == END
        if over and not is_last:
            cursor.index += 1
            cursor.stage = RELEASING
            cursor.elapsed = 0
            continue
        if is_last and swinging:
            _end_if_hanging(body, cursor, tuning, sim.cells, sim.hangs)
        elif is_last and over and body.on_ground and body.dash_timer == 0:
            slipperiness = _slipperiness(body, tuning, sim.terrain)
            if slipperiness > 1 and abs(body.vx) > CREEPING and _slides_off(body, sim.cells, slipperiness):
                move = -1 if body.vx > 0 else 1
            else:
                _end_if_standing(body, cursor, sim.cells, sim.terrain.grid, slipperiness)
        elif is_last and over and is_swimming(body, sim.terrain) and abs(body.vy) < PLUNGING:
            _end_at(cursor, node_passed(sim))
        if cursor.fate == plans.SAFE or cursor.tick >= style.horizon:
            return

        press = buttons.is_down(sim.terrain.grid, body, cursor, segment, held, tuning, style)
        if cursor.fate == plans.IMPOSSIBLE:
            return
        _set_keys(order, body, segment, move, press)
        if segment.kind == HOOK and cursor.stage == ASKED:
            order.aim = buttons.aim_at_anchor(body, segment, slip)
        elif segment.kind == DROP and not over:
            _hold_down_key(order, body, cursor)
        _play_tick(sim, logging)
        if order.feats & (LAUNCHED | TELEPORTED) and cursor.fate == plans.UNDER_WAY:
            # What follows was written with this in mind only if the plan was cut here, to go on in another way.
            was_cut_here = not is_last and cursor.elapsed == segment.ticks
            if not was_cut_here:
                _end_at(cursor, node_passed(sim))
