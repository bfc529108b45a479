"""Follows the score of a run, and saves it if the run is played to its end."""

from components.snapshot import Snapshot
from components.units import TICK_RATE, ticks
from game.client.practice.addon import PracticeAddon
from game.client.practice.match import PracticeMatch
from game.drills.drill import PLAYER, Drill
from game.drills.scores import DrillScores


class Scorer(PracticeAddon):
    def __init__(self, screen: PracticeMatch, drill: Drill) -> None:
        super().__init__(screen)
        self.drill = drill
        self.before = self.app.progress.read(DrillScores).log_of(drill)
        self.log = self.before  # with this run, once it is over
        self.score = 0
        self._pace: list[int] = []

    @property
    def medal(self) -> str | None:
        return self.drill.spec.medals.earned_by(self.score)

    @property
    def is_best(self) -> bool:
        return self.score > (self.before.best or 0)

    @property
    def lead_over_best(self) -> int | None:
        """As it stood at the last whole second."""
        seconds = len(self._pace)
        if not 0 < seconds <= len(self.before.best_pace):
            return None
        return self._pace[-1] - self.before.best_pace[seconds - 1]

    def ticked(self, snapshot: Snapshot) -> None:
        self.score = snapshot.players[PLAYER].points
        played = ticks(self.drill.spec.time_limit) - snapshot.clock
        if snapshot.phase == "playing" and played // TICK_RATE > len(self._pace):
            self._pace.append(self.score)
        if snapshot.phase == "over":
            with self.app.progress.changing(DrillScores) as scores:
                self.before = scores.log_of(self.drill)
                self.log = scores.add(self.drill, self.score, self._pace)
