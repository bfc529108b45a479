"""A team's flag. One that is neither carried nor dropped is at home."""

from dataclasses import dataclass

from components.units import Point, Team


@dataclass(slots=True)
class Flag:
    team: Team
    home: Point
    x: float
    y: float
    carrier: int | None = None
    returns_at: int | None = None  # set while it lies dropped
