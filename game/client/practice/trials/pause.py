"""The menu over a paused trial."""

from collections.abc import Callable
from functools import partial

from game.client.play.match_menu import MatchMenu
from game.client.settings.screen import open_settings_over
from game.client.shell.app import App
from game.client.ui.button import Button
from game.client.ui.toolkit import Ui


class TrialPauseScreen(MatchMenu):
    def __init__(self, app: App, title: str, retry: Button, following: Button, leave: Callable[[], None]) -> None:
        super().__init__(app)
        self._title = title
        self._buttons = (
            Button("Resume", self.close, primary=True),
            retry.after(self.close),
            following,
            Button("Settings", partial(open_settings_over, app)),
            Button("Leave", leave),
        )

    def draw(self, ui: Ui) -> None:
        if self.on_top:
            rows = ui.card(self._title, 400, 424, gap=14).rows(54, 10)
            for button in self._buttons:
                ui.button(button, next(rows))
