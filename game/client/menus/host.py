"""Setting up a server for friends."""

from functools import partial
from typing import TYPE_CHECKING

from components.config import Rules, Seat
from components.ladder import LADDER
from components.specs.mode import ModeSpec
from components.units import MAX_FIGHTERS
from game.client.online.activity import PLAY
from game.client.online.host_form import HostForm
from game.client.online.hosting import host
from game.client.practice.mode_picker import AS_THE_MODE, draw_fixed, draw_mode_picker, modes_on_offer
from game.client.practice.plan import DEFAULT_BOT
from game.client.shell.app import App
from game.client.ui.button import Button
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.content.looks_gatherer import looks_of
from game.content.provenance import mods_used
from game.net.messages import MAX_MAPS
from systems.limits import free_limits
from systems.objectives import objective_of

if TYPE_CHECKING:
    from game.net.hosting import Hosting

_AFTER = {"rotate": "The next map", "stay": "The same map"}
_FILL = [str(count) for count in (0, *range(2, MAX_FIGHTERS + 1, 2))]
_MINUTES = ["", "2", "3", "5", "10", "15", "20", "30"]


class HostScreen(HostForm):
    def __init__(self, app: App) -> None:
        title = f"{app.settings.name}'s game"
        super().__init__(app, title=title, mode="dm", after="rotate", minutes="", fill="4", bots=DEFAULT_BOT)
        self.modes = modes_on_offer(app.content)

    def draw(self, ui: Ui) -> None:
        body, footer = ui.page("Host", "Play with friends, and with bots in the empty seats")
        left, right = body.columns(1, 1, gap=20)
        self._draw_rules(ui, ui.panel(left))
        self._draw_server(ui, ui.panel(right))
        ui.buttons(
            footer,
            Button("Back", self.close),
            Button("Turing test", self._open_turing_test),
            Button("Host", self._host, primary=True),
        )

    def _open_turing_test(self) -> None:
        from game.client.research.turing_test.host import StudyHostScreen  # only now, so that this screen opens quickly

        self._remember()
        self.app.push(StudyHostScreen(self.app))

    def _host(self) -> None:
        self._remember()
        bots = (self.app.content.seat(self.form["bots"]),)
        host(self.app, partial(self._lobby_server, self._rotation(), bots, self._port()), PLAY)

    def _draw_rules(self, ui: Ui, rect: Rect) -> None:
        self.form["mode"], rest = draw_mode_picker(ui, rect, self.form["mode"], self.modes)
        after, rest = rest.cut_bottom(44, 6)
        self.form["map"] = self.picker.draw(ui, rest, self.form["map"], self._mode)
        self._choose(ui, "after", "After a match", after, _AFTER)

    def _draw_server(self, ui: Ui, rect: Rect) -> None:
        rows = rect.rows()
        self._draw_name(ui, rows, "title")
        times = {minutes: f"{minutes} minutes" if minutes else AS_THE_MODE for minutes in _MINUTES}
        if "time_limit" in free_limits(self._mode):
            self._choose(ui, "minutes", "Time", next(rows), times)
        else:
            draw_fixed(ui, next(rows), "Time", AS_THE_MODE)
        fills = {count: f"{self._seats(count)} fighters" if int(count) else "No bots" for count in _FILL}
        self._choose(ui, "fill", "Bots fill up to", next(rows), fills)
        self._choose(ui, "bots", "Bots", next(rows), {tier: tier.capitalize() for tier in LADDER})
        self._draw_reach(ui, rows)

    @property
    def _mode(self) -> ModeSpec:
        return self.modes[self.form["mode"]]

    def _seats(self, wanted: str) -> int:
        return min(int(wanted), objective_of(self._mode).most_players)

    def _rotation(self) -> tuple[Rules, ...]:
        form = self.form
        mode = self.modes[form["mode"]]
        if form["minutes"] and "time_limit" in free_limits(mode):
            mode = mode.model_copy(update={"time_limit": 60.0 * int(form["minutes"])})
        return tuple(self.app.content.rules(name, mode) for name in self._maps())

    def _maps(self) -> list[str]:
        first = self.picker.shown(self.form["map"], self._mode)
        suited = self.picker.options(self._mode)
        others = [name for name in suited if name != first] if self.form["after"] == "rotate" else []
        return [first, *others][:MAX_MAPS]

    def _lobby_server(self, rotation: tuple[Rules, ...], bots: tuple[Seat, ...], port: int) -> "Hosting":
        # Imported in the worker, since it loads the game's compiled code.
        from game.net.lobby import Lobby, LobbySettings

        mods = mods_used(self.app.content, self._maps(), self.form["mode"], [self.form["bots"]])
        looks = looks_of(self.app.content, rotation, bots)
        fighters = self._seats(self.form["fill"])
        lobby = Lobby(LobbySettings(rotation, bots, fighters, record=True, mods=mods, looks=looks))
        return self._hosting(lobby, self.form["title"].strip() or "Go Dash", port)
