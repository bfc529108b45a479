"""A stage of the circuit in play."""

from dataclasses import dataclass, field, replace
from functools import partial

from components.config import Seat
from components.specs.cup import CupSpec
from components.units import Team
from game.circuit.record import CircuitRecord
from game.circuit.stages import STARS, CupStage, Star, own_team, result_of
from game.client.play.addon import Addon
from game.client.practice.addon import PracticeAddon
from game.client.practice.bot_cards import card_looks
from game.client.practice.circuit.results import StageResultsScreen
from game.client.practice.clone_card import CloneCard, keep_clone, start_cloning
from game.client.practice.match import PracticeMatch
from game.client.practice.plan import PracticePlan
from game.client.practice.quick_play import start_quick_play
from game.client.practice.screen import PracticeScreen, start_practice
from game.client.shell.app import App
from game.client.ui.button import Button
from game.clone.bot_file import Clone
from game.content import Content


@dataclass(frozen=True)
class StagePlan(PracticePlan):
    stage: CupStage = field(kw_only=True)
    cup: CupSpec = field(kw_only=True)
    clone: str = field(kw_only=True)  # the bot that is the player's, if they have one

    def seat(self, content: Content, bot: str, team: Team = "") -> Seat:
        """As on its card, but for teams, where colours and crests are needed to tell the sides apart."""
        seat = super().seat(content, bot, team)
        changes: dict[str, object] = {} if team else dict(card_looks(content.all("bots"))[bot]._asdict())
        if self.stage.spec.clone and bot == self.clone:
            changes["lines"] = self.stage.spec.clone_lines
        return replace(seat, spec=seat.spec and seat.spec.model_copy(update=changes))


class StarKeeper(PracticeAddon):
    """Saves the result. A match that is left early counts for nothing."""

    def __init__(self, screen: PracticeMatch, plan: StagePlan) -> None:
        super().__init__(screen)
        self.plan = plan
        self.stars: tuple[Star, ...] = ()

    def finish(self) -> None:
        session = self.session
        if session.snapshot.phase == "over" and session.player is not None:
            result = result_of(self.plan.stage, session.rules, session.snapshot, session.player)
            self.stars = result.stars
            with self.app.progress.changing(CircuitRecord) as record:
                record.add(self.plan.stage, self.plan.cup, result)

    def remarks(self) -> list[str]:
        if not self.stars:
            return []
        stage = self.plan.stage
        missed = [stage.goal(star).lower() for star in STARS if star not in self.stars]
        advice = f" For more: {'; '.join(missed)}." if missed else ""
        return [f"{stage.title}: {len(self.stars)} of {len(STARS)} stars.{advice}"]


class StageScreen(PracticeScreen):
    open_lineup = False
    plan: StagePlan

    def make_addons(self) -> list[Addon]:
        self.star_keeper = StarKeeper(self, self.plan)
        return [self.star_keeper, *super().make_addons()]

    def on_over(self) -> None:
        self.app.push(StageResultsScreen(self, self.star_keeper.stars))

    def main_button(self) -> Button:
        if self.star_keeper.stars:
            return Button("Continue", self.close, primary=True)
        return Button("Try again", self.restart, primary=True)


def stage_plan(content: Content, stage: CupStage, clone: str = "") -> StagePlan:
    spec = stage.spec
    rules = content.rules(spec.map, spec.mode)
    plan = StagePlan(
        rules,
        side=own_team(rules),
        limits=stage.limits(rules),
        map=spec.map,
        mode=spec.mode,
        levels=stage.levels,
        stage=stage,
        cup=content.get("cups", stage.cup),
        clone=clone,
    )
    return replace(plan, bots=tuple(plan.seat(content, bot, team) for bot, team in stage.line_up(rules, clone)))


def start_stage(app: App, stage: CupStage, clone: str = "") -> None:
    start_practice(app, stage_plan(app.content, stage, clone), StageScreen)


def start_with_new_clone(app: App, stage: CupStage) -> None:
    start_cloning(app, app.settings.player_name, partial(_meet_clone, app, stage))


def _meet_clone(app: App, stage: CupStage, result: Clone | str) -> None:
    if isinstance(result, str):
        app.ask("No clone yet", result, Button("Back"), Button("Quick play", partial(start_quick_play, app)))
        return
    clone = keep_clone(app, result)

    def fight() -> None:
        card.close()
        start_stage(app, stage, clone)

    card = CloneCard(app, clone, fight)
    app.push(card)
