"""A screen that can reach the rest of the game."""

from game.client.shell.app import App
from game.client.shell.base_screen import BaseScreen


class Screen(BaseScreen):
    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app

    @property
    def on_top(self) -> bool:
        return self.app.top is self

    def back(self) -> None:
        self.close()

    def close(self) -> None:
        self.app.remove(self)
