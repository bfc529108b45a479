"""Notices when a bot is getting nowhere, whatever its brain believes."""

from components.units import Point, ticks
from systems.ai.mind import Mind

PROGRESS = 3.0  # tiles
REACHED = 2.0  # tiles
RESTLESS = ticks(1)  # in one place, after which it makes no more pauses
PATIENCE = ticks(1.8)
DETOUR = ticks(1.2)
SHUN_SECONDS = 3
CHOICES = 3


class Watchdog:
    """Gives up the goal for a while and steps away, so that the next try starts from somewhere else."""

    def __init__(self, mind: Mind) -> None:
        self.mind = mind
        self._anchor: Point = (0.0, 0.0)
        self._goal: Point | None = None
        self._arrived_at = 0  # at the anchor
        self._since = 0  # it last got anywhere, or was not trying to
        self._detour_until = 0

    def watch(self) -> None:
        mind = self.mind
        goal = mind.intent.goal
        if mind.distance(self._anchor) > PROGRESS:
            self._anchor = mind.x, mind.y
            self._arrived_at = self._since = mind.now
        if mind.now - self._arrived_at > RESTLESS and goal and not mind.target:
            mind.intent.hurry = True
        if goal != self._goal:
            if self._goal and mind.distance(self._goal) < REACHED:  # in a small room, that is progress
                self._since = mind.now
            self._goal = goal
        if goal is None or mind.intent.waiting:
            self._since = mind.now
        elif mind.now - self._since > PATIENCE and not (mind.target and mind.distance(goal) < PROGRESS):
            self._step_away(goal)
        elif mind.detour:
            mind.diary.errand = "getting unstuck"
        if mind.detour and (goal is None or mind.now >= self._detour_until or mind.distance(mind.detour) < REACHED):
            mind.detour = None

    def _step_away(self, goal: Point) -> None:
        mind = self.mind
        mind.shun(goal, SHUN_SECONDS)
        mind.nav.try_harder()
        spots = (mind.survey.spot_near(self._anchor, 2 * PROGRESS, 16, mind.chance) for _ in range(CHOICES))
        mind.detour = min(filter(None, spots), key=self._seconds_to, default=None)
        self._since = mind.now
        self._detour_until = mind.now + DETOUR

    def _seconds_to(self, spot: Point) -> float:
        return self.mind.nav.seconds_to(self.mind.me.motion, *spot)
