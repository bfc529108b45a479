"""How a shot turns after an enemy. Bots use the same sums to judge where one will go."""

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING

from components.specs.weapon import WeaponSpec
from components.units import TICK, Point

if TYPE_CHECKING:  # it loads numba
    from systems.movement.physics import Physics


def quarry_of(
    physics: "Physics", spec: WeaponSpec, at: Point, velocity: Point, enemies: Iterable[Point]
) -> Point | None:
    """The nearest that is in the shot's cone, with no wall between."""
    half_cone = math.radians(spec.seek_cone) / 2
    in_range = sorted((gap, enemy) for enemy in enemies if (gap := math.dist(at, enemy)) <= spec.seek_range)
    for _, enemy in in_range:
        if abs(_turn_toward(enemy, at, velocity)) <= half_cone and physics.clear_line(*at, *enemy):
            return enemy
    return None


def steered(
    physics: "Physics", spec: WeaponSpec, at: Point, velocity: Point, enemies: Iterable[Point], seconds: float = TICK
) -> Point:
    """The velocity after so long of turning, which costs no speed."""
    quarry = quarry_of(physics, spec, at, velocity, enemies)
    if quarry is None:
        return velocity
    most = math.radians(spec.turn_rate) * seconds
    turn = min(max(_turn_toward(quarry, at, velocity), -most), most)
    vx, vy = velocity
    return vx * math.cos(turn) - vy * math.sin(turn), vx * math.sin(turn) + vy * math.cos(turn)


def _turn_toward(place: Point, at: Point, velocity: Point) -> float:
    """In radians, anticlockwise."""
    place_x, place_y = place
    x, y = at
    vx, vy = velocity
    return math.remainder(math.atan2(place_y - y, place_x - x) - math.atan2(vy, vx), math.tau)
