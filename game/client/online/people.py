"""Who is on the server and on which side, for the lobby and for the menu over a match."""

from functools import partial
from typing import TYPE_CHECKING

from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.net.messages import Choose, LobbyState, Order, Person, Side

if TYPE_CHECKING:
    from game.net.client import Client

_ROW = 40
_STEP = 46
_TEAM_SIDES: dict[Side, str] = {"": "Either team", "red": "Red team", "blue": "Blue team", "watch": "Spectate"}
_SOLO_SIDES: dict[Side, str] = {"": "Play", "watch": "Spectate"}


def own_person(client: "Client") -> Person:
    """A blank one until the server has listed us."""
    name = client.welcome.name if client.welcome else ""
    for person in client.lobby.people:
        if person.name == name:
            return person
    return Person(name, "", "", False, False)


def draw_people(ui: Ui, rect: Rect, app: App, client: "Client", playing: bool = False) -> None:
    """The player's choice of side, over the list of everyone."""
    side, rect = rect.cut_top(44, 14)
    _draw_side(ui, side, client)
    people = client.lobby.people
    bots_will_join = not playing and _has_empty_seats(client.lobby)
    row_count = len(people) + 1 if bots_will_join else len(people)
    with ui.scrolling("People", rect, row_count * _STEP) as content:
        rows = content.rows(_ROW, _STEP - _ROW)
        for person in people:
            _draw_person(ui, next(rows), app, client, person, playing)
        if bots_will_join:
            ui.label("Bots take the empty seats", next(rows), style.SMALL, style.FAINT, "centre", "plain")


def _has_empty_seats(lobby: LobbyState) -> bool:
    players = [person for person in lobby.people if person.side != "watch"]
    return len(players) < lobby.fighters


def _draw_side(ui: Ui, rect: Rect, client: "Client") -> None:
    own = own_person(client)
    sides = _TEAM_SIDES if client.lobby.teams else _SOLO_SIDES
    shown = own.side if own.side in sides else ""
    chosen = ui.choice("You", rect, shown, list(sides), sides.__getitem__)
    if chosen != shown:
        client.say(Choose(chosen, own.ready))


def _draw_person(ui: Ui, row: Rect, app: App, client: "Client", person: Person, playing: bool) -> None:
    own = own_person(client)
    state, rest = row.inset(12, 0).cut_right(96)
    side, name = rest.cut_right(190)
    kick, side = side.cut_right(70)
    ui.rect(row, style.WELL, 8)
    ui.circle(name.x + 9, name.cy, 9, style.rgba(person.colour))
    taken = ui.label(person.name, name.cut_left(20).rest, colour=style.ACCENT if person is own else style.TEXT)
    if person.is_host:
        ui.label("host", name.cut_left(taken + 30).rest, 14, style.MUTED, weight="plain")
    if client.lobby.teams and (person.side == "red" or person.side == "blue"):
        ui.label(person.side.capitalize(), side, style.SMALL, style.TEAM[person.side], "right")
    if own.is_host and not person.is_host:
        ui.button(Button("Kick", partial(_ask_to_kick, app, client, person.name)), kick.inset(0, 4))
    if person.side == "watch":
        ui.label("Watching", state, style.SMALL, style.FAINT, "right")
    elif not playing:
        colour = style.GOOD if person.ready else style.FAINT
        ui.label("Ready" if person.ready else "Not ready", state, style.SMALL, colour, "right")


def _ask_to_kick(app: App, client: "Client", name: str) -> None:
    kick = Button("Kick", partial(client.say, Order("kick", name)))
    app.ask(f"Kick {name}?", "No one at their address can join for five minutes.", kick, Button("Cancel"))
