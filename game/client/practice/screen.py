"""A match against bots on this machine."""

from collections.abc import Iterator
from functools import partial

from game.client.play.addon import Addon
from game.client.play.hud import cards
from game.client.play.results import ResultsScreen
from game.client.practice.cloning import Cloning
from game.client.practice.coaching import Coaching
from game.client.practice.hot_reload import HotReload
from game.client.practice.lineup import LineupScreen
from game.client.practice.match import PracticeMatch
from game.client.practice.mind_view import MindView
from game.client.practice.orders import TeamOrders
from game.client.practice.pause import DROP, RESPAWN, PauseScreen
from game.client.practice.plan import PracticePlan
from game.client.practice.time_keys import TimeKeys
from game.client.replays.recording import RecordingAddon
from game.client.shell.app import App
from game.client.shell.keys import Press
from game.client.shell.progress import ProgressScreen
from game.client.ui.button import Button
from game.client.ui.toolkit import Ui
from game.loading.preparation import prepare


class PracticeScreen(PracticeMatch):
    open_lineup = True  # whether the player may change the bots and teams

    def __init__(self, app: App, plan: PracticePlan) -> None:
        super().__init__(app, plan)
        self.addons = self.make_addons()

    def make_addons(self) -> list[Addon]:
        recording = RecordingAddon(self.app, self.session, self.plan.mods(self.app.content), self.plan.free)
        return [
            recording,
            TimeKeys(self),
            TeamOrders(self),
            MindView(self),
            HotReload(self),
            Coaching(self, recording),
            Cloning(self, partial(start_practice, self.app)),
        ]

    def open_menu(self) -> None:
        lineup = Button("Bots and teams", lambda: self.app.push(LineupScreen(self)))
        buttons = [lineup] if self.open_lineup else []
        self.app.push(PauseScreen(self, list(self._more_keys()), *buttons))

    def on_over(self) -> None:
        self.app.push(ResultsScreen(self))

    def on_press(self, press: Press) -> bool:
        if press.place == self.plan.return_key:
            self.close()
        elif press.action == "restart" and self.plan.free:
            self.restart()
        else:
            return super().on_press(press)
        return True

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if self.plan.free and self.on_top:
            self.draw_keys(ui)

    def draw_keys(self, ui: Ui) -> None:
        restart = (self.app.key_for("restart"),), "Restart"
        leave = ("Esc",), "Menu"
        if self.plan.return_key:
            leave = (self.plan.return_key,), "Back"
        hints = restart, leave
        y = ui.screen.bottom - (120 if self.session.player is None else 42)
        ui.group("free", (hints, y), lambda: cards.draw_hints(ui, hints, y, 14))

    def _more_keys(self) -> Iterator[cards.Hint]:
        """Those that do something in this match."""
        yield DROP
        yield ("previous_weapon", "next_weapon"), "Change weapon"
        yield RESPAWN
        yield ("scores",), "Scoreboard"
        addons = set(map(type, self.addons))
        if TeamOrders in addons and self.session.rules.mode.teams:
            yield ("order",), "Order team-mates"
        if MindView in addons:
            yield ("mind",), "See a bot's mind"
        if TimeKeys in addons:
            yield ("freeze", "step", "slow"), "Freeze, step, slow"


def start_practice(app: App, plan: PracticePlan, screen: type[PracticeScreen] = PracticeScreen) -> None:
    """Gets the match ready in a worker, then plays it on top of the present screen."""
    work = partial(prepare, plan.played_rules, bool(plan.bots))
    app.push(ProgressScreen(app, "Getting ready", work, lambda _: app.push(screen(app, plan))))
