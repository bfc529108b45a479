"""Pictures where a fighter is heading, by running the movement function on from what was seen of it."""

from functools import partial

import numpy as np

from components.snapshot import FighterView
from components.units import MAX_FIGHTERS
from components.world.effects import NO_EFFECT, Effect, tuned
from systems.kernel import Record, in_place_kernel, machine_code
from systems.movement.grapple import Positions
from systems.movement.physics import Physics
from systems.movement.records import MOTION, ORDER, PERISHED, PRESENT, Records, Rows, tuning_records
from systems.movement.step import step_fighter
from systems.movement.terrain import TerrainArrays

HOOK_HOLD = 10  # ticks for which a hook is expected to stay out: about as long as people hold theirs
UNPUSHED = 0.0, 0.0, 0.0, 0.0, 0  # the rest of an order: no push, no pull and no feats


@in_place_kernel
def _run_on(
    bodies: Records, orders: Records, tunings: Records, terrain: TerrainArrays, nobody: Positions, course: Positions
) -> None:
    body: Record = bodies[0]
    order: Record = orders[0]
    feats = 0
    for tick in range(len(course)):
        course[tick, 0] = body.x
        course[tick, 1] = body.y
        if tick == HOOK_HOLD:
            order.hook += order.hook & 1  # an even count is a button let go
        if not feats & PERISHED:
            feats, _pull_x, _pull_y = step_fighter(body, order, tunings[0], terrain, nobody, 0)


class Imagination:
    """Moves a copy of a fighter through the map, with nobody else in it."""

    def __init__(self, physics: Physics) -> None:
        bodies = np.zeros(1, MOTION)
        orders = np.zeros(1, ORDER)
        nobody = np.full((MAX_FIGHTERS, 2), np.nan)
        self._usual_tuning = physics.tuning
        self._tunings = physics.tunings.copy()
        self._effect = NO_EFFECT  # that which `_tunings` allows for
        world = bodies, orders, self._tunings, physics.terrain_arrays, nobody
        self._write_body = Rows(bodies).writer(0)
        self._write_order = Rows(orders).writer(0)
        self._run_on = partial(machine_code(_run_on, *world, nobody), *world)

    def course(self, fighter: FighterView, ticks: int, effect: Effect = NO_EFFECT) -> Positions:
        """Its place now and in each of the next ticks, if it presses nothing new."""
        if effect.rooted:
            return np.full((ticks + 1, 2), fighter.motion.position)
        if effect is not self._effect:
            self._effect = effect
            self._tunings[:] = tuning_records(tuned(self._usual_tuning, effect))
        motion = fighter.motion
        keys = fighter.command
        course = np.empty((ticks + 1, 2))
        vertical = keys.up - keys.down
        buttons = motion.jump_count, motion.dash_count, motion.hook_count
        self._write_body(*motion)
        self._write_order(PRESENT, keys.move, vertical, *buttons, keys.aim, *UNPUSHED)
        self._run_on(course)
        return course
