"""Notices when a bot is getting nowhere, whatever its brain believes."""

from components.units import Point, ticks
from systems.ai.mind import Mind

PROGRESS = 3.0  # tiles
PATIENCE = ticks(1.8)
DETOUR = ticks(1.2)
SHUN_SECONDS = 3


class Watchdog:
    """Gives up the goal for a while and steps away, so that the next try starts from somewhere else."""

    def __init__(self, mind: Mind) -> None:
        self.mind = mind
        self._anchor: Point = (0.0, 0.0)
        self._since = self._detour_until = 0

    def watch(self) -> None:
        mind = self.mind
        goal = mind.intent.goal
        if goal is None or mind.intent.waiting or mind.distance(self._anchor) > PROGRESS:
            self._anchor, self._since = (mind.x, mind.y), mind.now
        elif mind.now - self._since > PATIENCE and not (mind.target and mind.distance(goal) < PROGRESS):
            mind.shun(goal, SHUN_SECONDS)
            mind.detour = mind.survey.spot_near(self._anchor, 2 * PROGRESS, 16, mind.chance)
            self._since, self._detour_until = mind.now, mind.now + DETOUR
        elif mind.detour:
            mind.diary.errand = "getting unstuck"
        if mind.detour and (goal is None or mind.now >= self._detour_until or mind.distance(mind.detour) < 2):
            mind.detour = None
