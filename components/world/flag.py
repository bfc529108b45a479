"""A team's flag. One that is neither carried nor dropped is at home."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from components.seen import Audience, PlayerNumber, seen
from components.specs.base import setting
from components.specs.component import ComponentSpec
from components.units import Point

FlagTeam = Literal["red", "blue"]


class Stall(NamedTuple):
    """When and where a flag that is away stopped getting nearer to a capture."""

    since: int
    place: Point
    stand_off: bool  # the other flag is away too


@seen("team", "recall_at", by=Audience.EVERYONE, on_fighters=False)
@dataclass(slots=True)
class Flag:
    team: FlagTeam
    stall: Stall | None = None
    recall_at: int = 0  # the tick at which it will be sent home, once that is near
    # Those who stood at its home when it was recalled. They must step away, or an idle one would take it for ever.
    barred: set[int] = field(default_factory=set)


@seen("by", by=Audience.EVERYONE, on_fighters=False)
@dataclass(frozen=True, slots=True)
class Carried:
    by: PlayerNumber


@seen(by=Audience.EVERYONE, on_fighters=False)
@dataclass(frozen=True, slots=True)
class Dropped:
    returns_at: int
    by: int | None = None
    at: int = 0


class FlagSpec(ComponentSpec):
    """The other side takes it and carries it home. Only `red_flag` and `blue_flag` have this."""

    key = "flag"
    excludes = ("body", "health", "gives")
    team: FlagTeam = setting(..., "Whose it is.")

    def make(self, x: float, y: float) -> Flag:
        return Flag(self.team)
