"""A server's match on screen, with only what every kind of online game needs."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from components.command import Command
from game.client.menus.settings import SettingsScreen
from game.client.play.addon import Addon
from game.client.play.hud.look import plate
from game.client.play.match import MatchScreen
from game.client.play.session import Session
from game.client.shell.keys import Press
from game.client.shell.screen import Screen
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.net.remote import RemoteMatch

if TYPE_CHECKING:
    from game.client.online.connection import OnlineScreen


class OnlineSession(Session):
    def __init__(self, match: RemoteMatch) -> None:
        assert match.snapshot
        self.match = match
        self.rules = match.rules
        self.player = match.player
        self.previous = self.snapshot = match.snapshot

    def tick(self, command: Command) -> None:
        self.previous, self.snapshot = self.snapshot, self.match.tick(command) or self.snapshot
        self.speed = self.match.pace
        self.player = self.match.player if self.match.player in self.snapshot.players else None


class OnlineMatchScreen(MatchScreen):
    lingers = False  # whether it stays when the server ends the match
    session: OnlineSession

    def __init__(self, online: "OnlineScreen", addons: Iterable[Callable[[Any], Addon]] = ()) -> None:
        assert online.client.match
        self.online = online
        self.client = online.client
        super().__init__(online.app, OnlineSession(online.client.match), addons)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.client.send(self.online.clock())

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        timing = self.session.match.timing
        if timing and timing.starved and not self.session.match.closed:
            box = Rect(ui.screen.cx - 190, 130, 380, 44)
            plate(ui, box)
            ui.label("The server is not answering", box, colour=style.BAD, align="centre")
        elif self.controls.holds("scores") and timing:
            ui.text(
                f"Ping {timing.ping * 1000:.0f} ms",
                ui.screen.cx,
                ui.screen.bottom - 40,
                16,
                align="centre",
                outline=True,
            )

    def open_menu(self) -> None:
        self.app.push(OnlineMenu(self))


class OnlineMenu(Screen):
    overlay = True

    def __init__(self, match: OnlineMatchScreen) -> None:
        super().__init__(match.app)
        self.match = match

    def draw(self, ui: Ui) -> None:
        if not self.on_top:
            return
        ui.rect(ui.screen, style.SHADE)
        heading, body = ui.stage.centred(1100, 500).cut_top(56, 24)
        ui.label("The match goes on", heading, style.TITLE, weight="display")
        ui.label(self.match.online.invitation, heading.cut_right(500)[0], colour=style.MUTED, align="right")
        menu, rest = body.cut_left(290, 40)
        rows = menu.rows(56, 14)
        if ui.button("Resume", next(rows), primary=True):
            self.close()
        if ui.button("Settings", next(rows)):
            self.app.push(SettingsScreen(self.app, overlay=True))
        if ui.button("Leave", next(rows)):
            self.match.online.leave()
        self.draw_more(ui, next(rows), rest)

    def draw_more(self, ui: Ui, next_row: Rect, beside: Rect) -> None:
        pass

    def on_press(self, press: Press) -> bool:
        resume = press.action == "pause" and not press.on_mouse
        if resume:
            self.close()
        return resume
