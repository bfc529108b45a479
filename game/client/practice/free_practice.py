"""Choosing where to practise with no clock."""

from pathlib import Path

from game.client.practice.map_picker import MapPicker
from game.client.practice.plan import free_plan
from game.client.practice.screen import start_practice
from game.client.shell.app import App
from game.client.shell.screen import Screen
from game.client.shell.settings import Dummies
from game.client.ui.button import Button
from game.client.ui.toolkit import Ui

_COMPANY: dict[Dummies, str] = {"none": "Alone", "still": "Still dummies", "moving": "Moving dummies"}


class FreePracticeScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.reload_content()
        self.picker = MapPicker(app.content)

    def on_mod_added(self, mod: Path) -> None:
        self.picker = MapPicker(self.app.content)

    def draw(self, ui: Ui) -> None:
        settings = self.app.settings
        body, footer = ui.page("Free practice", f"No clock. {self.app.key_for('restart')} starts again at once.")
        company, rest = ui.panel(body.centred(720, body.h)).cut_bottom(44, 0)
        settings.practice_map = self.picker.draw(ui, rest, settings.practice_map)
        settings.dummies = ui.tabs(company, settings.dummies, list(_COMPANY), _COMPANY.__getitem__)
        ui.buttons(footer, Button("Back", self.close), Button("Start", self._start, primary=True))

    def on_close(self) -> None:
        self.app.save_settings()

    def _start(self) -> None:
        settings = self.app.settings
        map = self.picker.shown(settings.practice_map)
        start_practice(self.app, free_plan(self.app.content, map, settings.dummies))
