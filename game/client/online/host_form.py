"""What every screen that sets up a server asks, and remembers."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from components.errors import UserError
from game.client.practice.map_picker import MapPicker
from game.client.shell.app import App
from game.client.shell.screen import Screen
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.net.messages import MAX_PASSWORD, MAX_TITLE
from game.net.sockets import DEFAULT_PORT, EVERYWHERE, LAST_PORT, LOOPBACK

if TYPE_CHECKING:
    from game.net.director import Director
    from game.net.hosting import Hosting

_REACH = {EVERYWHERE: "The network", LOOPBACK: "This computer"}
_ADVICE = (
    "Friends on your network find the server under Join. Over the internet, forward its UDP port to this computer."
)


class HostForm(Screen):
    """`form` holds the answers, which are saved with the settings. The password is not."""

    def __init__(self, app: App, **defaults: str) -> None:
        super().__init__(app)
        self.picker = MapPicker(app.content)
        self.password = ""
        app.save_settings()  # which brings in what another open copy has chosen
        defaults |= {"map": "", "reach": EVERYWHERE, "port": str(DEFAULT_PORT)}
        self.form = {key: app.settings.remembered.get(f"host.{key}", default) for key, default in defaults.items()}
        self._as_remembered = dict(self.form)

    def on_mod_added(self, mod: Path) -> None:
        self.picker = MapPicker(self.app.content)

    def on_close(self) -> None:
        self._remember()

    def _remember(self) -> None:
        """Only what the player changed, so that a default never undoes a choice made in another copy."""
        for key, value in self.form.items():
            if value != self._as_remembered[key]:
                self.app.settings.remembered[f"host.{key}"] = value
        self._as_remembered = dict(self.form)
        self.app.save_settings()

    def _choose(self, ui: Ui, key: str, label: str, rect: Rect, captions: dict[str, str]) -> None:
        known = self.form[key] if self.form[key] in captions else next(iter(captions))
        self.form[key] = ui.choice(label, rect, known, list(captions), captions.__getitem__, name=label or key.title())

    def _draw_name(self, ui: Ui, rows: Iterator[Rect], key: str) -> None:
        self.form[key] = ui.field("Name", next(rows), self.form[key], MAX_TITLE)
        self.password = ui.field("Password", next(rows), self.password, MAX_PASSWORD, "None", secret=True)

    def _draw_reach(self, ui: Ui, rows: Iterator[Rect]) -> None:
        self._choose(ui, "reach", "Open to", next(rows), _REACH)
        self.form["port"] = ui.field("Port", next(rows), self.form["port"], 5, str(DEFAULT_PORT))
        ui.paragraph(_ADVICE, next(rows).moved(0, 12)._replace(h=70), style.SMALL, style.MUTED)

    def _port(self) -> int:
        text = self.form["port"].strip() or str(DEFAULT_PORT)
        if not text.isdecimal() or int(text) > LAST_PORT:
            raise UserError(f"The port must be a number up to {LAST_PORT}, such as {DEFAULT_PORT}.")
        return int(text)

    def _hosting(self, director: "Director", title: str, port: int) -> "Hosting":
        """For the worker, since these imports load the game's compiled code."""
        from game.net.admission import EntryRules
        from game.net.hosting import Hosting

        return Hosting(director, EntryRules(title, self.password.strip()), self.form["reach"], port)
