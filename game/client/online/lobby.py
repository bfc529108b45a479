"""Where people gather between online matches."""

from functools import cache, partial

from PIL.Image import Image

from game.client.online.chat import Chat
from game.client.online.connection import OnlineScreen
from game.client.online.people import draw_people, own_person
from game.client.online.preparing import draw_preparing
from game.client.scene import pictures, theme_of
from game.client.shell.screen import Screen
from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.net.messages import Choose, Order, Person
from systems.layout import read_layout


class LobbyScreen(Screen):
    def __init__(self, online: OnlineScreen) -> None:
        super().__init__(online.app)
        self.online = online
        self.client = online.client
        self.chat = Chat(self.client)
        self._goal = cache(self._find_goal)
        self._preview = cache(self._make_preview)

    def draw(self, ui: Ui) -> None:
        client = self.client
        own = own_person(client)
        note = f"Friends join at {self.online.invitation}" if self.online.process else self.online.invitation
        body, footer = ui.page(client.welcome.title if client.welcome else "", note)
        left, right = body.columns(1, 1, gap=20)
        draw_people(ui, ui.panel(left), self.app, client)
        next_up, talk = right.cut_top(280, 20)
        self._draw_map(ui, ui.panel(next_up), own.is_host)
        line, log = ui.panel(talk).cut_bottom(40, 8)
        self.chat.draw_log(ui, log)
        self.chat.draw_field(ui, line)
        self._draw_wait(ui, footer, own.is_host)
        ui.buttons(footer, *self._buttons(own))

    def on_return(self) -> None:
        self.memory.focus = None

    def back(self) -> None:
        self.online.leave()

    def _buttons(self, own: Person) -> list[Button]:
        say = self.client.say
        buttons = [Button("Leave", self.back)]
        if own.is_host:
            buttons.append(Button("Start now", partial(say, Order("start"))))
        caption = "Not ready" if own.ready else "Ready"
        toggle = partial(say, Choose(own.side, not own.ready))
        buttons.append(Button(caption, toggle, primary=True, enabled=own.side != "watch", name="Ready"))
        return buttons

    def _draw_wait(self, ui: Ui, footer: Rect, is_host: bool) -> None:
        """Between the buttons: what the server is busy with, its countdown, or what is being fetched from it."""
        starts_in = self.client.lobby.starts_in
        fetching = self.online.fetcher.news
        room = footer.inset(200, 0)
        if is_host:
            room = room.cut_right(180, 0).rest
        if self.client.preparing.doing:
            draw_preparing(ui, room, self.client.preparing, starting=starts_in == 0)
        elif starts_in is None and fetching.doing:
            draw_preparing(ui, room, fetching)
        elif starts_in is not None:
            ui.label(f"Starting in {starts_in}", footer, style.LARGE, style.ACCENT, "centre", "display")

    def _draw_map(self, ui: Ui, rect: Rect, may_choose: bool) -> None:
        lobby = self.client.lobby
        if not lobby.maps:
            return
        name = lobby.maps[lobby.map]
        row, frame = rect.cut_top(44)
        if may_choose and len(lobby.maps) > 1:
            chosen = ui.choice(lobby.mode, row, name, lobby.maps, name="Map")
            if chosen != name:
                self.client.say(Order("map", chosen))
        else:
            ui.label(f"{lobby.mode} · {name}", row, style.LARGE, align="centre", weight="display")
        if goal := self._goal(lobby.mode):
            line, frame = frame.cut_bottom(38, 4)
            ui.paragraph(goal, line, 14, style.MUTED, "centre")
        ui.rect(frame, style.WELL, 8)
        if picture := self._preview(name):
            ui.image(picture, frame.fitted(*picture.size), 8)
        else:
            ui.label("The server sends this map when the match starts", frame, style.SMALL, style.MUTED, "centre")

    def _find_goal(self, mode: str) -> str:
        """That of a mode which only the server has is shown as the match starts."""
        return next((spec.description for spec in self.app.content.all("modes").values() if spec.name == mode), "")

    def _make_preview(self, name: str) -> Image | None:
        content = self.app.content
        for spec in content.all("maps").values():
            if spec.name == name:
                return pictures.map_preview(read_layout(spec), theme_of(content, spec), (900, 320))
        return None
