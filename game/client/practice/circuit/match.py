"""A stage of the circuit in play."""

from dataclasses import dataclass, field, replace
from functools import partial

from components.config import Seat
from components.specs.cup import CupSpec
from game.circuit.record import CircuitRecord
from game.circuit.stages import STARS, Stage, StageResult, own_team, result_of
from game.client.play.addon import Addon
from game.client.practice.addon import PracticeAddon
from game.client.practice.bot_cards import BotLook, looks_of
from game.client.practice.match import PracticeMatch
from game.client.practice.plan import PracticePlan
from game.client.practice.screen import PracticeScreen, start_practice
from game.client.shell.app import App
from game.client.shell.progress import ProgressScreen
from game.client.ui.button import Button
from game.clone.background import fit_in_subprocess
from game.clone.bot_file import Clone, save_clone
from game.content import Content

_CLONING_NOTE = "It studies your latest matches, and then you fight it. Esc cancels."


@dataclass(frozen=True)
class StagePlan(PracticePlan):
    stage: Stage = field(kw_only=True)
    cup: CupSpec = field(kw_only=True)


class Judge(PracticeAddon):
    """Saves the result. A match that is left early counts for nothing."""

    def __init__(self, screen: PracticeMatch, plan: StagePlan) -> None:
        super().__init__(screen)
        self.plan = plan
        self.result: StageResult | None = None

    def finish(self) -> None:
        session = self.session
        if session.snapshot.phase == "over" and session.player is not None:
            self.result = result_of(self.plan.stage, session.rules, session.snapshot, session.player)
            with self.app.progress.changing(CircuitRecord) as record:
                record.add(self.plan.stage, self.plan.cup, self.result)

    def remarks(self) -> list[str]:
        if not (self.result and self.result.stars):
            return []
        stage = self.plan.stage
        missed = [stage.goal(star).lower() for star in STARS if star not in self.result.stars]
        advice = f" For more: {'; '.join(missed)}." if missed else ""
        return [f"{stage.title}: {len(self.result.stars)} of {len(STARS)} stars.{advice}"]


class StageScreen(PracticeScreen):
    open_lineup = False
    plan: StagePlan

    def make_addons(self) -> list[Addon]:
        self.judge = Judge(self, self.plan)
        return [self.judge, *super().make_addons()]

    def main_button(self) -> Button:
        if self.judge.result and self.judge.result.stars:
            return Button("Continue", self.close, primary=True)
        return Button("Try again", self.restart, primary=True)


def stage_plan(content: Content, stage: Stage, clone: str = "") -> StagePlan:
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
    )
    looks = looks_of(content.all("bots"))
    seats = (plan.seat(content, bot, team) for bot, team in stage.line_up(rules, clone))
    return replace(plan, bots=tuple(_as_on_its_card(seat, looks[seat.bot]) for seat in seats))


def _as_on_its_card(seat: Seat, look: BotLook) -> Seat:
    """In teams, colours and crests are needed to tell the sides apart."""
    if seat.team or not seat.spec:
        return seat
    return replace(seat, spec=seat.spec.model_copy(update=look._asdict()))


def start_stage(app: App, stage: Stage, clone: str = "") -> None:
    start_practice(app, stage_plan(app.content, stage, clone), StageScreen)


def start_with_new_clone(app: App, stage: Stage) -> None:
    work = partial(fit_in_subprocess, app.settings.player_name, app.content.mods)
    app.push(ProgressScreen(app, "Cloning you", work, partial(_meet_clone, app, stage), _CLONING_NOTE))


def _meet_clone(app: App, stage: Stage, result: Clone | str) -> None:
    if isinstance(result, str):
        app.ask("No clone yet", result)
        return
    path = save_clone(result, app.content)
    app.reload_content()
    start_stage(app, stage, path.stem)
