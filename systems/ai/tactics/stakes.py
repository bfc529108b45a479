"""What a bot has made of the mode's rules."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from math import dist
from typing import NamedTuple

from components.layout import Area
from components.occurrence import Flourish
from components.units import TOUCH_RADIUS, Point
from systems.prospects.outlook import Prospect


class Goal(NamedTuple):
    prospect: Prospect
    place: Point  # to head for
    seconds: float  # of travel
    why: str = ""
    is_worth_harm: bool = False  # so that it leaves its shelter, or goes into a hazard
    needs_a_blast: bool = False  # it hangs above all reach but that of a blast jump

    @property
    def key(self) -> Hashable:
        """The same for as long as it is the same errand."""
        prospect = self.prospect
        if prospect.aim == "flee":
            return prospect.aim
        return prospect.aim, prospect.deed.zone, prospect.deed.box, prospect.thing, prospect.fighter

    def is_reached_at(self, place: Point) -> bool:
        area = self.prospect.area
        return area.holds(*place) if area else dist(place, self.place) <= TOUCH_RADIUS


@dataclass(slots=True)
class Stakes:
    """All stays blank until the brain has asked for a goal, so a brain that never does plays as it was written."""

    plays_for_captures: bool
    is_wanted: bool = False
    goal: Goal | None = None
    is_stale: bool = False  # the goal has ended, and the next is to be chosen at once
    caution: float = 0.0  # from 0 to 1: how much a death would cost
    is_served_by_time: bool = False
    is_stranded: bool = False  # what it wants most can be reached only from a spawn
    kill_worths: dict[int, float] = field(default_factory=dict)  # by enemy; at most 1, and below 0 for one to spare
    weapon: str = ""  # that the rules pay for holding, or for killing with
    flourish: Flourish | None = None  # without which a kill is not worth making
    leaps_pay: bool = False  # dash jumps, as it has ever found; while one is paying, another would not
    hunters: dict[int, Point] = field(default_factory=dict)  # those whom it flees, and where they were
    shelter: Area | None = None  # outside which it is harmed
    hazards: list[Area] = field(default_factory=list)
    deeds_done: dict[Hashable, tuple[object, int]] = field(default_factory=dict)  # its standing, and let-downs

    def allows(self, point: Point) -> bool:
        """As a place to go to."""
        return self.is_safe(point) or (self.goal is not None and self.goal.is_worth_harm)

    def is_safe(self, point: Point) -> bool:
        if self.shelter and not self.shelter.holds(*point):
            return False
        return not (self.hazards and any(area.holds(*point) for area in self.hazards))

    def spares(self, enemy: int) -> bool:
        return self.kill_worths.get(enemy, 0) < 0
