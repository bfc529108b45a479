"""A team's flag. One that is neither carried nor dropped is at home."""

from dataclasses import dataclass, field
from typing import NamedTuple

from components.units import Point, Team


class Stall(NamedTuple):
    """When and where a flag that is away stopped getting nearer to a capture."""

    since: int
    place: Point
    stand_off: bool  # the other flag is away too


@dataclass(slots=True)
class Flag:
    team: Team
    home: Point
    x: float
    y: float
    carrier: int | None = None
    returns_at: int | None = None  # set while it lies dropped
    stall: Stall | None = None
    # Those who stood at its home when it was recalled. They must step away, or an idle one would take it for ever.
    barred: set[int] = field(default_factory=set)

    @property
    def is_home(self) -> bool:
        return self.carrier is None and self.returns_at is None
