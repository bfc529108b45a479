"""A match against bots on this machine."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from components.config import Seat
from components.units import Team
from game.client.play.addon import Addon
from game.client.play.controls import KeyControls
from game.client.play.hud import cards
from game.client.play.match import MatchScreen
from game.client.play.recording import PracticeRecording
from game.client.play.results import ResultsScreen
from game.client.practice.cloning import Cloning
from game.client.practice.coaching import Coaching
from game.client.practice.hot_reload import HotReload
from game.client.practice.mind_view import MindView
from game.client.practice.orders import TeamOrders
from game.client.practice.pause import PauseScreen
from game.client.practice.plan import PracticePlan, Side
from game.client.practice.time_keys import TimeKeys
from game.client.shell.keys import Press
from game.client.shell.progress import ProgressScreen
from game.client.shell.tidying import tidy_up
from game.client.ui.toolkit import Ui
from game.loading.preparation import prepare

if TYPE_CHECKING:
    from game.client.practice.local_session import LocalSession
    from game.client.shell.app import App


class PracticeScreen(MatchScreen):
    pauses = True
    open_lineup = True  # whether the player may change the bots and teams
    features: Sequence[Callable[[Any], Addon]] = (
        PracticeRecording,
        TimeKeys,
        TeamOrders,
        MindView,
        HotReload,
        Coaching,
        Cloning,
    )
    session: "LocalSession"

    def __init__(self, app: "App", plan: PracticePlan) -> None:
        from game.client.practice.local_session import LocalSession

        tidy_up()  # so that the last match and this one are never in memory together
        self.app = app
        self.plan = plan
        session = LocalSession(plan, None if plan.side == "spectate" else self.own_seat(plan.side))
        if plan.start_at and session.player is not None:
            session.match.place(session.player, *plan.start_at)
            session.refresh()
        super().__init__(app, session, self.features)

    def own_seat(self, team: Team) -> Seat:
        settings = self.app.settings
        return Seat(settings.name.strip() or "Player", team, settings.colour)

    def take_side(self, side: Side) -> None:
        if self.session.player is None:
            self.controls = KeyControls()  # a new fighter would take the presses counted so far for new ones
        self.session.seat_person(None if side == "spectate" else self.own_seat(side))

    def restart(self) -> None:
        """With the bots and teams as they are now."""
        session = self.session
        side = "spectate" if session.player is None else session.team_of(session.player)
        self.finish()
        self.app.replace(self, type(self)(self.app, replace(self.plan, bots=session.bots_now(), side=side)))

    def open_menu(self) -> None:
        self.app.push(PauseScreen(self))

    def on_over(self) -> None:
        self.app.push(ResultsScreen(self))

    def on_return(self) -> None:
        """The name or colour may have been changed."""
        if (player := self.session.player) is not None and self.session.snapshot.phase != "over":
            self.session.seat_person(self.own_seat(self.session.team_of(player)))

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
        back = (self.plan.return_key, "Back") if self.plan.return_key else ("Esc", "Menu")
        hints = ((self.app.key_for("restart"),), "Restart"), ((back[0],), back[1])
        y = ui.screen.bottom - (120 if self.session.player is None else 42)
        ui.group("free", (hints, y), lambda: cards.draw_hints(ui, hints, y, 14))


def start_practice(app: "App", plan: PracticePlan, screen: type[PracticeScreen] = PracticeScreen) -> None:
    """Gets the match ready in a worker, then plays it on top of the present screen."""
    work = partial(prepare, plan.played_rules, bool(plan.bots))
    app.push(ProgressScreen(app, "Getting ready", work, lambda _: app.push(screen(app, plan))))
