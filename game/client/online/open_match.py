"""An ordinary online match: with chat, a choice of side, results and a replay."""

from functools import partial

from game.client.online.chat import Chat
from game.client.online.connection import OnlineScreen
from game.client.online.match import OnlineMatchScreen, OnlineMenu
from game.client.online.people import draw_people
from game.client.play.hud.look import MARGIN, PLATE
from game.client.play.results import ResultsScreen
from game.client.replays.recording import RecordingAddon
from game.client.shell.keys import Press
from game.client.ui.button import Button
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.content.looks import Looks
from game.net.messages import Order

_CHAT_SECONDS = 9.0


class OnlinePlayScreen(OnlineMatchScreen):
    def __init__(self, online: OnlineScreen) -> None:
        super().__init__(online)
        self._recording = None
        if not online.process:  # a host's server records the whole match
            self._recording = RecordingAddon(self.app, self.session, own_view=True)
            self.addons.append(self._recording)
        self.chat = Chat(self.client)
        self.writing: str | None = None  # the action that opened the chat

    def on_looks(self, looks: Looks) -> None:
        if self._recording:
            self._recording.add_looks(looks)

    def open_menu(self) -> None:
        if self.writing:
            self.writing = None
        else:
            self.app.push(_OnlinePlayMenu(self))

    def on_over(self) -> None:
        self.app.push(_OnlineResults(self))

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
            since = 0 if self.writing else self.online.clock() - _CHAT_SECONDS
            self.chat.draw_log(ui, log, since, ground=PLATE)
            if self.writing:
                entered = self.chat.draw_field(ui, line, to_team=self.writing == "team_chat", focused=True)
                if entered:
                    self.writing = None


class _OnlinePlayMenu(OnlineMenu):
    def draw_more(self, ui: Ui, next_row: Rect, beside: Rect) -> None:
        client = self.match.client
        if client.welcome and client.welcome.is_host:
            ui.button(Button("End the match", partial(client.say, Order("end"))), next_row)
        draw_people(ui, ui.panel(beside), self.app, client, playing=True)


class _OnlineResults(ResultsScreen):
    def main_button(self) -> Button:
        return Button("Continue", self.back, primary=True)
