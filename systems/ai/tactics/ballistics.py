"""Where a bot expects its own shot to go."""

from collections.abc import Iterator
from math import cos, hypot, sin
from typing import TYPE_CHECKING, NamedTuple

from components.units import Point
from systems.ai.tactics.armoury import Gun

if TYPE_CHECKING:
    from systems.movement.physics import Physics

LEG = 0.15  # seconds of an arc that are taken as a straight line
MOST_LEGS = 40  # past these, it takes the shot to end where it has got to
WALL_GAP = 0.05  # tiles


class Leg(NamedTuple):
    """A straight piece of a shot's flight."""

    start: Point
    end: Point
    begins: float  # seconds after the shot
    ends: float
    bounces: int = 0  # before it

    def nearest(self, place: Point) -> tuple[Point, float]:
        """Where and when it passes closest to a place."""
        x, y = self.start
        end_x, end_y = self.end
        place_x, place_y = place
        dx = end_x - x
        dy = end_y - y
        along = ((place_x - x) * dx + (place_y - y) * dy) / (dx * dx + dy * dy + 1e-9)
        along = min(max(along, 0.0), 1.0)
        seconds = self.begins + (self.ends - self.begins) * along
        return (x + dx * along, y + dy * along), seconds


def flight(physics: "Physics", gun: Gun, muzzle: Point, aim: float) -> Iterator[Leg]:
    """Up to its end, if it meets no fighter. `aim` is in radians."""
    spec = gun.spec
    speed = gun.length / LEG if gun.instant else spec.speed
    lifetime = LEG if gun.instant else spec.lifetime
    x, y = muzzle
    vx = speed * cos(aim)
    vy = speed * sin(aim)
    flown = 0.0
    bounces = 0
    for _ in range(MOST_LEGS):
        span = min(LEG, lifetime - flown)
        dx = vx * span
        dy = (vy - gun.gravity * span / 2) * span
        length = hypot(dx, dy) or 1e-9
        wall = physics.cast(x, y, dx / length, dy / length, length)
        share = max(wall.distance - WALL_GAP, 0) / length if wall else 1.0
        end = x + dx * share, y + dy * share
        if gun.instant:
            yield Leg((x, y), end, begins=0.0, ends=0.0, bounces=bounces)
        else:
            yield Leg((x, y), end, flown, flown + span * share, bounces)
        x, y = end
        flown += span * share
        vy -= gun.gravity * span * share
        if wall:
            kept = _rebound(gun, abs(vx if wall.normal_x else vy), bounces)
            if kept is None:
                return
            bounces += 1
            if wall.normal_x:
                vx = -vx * kept
            else:
                vy = -vy * kept
        elif span < LEG or gun.instant:
            return


def _rebound(gun: Gun, impact_speed: float, bounces: int) -> float | None:
    """The share of its speed into a wall with which it comes back, or None if it ends there."""
    spec = gun.spec
    if spec.behaviour == "grenade":
        return spec.elasticity if impact_speed < spec.burst_speed else None
    return 1.0 if bounces < spec.bounces else None
