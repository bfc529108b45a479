"""A stage's results, under the stars that it has earned."""

import math
from collections.abc import Sequence

from game.circuit.stages import STARS, Star
from game.client.play.match import MatchScreen
from game.client.play.results import ResultsScreen
from game.client.practice.circuit.emblems import draw_star
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui

_STAR_SIDE = 64
_STAR_SECONDS = 0.35  # for each to land, one after another


class StageResultsScreen(ResultsScreen):
    def __init__(self, match: MatchScreen, stars: Sequence[Star]) -> None:
        super().__init__(match)
        self.stars = stars
        self.age = 0.0

    def update(self, dt: float) -> None:
        super().update(dt)
        self.age += dt

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if not self.stars:
            return
        row = Rect(ui.stage.cx - 120, ui.stage.y + 14, 240, _STAR_SIDE + 12)
        ui.rect(row, style.CONTROL, 10, slant=style.SLANT)
        for place, cell in enumerate(row.inset(16, 6).equal_columns(len(STARS))):
            draw_star(ui, cell, earned=False)
            landed = min(1, self.age / _STAR_SECONDS - place)
            if place < len(self.stars) and landed > 0:
                side = _STAR_SIDE * (landed + 0.7 * math.sin(math.pi * landed))
                draw_star(ui, cell.centred(side, side), earned=True)
