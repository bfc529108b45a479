"""What can be reached, decided with no graph: mash random keys from every distinct state found so far.

It shares only the movement function with navigation. It has frame-perfect hands and counts a touch on the way to
death, so it is a hard judge.
"""

import numpy as np
from numpy.typing import NDArray

from components.body import HOOK_ON_WALL
from components.command import AIM_STEPS
from components.layout import Layout, Tiles
from components.specs.movement import TuningSpec
from components.units import TOUCH_RADIUS, Point
from systems.kernel import kernel
from systems.movement.physics import Physics
from systems.movement.records import MOTION, ORDER, PERISHED, Records
from systems.movement.step import step

STATES_A_TILE = 72  # three speeds each way, and whether it has an air jump, a dash and a hold
BURST_TICKS = 24


@kernel
def _mash(tiles: Tiles, tunings: Records, states: Records, orders: Records, items: NDArray, bursts: int) -> NDArray:
    np.random.seed(0)
    seen = np.zeros((*tiles.shape, STATES_A_TILE), np.bool_)
    touched = np.zeros(len(items), np.bool_)
    nobody = np.empty((0, 2))
    body = states[0]
    order = orders[0]
    count = 2
    for burst in range(bursts):
        # Half of the bursts start from the newest states, which pushes the frontier on.
        states[0] = states[np.random.randint(max(count - 400, 1) if burst & 1 else 1, count)]
        order.jump = body.jump_count
        order.dash = body.dash_count
        order.hook = body.hook_count
        for tick in range(BURST_TICKS):
            if tick == 0 or np.random.random() < 0.1:
                order.move = np.random.randint(-1, 2)
                order.vertical = np.random.randint(-1, 2)
                order.jump = (order.jump + (np.random.random() < 0.3)) & 255
                order.dash = (order.dash + (np.random.random() < 0.15)) & 255
                order.hook = (order.hook + (np.random.random() < 0.4)) & 255
                order.aim = np.random.randint(AIM_STEPS)
            if step(body, order, tunings[0], tiles, nobody, 0)[0] & PERISHED or body.y < 0:
                break
            for item in range(len(items)):
                touched[item] |= (body.x - items[item, 0]) ** 2 + (body.y - items[item, 1]) ** 2 <= TOUCH_RADIUS**2
            speeds = (body.vx > 6) + (body.vx > -6) + 3 * ((body.vy > 6) + (body.vy > -6))
            state = speeds * 8 + (body.air_jumps > 0) * 4 + (body.dashes > 0) * 2 + (body.hook == HOOK_ON_WALL)
            if not seen[int(body.y), int(body.x), state]:
                seen[int(body.y), int(body.x), state] = True
                states[count] = body
                count += 1
    return touched


def reachable_items(layout: Layout, tuning: TuningSpec, start: Point, effort: int = 120) -> set[Point]:
    """`effort` is the bursts of key mashing for each tile of air."""
    physics = Physics(layout.tiles, tuning)
    items = [item[:2] for item in (*layout.things, *layout.flags)]
    states = np.zeros(layout.tiles.size * STATES_A_TILE + 2, MOTION)
    states[1] = physics.at_rest(*start)
    bursts = effort * int((layout.tiles == 0).sum())
    touched = _mash(layout.tiles, physics.tunings, states, np.zeros(1, ORDER), np.array(items), bursts)
    return {item for item, was_touched in zip(items, touched, strict=True) if was_touched}
