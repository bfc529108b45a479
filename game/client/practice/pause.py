"""The menu over a paused practice match."""

from collections.abc import Sequence
from functools import partial

from game.client.play.hud import cards
from game.client.play.match_menu import MatchMenu
from game.client.practice.lineup import LineupScreen
from game.client.practice.match import PracticeMatch
from game.client.settings.screen import open_settings_over
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui

_MORE = (
    (("down",), "Drop through a platform"),
    (("previous_weapon", "next_weapon"), "Change weapon"),
    (("respawn",), "Hold to respawn"),
    (("scores",), "Scoreboard"),
    (("order",), "Order team-mates"),
    (("mind",), "See a bot's mind"),
    (("freeze", "step", "slow"), "Freeze, step, slow"),
)


def draw_controls(ui: Ui, rect: Rect, app: App, more: Sequence[cards.Hint]) -> None:
    inside = ui.panel(rect, "Controls")
    for column, hints in zip(inside.columns(4, 5, gap=20), (cards.BASICS, more), strict=True):
        for row, hint in zip(column.rows(30, 7), cards.with_keys(app, hints), strict=False):
            cards.draw_hint(ui, hint, row.x, row.cy)


class PauseScreen(MatchMenu):
    def __init__(self, practice: PracticeMatch, more_keys: Sequence[cards.Hint] = _MORE) -> None:
        super().__init__(practice.app)
        self.practice = practice
        self._more_keys = more_keys

    def draw(self, ui: Ui) -> None:
        if not self.on_top:
            return
        rules = self.practice.session.rules
        ui.rect(ui.screen, style.SHADE)
        heading, body = ui.stage.centred(1100, 430).cut_top(56, 24)
        ui.label("Paused", heading, style.TITLE, weight="display")
        names = dict.fromkeys((rules.mode.name, rules.map.name))  # a drill's map has the drill's name
        ui.label(" · ".join(names), heading.cut_right(760).piece, colour=style.MUTED, align="right")
        menu, controls = body.cut_top(334).piece.cut_left(290, 40)
        rows = menu.rows(56, 13.5)
        ui.button(Button("Resume", self.close, primary=True), next(rows))
        ui.button(Button("Restart", self.practice.restart), next(rows))
        ui.button(Button("Bots and teams", self._open_lineup, enabled=self.practice.open_lineup), next(rows))
        ui.button(Button("Settings", partial(open_settings_over, self.app)), next(rows))
        ui.button(Button("Leave", self.practice.close), next(rows))
        draw_controls(ui, controls, self.app, self._more_keys)

    def _open_lineup(self) -> None:
        self.app.push(LineupScreen(self.practice))
