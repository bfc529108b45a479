"""How much more a fighter can take, and who is to blame."""

from dataclasses import dataclass
from typing import NamedTuple


class Blow(NamedTuple):
    by: int
    weapon: str
    shot: int
    damage: float
    push: float
    dx: float
    dy: float


@dataclass(slots=True)
class Health:
    points: int
    protected_until: int
    armour: int = 0
    pushed_by: int | None = None  # the enemy who earns a fall, until `pushed_until`
    pushed_until: int = 0
    wounded_by: int | None = None  # the last enemy to hurt it since it had full health
    respawn_held: int = 0  # ticks
