"""What can be reached, decided with no graph: mash random keys from every distinct state found so far.

It shares only the movement function with navigation. It has frame-perfect hands and counts a touch on the way to
death, so it is a hard judge.
"""

import numpy as np
from numpy.typing import NDArray

from components.body import HOOK_ON_WALL
from components.command import AIM_STEPS, PRESS_WRAP
from components.layout import Layout
from components.specs.movement import TuningSpec
from components.units import TOUCH_RADIUS, Point
from systems.kernel import Record, inner, kernel
from systems.movement.physics import Physics
from systems.movement.records import MOTION, ORDER, PERISHED, Records
from systems.movement.step import step_fighter
from systems.movement.terrain import TerrainArrays

STATES_A_TILE = 72  # three speeds each way, and whether it has an air jump, a dash and a hold
FAST = 6  # tiles/s
BURST_TICKS = 24
NEWEST_STATES = 400

# Places among the states. Those that are found come after these.
CURRENT = 0
START = 1


@inner
def _maybe_toggled(count: int, chance: float) -> int:
    return (count + (np.random.random() < chance)) % PRESS_WRAP


@inner
def _press_at_random(order: Record) -> None:
    order.move = np.random.randint(-1, 2)
    order.vertical = np.random.randint(-1, 2)
    order.jump = _maybe_toggled(order.jump, 0.3)
    order.dash = _maybe_toggled(order.dash, 0.15)
    order.hook = _maybe_toggled(order.hook, 0.4)
    order.aim = np.random.randint(AIM_STEPS)


@inner
def _speed_class(speed: float) -> int:
    """0 for fast backward, 1 for slow, and 2 for fast forward."""
    return (speed > -FAST) + (speed > FAST)


@inner
def _state_number(body: Record) -> int:
    """Under STATES_A_TILE."""
    speeds = _speed_class(body.vx) + 3 * _speed_class(body.vy)
    abilities = 4 * (body.air_jumps > 0) + 2 * (body.dashes > 0) + (body.hook == HOOK_ON_WALL)
    return 8 * speeds + abilities


@inner
def _note_touches(body: Record, items: NDArray, touched: NDArray) -> None:
    for item in range(len(items)):
        x, y = items[item]
        if (body.x - x) ** 2 + (body.y - y) ** 2 <= TOUCH_RADIUS**2:
            touched[item] = True


@kernel
def _mash(
    terrain: TerrainArrays, tunings: Records, states: Records, orders: Records, items: NDArray, bursts: int
) -> NDArray:
    """Whether each item was touched."""
    np.random.seed(0)
    seen = np.zeros((*terrain.grid.tiles.shape, STATES_A_TILE), np.bool_)
    touched = np.zeros(len(items), np.bool_)
    nobody = np.empty((0, 2))
    body = states[CURRENT]
    order = orders[0]
    count = START + 1
    for burst in range(bursts):
        # Half of the bursts start from the newest states, which pushes the frontier on.
        oldest = max(count - NEWEST_STATES, START) if burst % 2 else START
        states[CURRENT] = states[np.random.randint(oldest, count)]
        order.jump = body.jump_count
        order.dash = body.dash_count
        order.hook = body.hook_count
        for tick in range(BURST_TICKS):
            if tick == 0 or np.random.random() < 0.1:
                _press_at_random(order)
            feats, _, _ = step_fighter(body, order, tunings[0], terrain, nobody, 0)
            if feats & PERISHED or body.y < 0:
                break
            _note_touches(body, items, touched)
            state = int(body.y), int(body.x), _state_number(body)
            if not seen[state]:
                seen[state] = True
                states[count] = body
                count += 1
    return touched


def reachable_items(layout: Layout, tuning: TuningSpec, start: Point, effort: int = 120) -> set[Point]:
    """`effort` is the bursts of key mashing for each tile of air."""
    physics = Physics(layout.terrain, tuning)
    items = list(layout.item_positions)
    states = np.zeros(START + 1 + layout.tiles.size * STATES_A_TILE, MOTION)
    states[START] = physics.at_rest(*start)
    orders = np.zeros(1, ORDER)
    bursts = effort * int(layout.terrain.empty.sum())
    touched = _mash(physics.terrain_arrays, physics.tunings, states, orders, np.array(items), bursts)
    return {item for item, was_touched in zip(items, touched, strict=True) if was_touched}
