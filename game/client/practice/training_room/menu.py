"""Choosing where to train."""

from pathlib import Path

from components.specs.mode import ModeSpec
from game.client.practice.map_picker import MapPicker
from game.client.practice.training_room.plan import ROOM, training_plan
from game.client.practice.training_room.screen import start_training
from game.client.shell.app import App
from game.client.shell.screen import Screen
from game.client.shell.settings import Dummies
from game.client.ui.button import Button
from game.client.ui.toolkit import Ui
from game.content import Content

_COMPANY: dict[Dummies, str] = {"none": "Alone", "still": "Still dummies", "moving": "Moving dummies"}


class _RoomPicker(MapPicker):
    """The room itself, which has no name, and then every map."""

    def __init__(self, content: Content) -> None:
        super().__init__(content)
        self.maps = {"": content.map(ROOM), **self.maps}

    def options(self, mode: ModeSpec | None) -> list[str]:
        return list(self.maps)


class TrainingMenuScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.reload_content()
        self.picker = _RoomPicker(app.content)

    def on_mod_added(self, mod: Path) -> None:
        self.picker = _RoomPicker(self.app.content)

    def draw(self, ui: Ui) -> None:
        settings = self.app.settings
        body, footer = ui.page("Training room", "Every weapon, endless ammunition and no clock, on any map")
        company, rest = ui.panel(body.centred(720, body.h)).cut_bottom(44, 0)
        settings.practice_map = self.picker.draw(ui, rest, settings.practice_map)
        settings.dummies = ui.tabs(company, settings.dummies, list(_COMPANY), _COMPANY.__getitem__)
        ui.buttons(footer, Button("Back", self.close), Button("Start", self._start, primary=True))

    def on_close(self) -> None:
        self.app.save_settings()

    def _start(self) -> None:
        settings = self.app.settings
        map = self.picker.shown(settings.practice_map) or ROOM
        start_training(self.app, training_plan(self.app.content, map, settings.dummies))
