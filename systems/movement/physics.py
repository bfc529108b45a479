"""The movement function and terrain queries, as Python calls them."""

import math
from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

import numpy as np

from components.body import PRECISION, Motion
from components.command import Command
from components.specs.movement import TuningSpec
from components.tiles import Terrain
from components.units import BODY_HALF, MAX_FIGHTERS, Point
from systems.kernel import machine_code
from systems.movement.records import LAGGING, MOTION, ORDER, PRESENT, Rows, tuning_records
from systems.movement.step import step_all
from systems.movement.terrain import BODY_INSIDE, HOLDS_HOOK, cast, terrain_arrays

_EXAMPLE_RAY = (0.0, 0.0, 1.0, 0.0, 1.0)


class WallHit(NamedTuple):
    distance: float
    holds_hook: bool
    normal_x: int
    normal_y: int


class Physics:
    """One terrain, and the arena's tuning. Its scratch arrays make it unfit to share between threads."""

    def __init__(self, terrain: Terrain, tuning: TuningSpec) -> None:
        self.terrain = terrain
        self.tuning = tuning
        # For kernels that call the movement function themselves.
        self.terrain_arrays = terrain_arrays(terrain, tuning)
        self.tunings = tuning_records(tuning)

        bodies = np.zeros(MAX_FIGHTERS, MOTION)
        orders = np.zeros(MAX_FIGHTERS, ORDER)
        self._bodies = Rows(bodies)
        self._read_body = list(map(self._bodies.reader, range(MAX_FIGHTERS)))
        self._write_order = list(map(Rows(orders).writer, range(MAX_FIGHTERS)))
        self._present = orders["present"]
        self._feats = orders["feats"].data
        self._fighter_tunings = self.tunings.repeat(MAX_FIGHTERS)
        self._views = np.full((MAX_FIGHTERS + 1, MAX_FIGHTERS, 2), np.nan)
        # What each player's records hold already, and need not be written again.
        self._loaded_motions: list[Motion | None] = [None] * MAX_FIGHTERS
        self._loaded_tunings: list[TuningSpec | None] = [None] * MAX_FIGHTERS

        world = bodies, orders, self._fighter_tunings, self.terrain_arrays, self._views
        self.step = partial(machine_code(step_all, *world), *world)
        grid = self.terrain_arrays.grid
        self._cast = partial(machine_code(cast, *grid, *_EXAMPLE_RAY), *grid)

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

    def enter(
        self,
        player: int,
        motion: Motion,
        command: Command,
        push_x: float = 0.0,
        push_y: float = 0.0,
        tuning: TuningSpec | None = None,
    ) -> None:
        """Puts a fighter into the next `step`, in which it moves by `tuning`, or else by the arena's."""
        if motion is not self._loaded_motions[player]:
            self._bodies.write(player, motion)
        if tuning is not self._loaded_tunings[player]:
            self._fighter_tunings[player] = tuning_records(tuning or self.tuning)[0]
            self._loaded_tunings[player] = tuning
        move, up, down, jump, dash, hook, _fire, _weapon, aim, _respawn = command
        self._write_order[player](PRESENT, move, up - down, jump, dash, hook, aim, push_x, push_y, 0.0, 0.0, 0)

    def rewind(self, player: int, seen: Mapping[int, Point]) -> None:
        """Makes an entered fighter's flying hook catch the others where that player sees them."""
        self._present[player] = LAGGING
        self._views[player] = np.nan
        for other, position in seen.items():
            self._views[player, other] = position

    def outcome(self, player: int) -> tuple[Motion, int]:
        """A fighter's motion after the `step`, and its feats as the bits in systems.movement.records."""
        fields = self._read_body[player]()
        motion = self._loaded_motions[player]
        if motion is None or motion != fields:
            motion = Motion._make(fields)
            self._loaded_motions[player] = motion
        return motion, self._feats[player]

    def advance(
        self,
        motion: Motion,
        command: Command,
        push_x: float = 0.0,
        push_y: float = 0.0,
        tuning: TuningSpec | None = None,
    ) -> Motion:
        """One fighter, alone, one tick on."""
        self.enter(0, motion, command, push_x, push_y, tuning)
        self.step()
        moved, _feats = self.outcome(0)
        return moved

    def cast(self, x: float, y: float, dx: float, dy: float, reach: float) -> WallHit | None:
        """The first tile that blocks, along a unit direction."""
        distance, wall, normal_x, normal_y = self._cast(x, y, dx, dy, reach)
        return WallHit(distance, bool(wall & HOLDS_HOOK), normal_x, normal_y) if wall else None

    def clear_line(self, ax: float, ay: float, bx: float, by: float) -> bool:
        length = math.hypot(bx - ax, by - ay) or 1e-9
        _, wall, _, _ = self._cast(ax, ay, (bx - ax) / length, (by - ay) / length, length)
        return not wall

    def fits(self, x: float, y: float) -> bool:
        """Whether a body there is clear of every wall. It is smaller than a tile, so its corners tell."""
        sides = x - BODY_HALF, x + BODY_INSIDE
        ends = y - BODY_HALF, y + BODY_INSIDE
        return not any(self.terrain.kind_at(side, end).blocks for side in sides for end in ends)
