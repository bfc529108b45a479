"""A change of the player's name."""

from functools import partial

from game.client.shell.app import App
from game.client.shell.screen import Screen
from game.client.ui.button import Button
from game.coaching.identity import is_known, rename_player


class NamingScreen(Screen):
    """One with a field for the name. Progress is kept by name, so it asks as it closes whether that goes along."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._old_name = app.settings.player_name

    def close(self) -> None:
        super().close()
        old = self._old_name
        new = self.app.settings.player_name
        if is_known(old) and not is_known(new):
            question = f"Level, cups and records are kept by name. Is {new} a new player, or {old} by another name?"
            keep = Button("Keep my progress", partial(rename_player, old, new))
            self.app.ask("A new name", question, Button("New player"), keep)
