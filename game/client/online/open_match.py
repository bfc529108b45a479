"""An ordinary online match: with chat, a choice of side, results and a replay."""

from typing import TYPE_CHECKING

from game.client.online.chat import Chat
from game.client.online.lobby import draw_people, draw_side
from game.client.online.match import OnlineMatchScreen, OnlineMenu
from game.client.play.hud.look import MARGIN, PLATE
from game.client.play.recording import RecordingAddon
from game.client.play.results import ResultsScreen
from game.client.shell.keys import Press
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.net.messages import Order

if TYPE_CHECKING:
    from game.client.online.connection import OnlineScreen

_CHAT_SECONDS = 9.0


class _OwnView(RecordingAddon):
    partial = True


class OnlinePlayScreen(OnlineMatchScreen):
    def __init__(self, online: "OnlineScreen") -> None:
        super().__init__(online, () if online.process else (_OwnView,))  # a host's server records the whole match
        self.chat = Chat(self.client)
        self.writing: str | None = None  # the action that opened the chat

    @property
    def lingers(self) -> bool:  # type: ignore[override]
        return self.session.snapshot.phase == "over"

    def open_menu(self) -> None:
        if self.writing:
            self.writing = None
        else:
            self.app.push(_Menu(self))

    def on_over(self) -> None:
        self.app.push(_Results(self))

    def on_press(self, press: Press) -> bool:
        if self.writing:
            return press.key != "ESCAPE"
        if press.action in ("chat", "team_chat"):
            self.writing = press.action
            for place in self.app.held:
                self.controls.release(place)
            return True
        return super().on_press(press)

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if self.on_top:
            line, log = Rect(MARGIN, ui.screen.bottom - 370, 470, 260).cut_bottom(36, 6)
            self.chat.draw_log(ui, log, since=0 if self.writing else self.online.clock() - _CHAT_SECONDS, ground=PLATE)
            if self.writing and self.chat.draw_field(ui, line, self.writing == "team_chat", focused=True):
                self.writing = None


class _Menu(OnlineMenu):
    def draw_more(self, ui: Ui, next_row: Rect, beside: Rect) -> None:
        client = self.match.client
        if client.welcome and client.welcome.is_host and ui.button("End the match", next_row):
            client.say(Order("end"))
        side, people = ui.panel(beside).cut_top(44, 14)
        draw_side(ui, side, client)
        draw_people(ui, people, self.app, client, playing=True)


class _Results(ResultsScreen):
    again = "Continue"

    def play_again(self) -> None:
        self.back()
