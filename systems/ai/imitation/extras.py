"""What the planner adds to a proposal, since the recorded people lacked it or the network cannot foresee it."""

import math

from components.specs.weapon import FULL_BLAST
from components.units import TICK
from systems.ai.imitation.inputs import PER_WAYPOINT, WAY
from systems.ai.imitation.network import GIVEN
from systems.ai.imitation.stage import Stage
from systems.ai.navigation.plans import USES_DASH, USES_DROP
from systems.kernel import Record, inner
from systems.movement.grapple import AIM_X, AIM_Y
from systems.movement.terrain import BLOCKS, FLOOR, cell, properties_at, ray

STEEP = 0.5  # of a unit direction: enough to need the key for that axis
BOOST_REACH = 0.6  # share of a blast's radius within which the wall must be
SQUARE = 0.5  # the least cosine between a shot and the wall's normal, or it would skip off
NO_BURST = -1


@inner
def _way_ahead(stage: Stage, waypoint: int) -> tuple[float, float]:
    """As the network has just been told it."""
    inputs = stage.workings.rows[GIVEN]
    at = WAY + PER_WAYPOINT * waypoint
    return inputs[at], inputs[at + 1]


@inner
def add_drop(stage: Stage, body: Record, stroke: Record) -> None:
    """Holds the down key over a platform that is in the way."""
    _, dy = _way_ahead(stage, 0)
    if dy > -STEEP or stroke.dash or stage.leanings[0].forbidden & USES_DROP:
        return
    for row in range(cell(body.y) - 2, cell(body.y)):
        if properties_at(stage.terrain.grid, cell(body.x), row) & (FLOOR | BLOCKS) == FLOOR:
            stroke.vertical = -1


@inner
def may_dash(stage: Stage, body: Record) -> bool:
    is_spent = body.dashes == 0 or body.dash_cooldown > 0 or body.dash_timer > 0
    return not (is_spent or stage.leanings[0].forbidden & USES_DASH)


@inner
def add_dash(stage: Stage, stroke: Record) -> None:
    dx, dy = _way_ahead(stage, 1)
    if dy < -STEEP and abs(dx) < STEEP:
        return
    stroke.dash = 1
    stroke.jump = 0
    stroke.move = int(math.copysign(1, dx)) if abs(dx) > STEEP else 0
    stroke.vertical = 1 if dy > STEEP else 0


@inner
def burst_of(stage: Stage, body: Record, aim: int) -> tuple[int, float, float]:
    """The ticks until a shot would burst on a wall near enough to throw the body, or NO_BURST; and where."""
    wishes = stage.wishes[0]
    dx = AIM_X[aim]
    dy = AIM_Y[aim]
    reach = BOOST_REACH * wishes.boost_radius
    distance, struck, normal_x, normal_y = ray(stage.terrain.grid, body.x, body.y, dx, dy, reach, BLOCKS)
    if not struck or -(dx * normal_x + dy * normal_y) < SQUARE:
        return NO_BURST, 0.0, 0.0
    return int(distance / wishes.boost_speed / TICK) + 1, body.x + dx * distance, body.y + dy * distance


@inner
def push_from(stage: Stage, body: Record, x: float, y: float) -> float:
    """Puts a burst's push into the stage's order. Returns the share of its full force."""
    wishes = stage.wishes[0]
    distance = max(math.sqrt((body.x - x) ** 2 + (body.y - y) ** 2), 1e-6)
    force = min(max(1 - distance / wishes.boost_radius, 0.0) / (1 - FULL_BLAST), 1.0)
    stage.orders[0].push_x = wishes.boost_push * force * (body.x - x) / distance
    stage.orders[0].push_y = wishes.boost_push * force * (body.y - y) / distance
    return force
