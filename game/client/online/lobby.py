"""Where people gather between online matches."""

from functools import cache
from typing import TYPE_CHECKING

from PIL.Image import Image

from game.client.online.chat import Chat
from game.client.online.preparing import draw_preparing
from game.client.scene import pictures, theme_of
from game.client.shell.screen import Screen
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.net.messages import Choose, LobbyState, Order, Person, Side
from systems.layout import read_layout

if TYPE_CHECKING:
    from game.client.online.connection import OnlineScreen
    from game.client.shell.app import App
    from game.net.client import Client

_ROW = 40
_STEP = 46


def _own(client: "Client") -> Person:
    name = client.welcome.name if client.welcome else ""
    return next((it for it in client.lobby.people if it.name == name), Person(name, "", "", False, False))


def _sides(lobby: LobbyState) -> dict[Side, str]:
    if lobby.teams:
        return {"": "Either team", "red": "Red team", "blue": "Blue team", "watch": "Spectate"}
    return {"": "Play", "watch": "Spectate"}


def draw_side(ui: Ui, rect: Rect, client: "Client") -> None:
    own = _own(client)
    sides = _sides(client.lobby)
    shown = own.side if own.side in sides else ""
    if (side := ui.choice("You", rect, shown, list(sides), sides.__getitem__)) != shown:
        client.say(Choose(side, own.ready))


def draw_people(ui: Ui, rect: Rect, app: "App", client: "Client", playing: bool = False) -> None:
    lobby = client.lobby
    own = _own(client)
    bots = 0 if playing else max(lobby.fighters - sum(it.side != "watch" for it in lobby.people), 0)
    with ui.scrolling("People", rect, (len(lobby.people) + bool(bots)) * _STEP) as content:
        rows = content.rows(_ROW, _STEP - _ROW)
        for person in lobby.people:
            ui.rect(row := next(rows), style.WELL, 8)
            state, rest = row.inset(12, 0).cut_right(96)
            side, name = rest.cut_right(190)
            ui.circle(name.x + 9, name.cy, 9, style.rgba(person.colour))
            taken = ui.label(person.name, name.cut_left(20)[1], colour=style.ACCENT if person is own else style.TEXT)
            if person.is_host:
                ui.label("host", name.cut_left(taken + 30)[1], 14, style.MUTED, weight="plain")
            kick, side = side.cut_right(70)
            if lobby.teams and (person.side == "red" or person.side == "blue"):
                ui.label(person.side.capitalize(), side, style.SMALL, style.TEAM[person.side], "right")
            if own.is_host and not person.is_host and ui.button("Kick", kick.inset(0, 4)):
                _confirm_kick(app, client, person.name)
            if person.side == "watch" or not playing:
                text = "Watching" if person.side == "watch" else "Ready" if person.ready else "Not ready"
                ui.label(text, state, style.SMALL, style.GOOD if text == "Ready" else style.FAINT, "right")
        if bots:
            ui.label("Bots take the empty seats", next(rows), style.SMALL, style.FAINT, "centre", "plain")


def _confirm_kick(app: "App", client: "Client", name: str) -> None:
    answers = {"Kick": lambda: client.say(Order("kick", name)), "Cancel": None}
    app.ask(f"Kick {name}?", "No one at their address can join for five minutes.", answers)


class LobbyScreen(Screen):
    def __init__(self, online: "OnlineScreen") -> None:
        super().__init__(online.app)
        self.online = online
        self.client = online.client
        self.chat = Chat(self.client)
        self._preview = cache(self._make_preview)

    def draw(self, ui: Ui) -> None:
        client = self.client
        lobby = self.client.lobby
        own = _own(self.client)
        note = f"Friends join at {self.online.invitation}" if self.online.process else self.online.invitation
        body, footer = ui.page(client.welcome.title if client.welcome else "", note)
        left, right = body.columns(1, 1, gap=20)
        side, people = ui.panel(left).cut_top(44, 14)
        draw_side(ui, side, client)
        draw_people(ui, people, self.app, client)
        next_up, talk = right.cut_top(250, 20)
        self._draw_map(ui, ui.panel(next_up), own.is_host)
        line, log = ui.panel(talk).cut_bottom(40, 8)
        self.chat.draw_log(ui, log)
        self.chat.draw_field(ui, line)

        if client.preparing.doing:
            between_buttons = footer.inset(200, 0).cut_right(180 * own.is_host, 0)[1]
            draw_preparing(ui, between_buttons, client.preparing, starting=lobby.starts_in == 0)
        elif lobby.starts_in is not None:
            ui.label(f"Starting in {lobby.starts_in}", footer, style.LARGE, style.ACCENT, "centre", "display")
        ready = "Not ready" if own.ready else "Ready"
        labels = "Leave", *["Start now"] * own.is_host, ready
        pressed = ui.buttons(footer, *labels, primary=ready, disabled=[ready] * (own.side == "watch"))
        if pressed == "Leave":
            self.back()
        elif pressed == "Start now":
            client.say(Order("start"))
        elif pressed:
            client.say(Choose(own.side, not own.ready))
        if self.memory.focus in (("Ready", 0), ("Not ready", 0)):
            ui.focus(ready)

    def on_return(self) -> None:
        self.memory.focus = None

    def back(self) -> None:
        self.online.leave()

    def _draw_map(self, ui: Ui, rect: Rect, may_choose: bool) -> None:
        lobby = self.client.lobby
        if not lobby.maps:
            return
        name = lobby.maps[lobby.map]
        row, frame = rect.cut_top(44)
        if may_choose and len(lobby.maps) > 1:
            if (chosen := ui.choice(lobby.mode, row, name, lobby.maps, name="Map")) != name:
                self.client.say(Order("map", chosen))
        else:
            ui.label(f"{lobby.mode} · {name}", row, style.LARGE, align="centre", weight="display")
        ui.rect(frame, style.WELL, 8)
        if picture := self._preview(name):
            ui.image(picture, frame.fitted(*picture.size), 8)
        else:
            ui.label("The server sends this map when the match starts", frame, style.SMALL, style.MUTED, "centre")

    def _make_preview(self, name: str) -> Image | None:
        content = self.app.content
        spec = next((spec for spec in content.all("maps").values() if spec.name == name), None)
        return spec and pictures.map_preview(read_layout(spec), theme_of(content, spec), (900, 320))
