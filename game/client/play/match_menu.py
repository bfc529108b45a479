"""What the menus over a match have in common."""

from game.client.shell.keys import Press
from game.client.shell.screen import Screen


class MatchMenu(Screen):
    """The pause key closes it, as it opened it."""

    overlay = True

    def on_press(self, press: Press) -> bool:
        resume = press.action == "pause" and not press.on_mouse
        if resume:
            self.close()
        return resume
