"""Setting up a server for friends."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from components.config import Rules, Seat
from components.errors import UserError
from components.specs.bot import LADDER
from components.units import MAX_FIGHTERS
from game.client.online.connection import host
from game.client.practice.map_picker import MapPicker
from game.client.practice.plan import DEFAULT_BOT
from game.client.shell.screen import Screen
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.content.provenance import mods_used
from game.net.messages import MAX_MAPS, MAX_PASSWORD, MAX_TITLE
from game.net.sockets import DEFAULT_PORT, EVERYWHERE, LOOPBACK

if TYPE_CHECKING:
    from game.client.shell.app import App
    from game.net.director import Director
    from game.net.hosting import Hosting

_REACH = {EVERYWHERE: "The network", LOOPBACK: "This computer"}
_AFTER = {"rotate": "The next map", "stay": "The same map"}
_FILL = [str(count) for count in (0, *range(2, MAX_FIGHTERS + 1, 2))]
_MINUTES = ["", "2", "3", "5", "10", "15", "20", "30"]
_ADVICE = (
    "Friends on your network find the server under Join. Over the internet, forward its UDP port to this computer."
)


class HostScreen(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.picker = MapPicker(app.content)
        self.modes = dict(sorted(app.content.all("modes").items(), key=lambda mode: mode[1].goal != "kills"))
        self.password = ""
        self.form: dict[str, str] = {}
        self._recalled: dict[str, str] = {}
        app.save_settings()  # which brings in what another open copy has chosen
        self._recall(mode="dm", map="", after="rotate", minutes="", fill="4", bots=DEFAULT_BOT)
        self._recall(title=f"{app.settings.name}'s game", reach=EVERYWHERE, port=str(DEFAULT_PORT))

    def draw(self, ui: Ui) -> None:
        body, footer = ui.page("Host", "Play with friends, and with bots in the empty seats")
        left, right = body.columns(1, 1, gap=20)
        self._draw_rules(ui, ui.panel(left))
        self._draw_server(ui, ui.panel(right))
        match ui.buttons(footer, "Back", "Turing test", "Host", primary="Host"):
            case "Back":
                self.close()
            case "Turing test":
                from game.client.research.study_host import StudyHostScreen  # which builds on this screen

                self._remember()
                self.app.push(StudyHostScreen(self.app))
            case "Host":
                self._remember()
                bots = (self.app.content.seat(self.form["bots"]),)
                host(self.app, partial(self._hosting, self._rotation(), bots, self._port()))

    def on_close(self) -> None:
        self._remember()

    def _recall(self, **defaults: str) -> None:
        for key, default in defaults.items():
            self.form[key] = self._recalled[key] = self.app.settings.remembered.get(f"host.{key}", default)

    def _remember(self) -> None:
        """Only what the player changed, so that a default never undoes a choice made in another copy."""
        changed = {f"host.{key}": value for key, value in self.form.items() if value != self._recalled.get(key)}
        self._recalled = dict(self.form)
        self.app.settings.remembered |= changed
        self.app.save_settings()

    def _choose(self, ui: Ui, key: str, label: str, rect: Rect, captions: dict[str, str]) -> None:
        known = self.form[key] if self.form[key] in captions else next(iter(captions))
        self.form[key] = ui.choice(label, rect, known, list(captions), captions.__getitem__, name=label or key.title())

    def _draw_rules(self, ui: Ui, rect: Rect) -> None:
        top, rest = rect.cut_top(44)
        after, rest = rest.cut_bottom(44, 6)
        self._choose(ui, "mode", "", top, {name: mode.name for name, mode in self.modes.items()})
        self.form["map"] = self.picker.draw(ui, rest, self.form["map"], self._needs_flags)
        self._choose(ui, "after", "After a match", after, _AFTER)

    def _draw_server(self, ui: Ui, rect: Rect) -> None:
        rows = rect.rows()
        self._draw_name(ui, rows, "title")
        times = {minutes: f"{minutes} minutes" if minutes else "As the mode" for minutes in _MINUTES}
        self._choose(ui, "minutes", "Time", next(rows), times)
        fills = {count: f"{count} fighters" if int(count) else "No bots" for count in _FILL}
        self._choose(ui, "fill", "Bots fill up to", next(rows), fills)
        self._choose(ui, "bots", "Bots", next(rows), {tier: tier.capitalize() for tier in LADDER})
        self._draw_reach(ui, rows)

    def _draw_name(self, ui: Ui, rows: Iterator[Rect], key: str) -> None:
        self.form[key] = ui.field("Name", next(rows), self.form[key], MAX_TITLE)
        self.password = ui.field("Password", next(rows), self.password, MAX_PASSWORD, "None", secret=True)

    def _draw_reach(self, ui: Ui, rows: Iterator[Rect]) -> None:
        self._choose(ui, "reach", "Open to", next(rows), _REACH)
        self.form["port"] = ui.field("Port", next(rows), self.form["port"], 5, str(DEFAULT_PORT))
        ui.paragraph(_ADVICE, next(rows).moved(0, 12)._replace(h=70), style.SMALL, style.MUTED)

    @property
    def _needs_flags(self) -> bool:
        return self.modes[self.form["mode"]].goal == "captures"

    def _rotation(self) -> tuple[Rules, ...]:
        form = self.form
        mode = self.modes[self.form["mode"]]
        if form["minutes"]:
            mode = mode.model_copy(update={"time_limit": 60.0 * int(form["minutes"])})
        return tuple(self.app.content.rules(name, mode) for name in self._maps())

    def _maps(self) -> list[str]:
        first = self.picker.shown(self.form["map"], self._needs_flags)
        suited = self.picker.options(self._needs_flags)
        others = [name for name in suited if name != first] if self.form["after"] == "rotate" else []
        return [first, *others][:MAX_MAPS]

    def _port(self) -> int:
        text = self.form["port"].strip() or str(DEFAULT_PORT)
        if not (text.isdecimal() and int(text) < 65536):
            raise UserError(f"The port must be a number up to 65535, such as {DEFAULT_PORT}.")
        return int(text)

    def _hosting(self, rotation: tuple[Rules, ...], bots: tuple[Seat, ...], port: int) -> "Hosting":
        # Imported in the worker, since it loads the game's compiled code.
        from game.net.lobby import Lobby, LobbySettings

        mods = mods_used(self.app.content, self._maps(), self.form["mode"], [self.form["bots"]])
        lobby = Lobby(LobbySettings(rotation, bots, int(self.form["fill"]), record=True, mods=mods))
        return self._behind_door(lobby, self.form["title"].strip() or "Go Dash", port)

    def _behind_door(self, director: "Director", title: str, port: int) -> "Hosting":
        from game.net.admission import EntryRules
        from game.net.hosting import Hosting

        return Hosting(director, EntryRules(title, self.password.strip()), self.form["reach"], port)
