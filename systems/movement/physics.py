"""The movement function and terrain queries, as Python calls them."""

import math
from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

import numpy as np

from components.body import PRECISION, Motion
from components.command import Command
from components.layout import AIR, SOLID, Tiles
from components.specs.movement import TuningSpec
from components.units import BODY_HALF, MAX_FIGHTERS, Point
from systems.kernel import machine_code
from systems.movement.records import LAGGING, MOTION, ORDER, PRESENT, Rows, tuning_records
from systems.movement.step import step_all
from systems.movement.terrain import BODY_INSIDE, cast


class WallHit(NamedTuple):
    distance: float
    tile: int
    normal_x: int
    normal_y: int


class Physics:
    """One terrain and tuning. Its scratch arrays make it unfit to share between threads."""

    def __init__(self, tiles: Tiles, tuning: TuningSpec) -> None:
        self.tiles = tiles
        self.tuning = tuning
        self.tunings = tuning_records(tuning)
        bodies = np.zeros(MAX_FIGHTERS, MOTION)
        orders = np.zeros(MAX_FIGHTERS, ORDER)
        self._bodies = Rows(bodies)
        self._orders = Rows(orders)
        self._present = orders["present"]
        self._feats = orders["feats"]
        self._views = np.full((MAX_FIGHTERS + 1, MAX_FIGHTERS, 2), np.nan)
        self._loaded: list[Motion | None] = [None] * MAX_FIGHTERS
        world = bodies, orders, self.tunings, tiles, self._views
        self.step = partial(machine_code(step_all, *world), *world)
        self._cast = partial(machine_code(cast, tiles, *[0.0] * 5), tiles)

    def at_rest(self, x: float, y: float, command: Command = Command()) -> Motion:
        """A fresh body, for which the buttons that `command` already holds are not new presses."""
        return Motion(
            round(x * PRECISION) / PRECISION,
            round(y * PRECISION) / PRECISION,
            air_jumps=self.tuning.air_jumps,
            dashes=self.tuning.dashes,
            jump_count=command.jump,
            dash_count=command.dash,
            hook_count=command.hook,
        )

    def enter(self, player: int, motion: Motion, command: Command, push_x: float = 0.0, push_y: float = 0.0) -> None:
        """Puts a fighter into the next `step`."""
        if motion is not self._loaded[player]:
            self._bodies.write(player, motion)
        move, up, down, jump, dash, hook, _, _, aim, _ = command
        self._orders.write(player, (PRESENT, move, up - down, jump, dash, hook, aim, push_x, push_y, 0.0, 0.0, 0))

    def rewind(self, player: int, seen: Mapping[int, Point]) -> None:
        """Makes an entered fighter's flying hook catch the others where that player sees them."""
        self._present[player] = LAGGING
        self._views[player] = np.nan
        for other, position in seen.items():
            self._views[player, other] = position

    def outcome(self, player: int) -> tuple[Motion, int]:
        """A fighter's motion after the `step`, and its feats as the bits in systems.movement.records."""
        motion = self._loaded[player] = tuple.__new__(Motion, self._bodies.read(player))
        return motion, self._feats.item(player)

    def advance(self, motion: Motion, command: Command) -> Motion:
        """One fighter, alone, one tick on."""
        self.enter(0, motion, command)
        self.step()
        return self.outcome(0)[0]

    def cast(self, x: float, y: float, dx: float, dy: float, reach: float) -> WallHit | None:
        """The first wall along a unit direction. Platforms and deadly tiles stop nothing."""
        hit = self._cast(x, y, dx, dy, reach)
        return None if hit[1] == AIR else WallHit(*hit)

    def clear_line(self, ax: float, ay: float, bx: float, by: float) -> bool:
        length = math.hypot(bx - ax, by - ay) or 1e-9
        return self._cast(ax, ay, (bx - ax) / length, (by - ay) / length, length)[1] == AIR

    def fits(self, x: float, y: float) -> bool:
        """Whether a body there is clear of every wall."""
        left, right = math.floor(x - BODY_HALF), math.floor(x + BODY_INSIDE)
        low, high = math.floor(y - BODY_HALF), math.floor(y + BODY_INSIDE)
        if left < 0 or right >= self.tiles.shape[1] or high >= self.tiles.shape[0]:
            return False
        return not (self.tiles[max(low, 0) : max(high + 1, 0), left : right + 1] >= SOLID).any()
