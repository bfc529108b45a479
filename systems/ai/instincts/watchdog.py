"""Notices when a bot is getting nowhere, whatever its brain believes."""

from components.units import Point, ticks
from systems.ai.mind import Mind

PROGRESS = 3.0  # tiles
REACHED = 2.0  # tiles
RESTLESS = ticks(1)  # in one place, after which it makes no more pauses
PATIENCE = ticks(1.8)
DETOUR_TICKS = ticks(1.2)
SHUN_SECONDS = 3
LONGEST_DETOUR = 16  # tiles
CHOICES = 3


class Watchdog:
    """Gives up the goal for a while and steps away, so that the next try starts from somewhere else."""

    def __init__(self, mind: Mind) -> None:
        self.mind = mind
        self._lingering_at: Point = (0.0, 0.0)
        self._goal: Point | None = None
        self._lingering_since = 0
        self._progress_at = 0  # when it last got anywhere, or was not trying to
        self._detour_until = 0

    def watch(self) -> None:
        mind = self.mind
        goal = mind.intent.goal
        self._note_progress(goal)
        if mind.now - self._lingering_since > RESTLESS and goal and not mind.target:
            mind.intent.hurry = True
        if goal is None or mind.intent.waiting:
            self._progress_at = mind.now
        elif mind.now - self._progress_at > PATIENCE and not (mind.target and mind.distance(goal) < PROGRESS):
            self._step_away(goal)
        elif mind.detour:
            mind.diary.errand = "getting unstuck"
        if mind.detour and (goal is None or mind.now >= self._detour_until or mind.distance(mind.detour) < REACHED):
            mind.detour = None

    def _note_progress(self, goal: Point | None) -> None:
        mind = self.mind
        if mind.distance(self._lingering_at) > PROGRESS:
            self._lingering_at = mind.position
            self._lingering_since = mind.now
            self._progress_at = mind.now
        if goal != self._goal:
            if self._goal and mind.distance(self._goal) < REACHED:  # in a small room, that is progress
                self._progress_at = mind.now
            self._goal = goal

    def _step_away(self, goal: Point) -> None:
        mind = self.mind
        mind.shun(goal, SHUN_SECONDS)
        mind.nav.try_harder()
        spots = mind.survey.spots_near(self._lingering_at, 2 * PROGRESS, LONGEST_DETOUR, mind.chance, CHOICES)
        mind.detour = min(spots, key=mind.seconds_to, default=None)
        self._progress_at = mind.now
        self._detour_until = mind.now + DETOUR_TICKS
