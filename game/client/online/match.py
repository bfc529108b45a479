"""A server's match on screen, with only what every kind of online game needs."""

from functools import partial

from components.command import Command
from game.client.online.connection import OnlineScreen
from game.client.online.preparing import draw_preparing
from game.client.play.hud.look import plate
from game.client.play.match import MatchScreen
from game.client.play.match_menu import MatchMenu
from game.client.play.session import Session
from game.client.settings.screen import open_settings_over
from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.content import Content
from game.content.looks import Looks
from game.net.remote import RemoteMatch


class OnlineSession(Session):
    def __init__(self, match: RemoteMatch, content: Content | None = None) -> None:
        assert match.snapshot
        self.match = match
        self.content = content
        self.rules = match.rules
        self.player = match.player
        self.show(match.snapshot)

    def tick(self, command: Command) -> None:
        self.move_on(self.match.tick(command) or self.snapshot)
        self.speed = self.match.pace
        self.player = self.match.player if self.match.player in self.snapshot.players else None


class OnlineMatchScreen(MatchScreen):
    session: OnlineSession

    def __init__(self, online: OnlineScreen) -> None:
        assert online.client.match
        self.online = online
        self.client = online.client
        self._download = online.client.looks_of_match
        self._has_looks = False
        super().__init__(online.app, OnlineSession(online.client.match, self._download.content))

    def update(self, dt: float) -> None:
        self.session.content = self._download.content
        if self._download.looks and not self._has_looks:
            self._has_looks = True
            self.on_looks(self._download.looks)
        super().update(dt)
        self.client.send(self.online.clock())

    def on_looks(self, looks: Looks) -> None:
        """All of the server's have come."""

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if self.on_top and (news := self.online.fetcher.news).doing:
            box = Rect(ui.screen.cx - 240, ui.screen.bottom - 154, 480, 62)
            plate(ui, box)
            draw_preparing(ui, box.inset(16, 6), news)
        timing = self.session.match.timing
        if timing and timing.starved and not self.session.match.closed:
            box = Rect(ui.screen.cx - 190, 130, 380, 44)
            plate(ui, box)
            ui.label("The server is not answering", box, colour=style.BAD, align="centre")
        elif self.controls.holds("scores") and timing:
            ping = f"Ping {timing.ping * 1000:.0f} ms"
            ui.text(ping, ui.screen.cx, ui.screen.bottom - 40, 16, align="centre", outline=True)

    def open_menu(self) -> None:
        self.app.push(OnlineMenu(self))


class OnlineMenu(MatchMenu):
    def __init__(self, match: OnlineMatchScreen) -> None:
        super().__init__(match.app)
        self.match = match

    def draw(self, ui: Ui) -> None:
        if not self.on_top:
            return
        ui.rect(ui.screen, style.SHADE)
        heading, body = ui.stage.centred(1100, 500).cut_top(56, 24)
        ui.label("The match goes on", heading, style.TITLE, weight="display")
        ui.label(self.match.online.invitation, heading.cut_right(500).piece, colour=style.MUTED, align="right")
        menu, rest = body.cut_left(290, 40)
        rows = menu.rows(56, 14)
        ui.button(Button("Resume", self.close, primary=True), next(rows))
        ui.button(Button("Settings", partial(open_settings_over, self.app)), next(rows))
        ui.button(Button("Leave", self.match.online.leave), next(rows))
        self.draw_more(ui, next(rows), rest)

    def draw_more(self, ui: Ui, next_row: Rect, beside: Rect) -> None:
        """What one kind of game adds, under the buttons and beside them."""
