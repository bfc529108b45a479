"""A box that a mode's rules speak of. Its thing is at its middle."""

from dataclasses import dataclass, field
from typing import Any

from components.layout import Area
from components.seen import Audience, PlayerNumber, seen
from components.units import Team

ZONE_KIND = "(zone)"  # of its thing; no file can have this name


@seen(
    *("name", "place", "half_width", "half_height", "margin_x", "margin_y", "since", "until"),
    *("holder", "contested", "owner", "owner_team"),
    by=Audience.EVERYONE,
    on_fighters=False,
)
@dataclass(slots=True)
class Zone:
    name: str
    place: int  # among the boxes of that name, from 0
    half_width: float
    half_height: float
    margin_x: float = 0.0  # how much wider it is at `since` than at `until`, on each side
    margin_y: float = 0.0
    since: int = 0  # the tick at which it came here
    until: int = 0  # the tick at which it has closed, or moves on; 0 for neither
    holder: PlayerNumber | None = None  # one who is in it, with no enemy
    contested: bool = False
    owner: PlayerNumber | None = None  # who last claimed it
    owner_team: Team = ""
    inside: list[int] = field(default_factory=list)  # the players for whom it counts and who are in it

    def forget(self, player: int) -> None:
        """One who has left. What they claimed for a team stays the team's."""
        self.inside = [each for each in self.inside if each != player]
        if self.owner == player:
            self.owner = None


def area_of(zone: Any, x: float, y: float, now: float) -> Area:
    """At a tick, for a `Zone` or its row in a snapshot, and its thing's place."""
    if now >= zone.until or zone.until <= zone.since:
        return Area(x, y, zone.half_width, zone.half_height)
    left = min((zone.until - now) / (zone.until - zone.since), 1)
    return Area(x, y, zone.half_width + zone.margin_x * left, zone.half_height + zone.margin_y * left)
