"""How much more something can take, and who is to blame."""

from dataclasses import dataclass
from typing import Literal

from components.seen import seen
from components.specs.base import quantity, setting
from components.specs.component import ComponentSpec
from components.units import Team


@seen("points", on_fighters=False)  # a fighter's is in its FighterView, and is its player's secret
@dataclass(slots=True)
class Health:
    points: int
    armour: int = 0
    pushed_by: int | None = None  # the enemy who earns a fall, until `pushed_until`
    pushed_until: int = 0
    wounded_by: int | None = None  # the last enemy to hurt it since it had full health
    side: Team = ""  # of a thing: whose blows do it no harm


@dataclass(slots=True)
class Blow:
    """An entity of its own, from the hit until the tick's wounds are dealt."""

    victim: int  # an entity
    by: int
    weapon: str
    shot: int
    damage: float
    push: float
    dx: float
    dy: float
    afflicts: bool = True  # with its weapon's effect
    has_bounced: bool = False


class HealthSpec(ComponentSpec):
    """It stops shots, is hurt by them and by blasts, and breaks when its points are gone."""

    key = "health"
    ending = "used"
    points: int = quantity(30, 1, 10_000, "points", "Damage that breaks it.")
    side: Literal["red", "blue"] | None = setting(None, "Whose it is. That side's shots do it no harm.")

    def make(self, x: float, y: float) -> Health:
        return Health(self.points, side=self.side or "")
