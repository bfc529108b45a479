"""The one movement function. The match, navigation, bots' look-ahead and network prediction all call `step_fighter`."""

import numpy as np

from components.body import HOOK_ON_FIGHTER, HOOK_SPENT, PRECISION
from components.command import was_pressed
from components.units import TICK
from systems.kernel import Record, in_place_kernel, inner, large_inner
from systems.movement.collision import settle, travel
from systems.movement.grapple import Positions, grapple
from systems.movement.legs import add_within, dash, jump, refresh, steer
from systems.movement.records import ABSENT, LAGGING, LANDED, PERISHED, TELEPORTED, Records
from systems.movement.terrain import BLOCKS, FLOOR, TerrainArrays
from systems.movement.tile_effects import carry_on, local_tuning, meet_liquid, move_by_tiles
from systems.movement.tile_triggers import set_off_triggers

inner(was_pressed)


@inner
def _wire_speed(speed: float, limit: float) -> float:
    # Rounding toward zero lets friction bring a body wholly to rest; adding zero drops the sign of -0.
    return np.trunc(min(max(speed, -limit), limit) * PRECISION) / PRECISION + 0.0


@inner
def _round_speed(body: Record, tuning: Record) -> None:
    body.vx = _wire_speed(body.vx, tuning.max_speed)
    body.vy = _wire_speed(body.vy, tuning.max_speed)


@inner
def _move(body: Record, order: Record, tuning: Record, terrain: TerrainArrays) -> int:
    """Carries the body along its speed, and lets what it comes to act on it. Returns its feats."""
    feats = 0
    from_x = body.x
    from_y = body.y
    was_on_ground = body.on_ground
    held_by = FLOOR if order.vertical >= 0 else BLOCKS
    _round_speed(body, tuning)
    touched = travel(body, terrain, tuning.corner_slip, held_by)
    if terrain.alters_movement:
        feats |= set_off_triggers(body, from_x, from_y, tuning, terrain)
        feats |= meet_liquid(body, from_x, from_y, tuning, terrain)
        _round_speed(body, tuning)
    if settle(body, terrain.grid, held_by, touched):
        feats |= PERISHED
    if body.on_ground and not was_on_ground:
        feats |= LANDED
    refresh(body, tuning)
    return feats


@inner
def _step(
    body: Record, order: Record, tuning: Record, terrain: TerrainArrays, others: Positions, me: int
) -> tuple[int, float, float]:
    carry = 0.0
    if terrain.alters_movement:
        tuning = local_tuning(body, tuning, terrain)
        carry = carry_on(body, terrain)

    dash_pressed = was_pressed(body.dash_count, order.dash)
    jump_pressed = was_pressed(body.jump_count, order.jump)
    hook_pressed = was_pressed(body.hook_count, order.hook)
    body.dash_count = order.dash
    body.jump_count = order.jump
    body.hook_count = order.hook

    feats = dash(body, order, dash_pressed, tuning)
    if body.dash_timer == 0:
        body.vy -= tuning.gravity * TICK
        body.vx -= carry
        steer(body, order.move, tuning)
        body.vx += carry
    feats |= jump(body, jump_pressed, order.jump & 1 == 1, tuning)
    if order.push_x != 0 or order.push_y != 0:
        body.vx += order.push_x
        body.vy += order.push_y
    if terrain.alters_movement:
        move_by_tiles(body, order, tuning, terrain)
    hook_feats, pull_x, pull_y = grapple(body, order, hook_pressed, tuning, terrain.grid, others, me)
    body.coyote = max(body.coyote - 1, 0)

    feats |= _move(body, order, tuning, terrain)
    return feats | hook_feats, pull_x, pull_y


@large_inner
def _step_among_tiles(
    body: Record, order: Record, tuning: Record, terrain: TerrainArrays, others: Positions, me: int
) -> tuple[int, float, float]:
    return _step(body, order, tuning, terrain, others, me)


@inner
def step_fighter(
    body: Record, order: Record, tuning: Record, terrain: TerrainArrays, others: Positions, me: int
) -> tuple[int, float, float]:
    """Advances `body` a tick, from its arguments alone. Returns its feats, and the pull on the fighter it holds."""
    if terrain.alters_movement:
        return _step_among_tiles(body, order, tuning, terrain, others, me)
    # The compiler drops all that concerns such tiles from this copy, which plain maps then run sooner.
    return _step(body, order, tuning, terrain, others, me)


@inner
def _note_positions(bodies: Records, orders: Records, positions: Positions) -> None:
    for player in range(len(bodies)):
        present = orders[player].present != ABSENT
        positions[player, 0] = bodies[player].x if present else np.nan
        positions[player, 1] = bodies[player].y if present else np.nan


@inner
def _pull_held_fighters(bodies: Records, orders: Records, tunings: Records) -> None:
    for player in range(len(bodies)):
        body: Record = bodies[player]
        order: Record = orders[player]
        if order.present and body.hook == HOOK_ON_FIGHTER and orders[body.hook_target].present:
            if orders[body.hook_target].feats & TELEPORTED:
                body.hook = HOOK_SPENT
                continue
            held: Record = bodies[body.hook_target]
            pull_speed = tunings[player].hook_pull_speed
            max_speed = tunings[body.hook_target].max_speed
            held.vx = _wire_speed(add_within(held.vx, order.pull_x, pull_speed), max_speed)
            held.vy = _wire_speed(add_within(held.vy, order.pull_y, pull_speed), max_speed)


@in_place_kernel
def step_all(bodies: Records, orders: Records, tunings: Records, terrain: TerrainArrays, views: Positions) -> None:
    """Steps each present fighter by its own tuning, then applies their pulls, so that no one moves first.

    `views[-1]` is where everyone is. A lagging player's hook flies against `views[player]`, where they see the others.
    """
    positions = views[-1]
    _note_positions(bodies, orders, positions)
    for player in range(len(bodies)):
        body: Record = bodies[player]
        order: Record = orders[player]
        if order.present:
            rewound = order.present == LAGGING and body.hook != HOOK_ON_FIGHTER
            others = views[player] if rewound else positions
            order.feats, order.pull_x, order.pull_y = step_fighter(
                body, order, tunings[player], terrain, others, player
            )
    _pull_held_fighters(bodies, orders, tunings)
    for player in range(len(bodies)):
        orders[player].present = ABSENT
