"""A shot on its way."""

from dataclasses import dataclass

from components.specs.weapon import WeaponSpec


@dataclass(slots=True)
class Projectile:
    owner: int
    weapon: str
    spec: WeaponSpec
    shot: int
    lag: int
    x: float
    y: float
    vx: float
    vy: float
    ends_at: int
    bounces: int = 0  # made so far
