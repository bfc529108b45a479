"""Puts the coach beside a practice match."""

from components.snapshot import Snapshot
from game.client.practice.addon import PracticeAddon
from game.client.practice.match import PracticeMatch
from game.coaching.levels import ladder_of


class Coaching(PracticeAddon):
    def __init__(self, screen: PracticeMatch) -> None:
        from game.coaching.coach import Coach  # it needs numba, which the menu does not wait for

        super().__init__(screen)
        plan = screen.plan
        player = screen.session.player
        ladder = ladder_of(self.app.content) if plan.even else []
        saved = plan.seed is None and not plan.free
        characters = {bot: self.app.content.bot(bot) for bot in plan.levels} if plan.even else {}
        self.coach = None if player is None else Coach(screen.session.match, player, ladder, saved, characters)
        self._tell_problem()

    def ticked(self, snapshot: Snapshot) -> None:
        if self.coach:
            self.coach.after_step(snapshot)

    def finish(self) -> None:
        if self.coach:
            self.coach.finish()
        self._tell_problem()

    def remarks(self) -> list[str]:
        return self.coach.remarks() if self.coach else []

    def _tell_problem(self) -> None:
        if self.coach and self.coach.problem:
            self.app.toast(self.coach.problem, bad=True)
            self.coach.problem = ""
