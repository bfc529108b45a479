"""A feature that joins in a practice match."""

from game.client.play.addon import Addon
from game.client.practice.match import PracticeMatch


class PracticeAddon(Addon):
    """`PracticeScreen.make_addons` lists them."""

    def __init__(self, screen: PracticeMatch) -> None:
        self.screen = screen
        self.app = screen.app
        self.session = screen.session
        self.view = screen.view
