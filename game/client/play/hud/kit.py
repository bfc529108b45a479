"""The parts of the HUD that are made for one set of rules. They need no window, so a worker can make them."""

from components.config import Rules
from components.layout import Layout
from game.client.play.hud.landmarks import Landmarks
from game.client.play.hud.look import Icons
from game.client.play.hud.minimap import Minimap
from game.client.play.hud.status import StatusPanel
from game.client.scene.themes import theme_of
from game.content import Content


class HudKit:
    def __init__(self, content: Content, rules: Rules, layout: Layout) -> None:
        self.icons = Icons(content, rules)
        self.theme = theme_of(content, rules.map)
        self.minimap = Minimap(layout)
        self.status = StatusPanel(rules)
        self.landmarks = Landmarks(rules)
