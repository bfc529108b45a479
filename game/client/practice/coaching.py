"""Puts the coach beside a practice match, and what it found in the results."""

import time

from components.events import Died
from components.snapshot import Snapshot
from game.client.play.addon import ResultsPart
from game.client.play.hud.obituaries import hazard_near
from game.client.practice.addon import PracticeAddon
from game.client.practice.diagnosis.coach_panel import CoachPanel
from game.client.practice.diagnosis.figures_page import FiguresPage
from game.client.practice.diagnosis.trends_page import TrendsPage
from game.client.practice.match import PracticeMatch
from game.client.replays.recording import RecordingAddon
from game.client.scene import theme_of
from game.coaching.advice import advice
from game.coaching.history import MatchHistory, played_match
from game.coaching.levels import ladder_of
from game.coaching.review import MatchReview
from game.coaching.strength import strength_of
from game.coaching.tier_figures import stronger_tier
from systems.sight import are_friends


class Coaching(PracticeAddon):
    def __init__(self, screen: PracticeMatch, recording: RecordingAddon) -> None:
        from game.coaching.coach import Coach  # it needs numba, which the menu does not wait for

        super().__init__(screen)
        plan = screen.plan
        player = screen.session.player
        ladder = ladder_of(self.app.content) if plan.even else []
        self._recording = recording
        self._saved = plan.seed is None and not plan.free
        characters = {bot: self.app.content.bot(bot) for bot in plan.levels} if plan.even else {}
        self.coach = None if player is None else Coach(screen.session.match, player, ladder, self._saved, characters)
        self.review: MatchReview | None = None  # of the person's latest seat
        self._tell_problem()

    def ticked(self, snapshot: Snapshot) -> None:
        if self.coach:
            self.coach.after_step(snapshot)
        player = self.session.player
        if player is None:
            self.review = None
            return
        if self.review is None or self.review.player != player:
            self.review = MatchReview(player, self.session.rules, self._name_hazard)
        elif self.review.rules is not self.session.rules:
            self.review.change_rules(self.session.rules)
        self.review.watch(snapshot)

    def finish(self) -> None:
        if self.coach:
            self.coach.finish()
        self._tell_problem()
        if self._saved and self.review and (played := played_match(self.review, time.time())):
            with self.app.progress.changing(MatchHistory) as history:
                history.add(played)

    def remarks(self) -> list[str]:
        return self.coach.level_news() if self.coach else []

    def aside(self) -> ResultsPart | None:
        if self.review is None:
            return None
        remarks = advice(self.review, self._stronger_tier(self.review), self.coach.remarks() if self.coach else [])
        return CoachPanel(self.app, remarks, self._recording.path, self.review.player).draw

    def pages(self) -> dict[str, ResultsPart]:
        if self.review is None:
            return {}
        tier = self._stronger_tier(self.review)
        figures = FiguresPage(self.review, tier, self.screen.hud.icons)
        trends = TrendsPage(self.app.progress.read(MatchHistory), self.session.rules.mode.name, tier)
        return {"Your figures": figures.draw, "Trends": trends.draw}

    def _name_hazard(self, died: Died) -> str:
        view = self.view
        return hazard_near(died, view.layout.terrain, theme_of(view.content, view.rules.map))

    def _stronger_tier(self, review: MatchReview) -> str:
        players = self.session.snapshot.players
        own = players[review.player]
        ladder = ladder_of(self.app.content)
        enemies = [line.player for line in players.values() if not are_friends(own.team, line.team)]
        bots = map(self.session.match.bot, enemies)
        levels = (strength_of(bot.spec, ladder) for bot in bots if bot)
        return stronger_tier(own, [level or 0 for level in levels])

    def _tell_problem(self) -> None:
        if self.coach and self.coach.problem:
            self.app.toast(self.coach.problem, bad=True)
            self.coach.problem = ""
