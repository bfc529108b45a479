"""Bullets and grenades in flight."""

import math

from components.config import Rules
from components.snapshot import Snapshot
from components.specs.weapon import WeaponSpec
from components.units import TICK
from game.client.scene.atlas import Atlas, pose
from game.client.scene.colours import INK, tint
from game.client.scene.gpu import Bounds
from game.client.scene.sketch import Sketch, stroke

TRACER_TIME = 0.022  # seconds of flight drawn behind a bullet


class Shots:
    def __init__(self, atlas: Atlas, rules: Rules) -> None:
        self._shell = atlas.get("shell").packed
        self._weapons = rules.weapons
        self._spare = WeaponSpec()

    def draw(self, out: Sketch, previous: Snapshot, current: Snapshot, alpha: float, bounds: Bounds) -> None:
        left, bottom, right, top = bounds
        before = {shot.id: shot for shot in previous.projectiles}
        for number, _, name, x, y, vx, vy in current.projectiles:
            if not (left < x < right and bottom < y < top):
                continue
            weapon = self._weapons.get(name, self._spare)
            then = before.get(number)
            from_x, from_y = (then.x, then.y) if then else (x - vx * TICK, y - vy * TICK)
            x, y = from_x + (x - from_x) * alpha, from_y + (y - from_y) * alpha
            colour = tint(weapon.colour)
            radius = weapon.radius
            if weapon.behaviour == "grenade":
                size = 0.35 + radius * 2.6
                out.sprites.append(pose(x, y, math.atan2(vy, vx), 0, size, size, 0, 0, *colour, 1) + self._shell)
                continue
            tail = TRACER_TIME if then else TICK * alpha  # a new bullet's tail must not poke out behind the gun
            line = (x - vx * tail, y - vy * tail, x, y)
            out.strokes += (
                stroke(*line, 0, radius + 0.09, *INK, 0.55),
                stroke(*line, 0.01, radius + 0.04, *colour, 1),
                stroke(x - vx * tail * 0.4, y - vy * tail * 0.4, x, y, 0, radius * 0.75, 1, 1, 1, 1),
            )
