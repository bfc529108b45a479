"""The menu over a paused practice match."""

from typing import TYPE_CHECKING

from game.client.menus.settings import SettingsScreen
from game.client.play.hud import cards
from game.client.practice.lineup import LineupScreen
from game.client.shell.keys import Press
from game.client.shell.screen import Screen
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui

if TYPE_CHECKING:
    from game.client.practice.screen import PracticeScreen
    from game.client.shell.app import App

_MORE = (
    (("down",), "Drop through a platform"),
    (("previous_weapon", "next_weapon"), "Change weapon"),
    (("respawn",), "Hold to respawn"),
    (("scores",), "Scoreboard"),
    (("order",), "Order team-mates"),
    (("mind",), "See a bot's mind"),
    (("freeze", "step", "slow"), "Freeze, step, slow"),
)


def draw_controls(ui: Ui, rect: Rect, app: "App") -> None:
    inside = ui.panel(rect, "Controls")
    for column, hints in zip(inside.columns(4, 5, gap=20), (cards.BASICS, _MORE), strict=True):
        for row, hint in zip(column.rows(30, 7), cards.with_keys(app, hints), strict=False):
            cards.draw_hint(ui, hint, row.x, row.cy)


class PauseScreen(Screen):
    overlay = True

    def __init__(self, practice: "PracticeScreen") -> None:
        super().__init__(practice.app)
        self.practice = practice

    def draw(self, ui: Ui) -> None:
        if not self.on_top:
            return
        rules = self.practice.session.rules
        ui.rect(ui.screen, style.SHADE)
        heading, body = ui.stage.centred(1100, 430).cut_top(56, 24)
        ui.label("Paused", heading, style.TITLE, weight="display")
        ui.label(f"{rules.mode.name} · {rules.map.name}", heading.cut_right(760)[0], colour=style.MUTED, align="right")
        menu, controls = body.cut_top(334)[0].cut_left(290, 40)
        rows = menu.rows(56, 13.5)
        if ui.button("Resume", next(rows), primary=True):
            self.close()
        if ui.button("Restart", next(rows)):
            self.practice.restart()
        if ui.button("Bots and teams", next(rows), enabled=self.practice.open_lineup):
            self.app.push(LineupScreen(self.practice))
        if ui.button("Settings", next(rows)):
            self.app.push(SettingsScreen(self.app, overlay=True))
        if ui.button("Leave", next(rows)):
            self.practice.close()
        draw_controls(ui, controls, self.app)

    def on_press(self, press: Press) -> bool:
        resume = press.action == "pause" and not press.on_mouse
        if resume:
            self.close()
        return resume
