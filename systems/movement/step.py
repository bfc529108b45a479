"""The one movement function. The match, navigation, bots' look-ahead and network prediction all call `step`."""

import numpy as np

from components.body import HOOK_ON_FIGHTER, PRECISION
from components.command import was_pressed
from components.layout import Tiles
from components.units import TICK
from systems.kernel import Record, inner, kernel
from systems.movement.collision import travel
from systems.movement.grapple import Positions, grapple
from systems.movement.legs import add_within, dash, jump, refresh, steer
from systems.movement.records import LAGGING, LANDED, PERISHED, Records

inner(was_pressed)


@inner
def _wire_speed(speed: float, limit: float) -> float:
    # Rounding toward zero lets friction bring a body wholly to rest; adding zero drops the sign of -0.
    return np.trunc(min(max(speed, -limit), limit) * PRECISION) / PRECISION + 0.0


@inner
def step(
    body: Record, order: Record, tuning: Record, tiles: Tiles, others: Positions, me: int
) -> tuple[int, float, float]:
    """Advances `body` a tick, from its arguments alone. Returns its feats, and the pull on the fighter it holds."""
    feats = dash(body, order, was_pressed(body.dash_count, order.dash), tuning)
    if body.dash_timer == 0:
        body.vy -= tuning.gravity * TICK
        steer(body, order.move, tuning)
    feats |= jump(body, was_pressed(body.jump_count, order.jump), order.jump & 1 == 1, tuning)
    if order.push_x != 0 or order.push_y != 0:
        body.vx += order.push_x
        body.vy += order.push_y
    hook_feats, pull_x, pull_y = grapple(
        body, order, was_pressed(body.hook_count, order.hook), tuning, tiles, others, me
    )
    body.jump_count = order.jump
    body.dash_count = order.dash
    body.hook_count = order.hook
    body.coyote = max(body.coyote - 1, 0)

    body.vx, body.vy = _wire_speed(body.vx, tuning.max_speed), _wire_speed(body.vy, tuning.max_speed)
    was_on_ground = body.on_ground
    if travel(body, tiles, tuning.corner_slip, order.vertical >= 0):
        feats |= PERISHED
    if body.on_ground and not was_on_ground:
        feats |= LANDED
    refresh(body, tuning)
    return feats | hook_feats, pull_x, pull_y


@kernel
def step_all(bodies: Records, orders: Records, tunings: Records, tiles: Tiles, views: Positions) -> None:
    """Steps each present fighter, then applies their pulls, so that no one moves first.

    `views[-1]` is where everyone is. A lagging player's hook flies against `views[player]`, where they see the others.
    """
    tuning = tunings[0]
    positions = views[-1]
    for player in range(len(bodies)):
        body: Record = bodies[player]
        if orders[player].present:
            positions[player, 0] = body.x
            positions[player, 1] = body.y
    for player in range(len(bodies)):
        order: Record = orders[player]
        if order.present:
            others = views[player] if order.present == LAGGING and bodies[player].hook != HOOK_ON_FIGHTER else positions
            order.feats, order.pull_x, order.pull_y = step(bodies[player], order, tuning, tiles, others, player)
    for player in range(len(bodies)):
        body = bodies[player]
        order = orders[player]
        if order.present and body.hook == HOOK_ON_FIGHTER and orders[body.hook_target].present:
            held: Record = bodies[body.hook_target]
            held.vx = _wire_speed(add_within(held.vx, order.pull_x, tuning.hook_pull_speed), tuning.max_speed)
            held.vy = _wire_speed(add_within(held.vy, order.pull_y, tuning.hook_pull_speed), tuning.max_speed)
    for player in range(len(bodies)):
        orders[player].present = 0
        positions[player, 0] = positions[player, 1] = np.nan
