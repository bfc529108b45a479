"""The menu over a paused match, drill or trial."""

from collections.abc import Sequence
from functools import partial

from game.client.play.hud import cards
from game.client.play.match import MatchScreen
from game.client.play.match_menu import MatchMenu
from game.client.settings.screen import open_settings_over
from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui

RETRY: cards.Hint = ("restart",), "Retry"
DROP: cards.Hint = ("down",), "Drop through a platform"
RESPAWN: cards.Hint = ("respawn",), "Hold to respawn"
_BUTTON_GAP = 13.5


class PauseScreen(MatchMenu):
    """It lists the basic keys and `more_keys`. Starting afresh is called Retry where a key does that."""

    def __init__(self, match: MatchScreen, more_keys: Sequence[cards.Hint], *more_buttons: Button) -> None:
        super().__init__(match.app)
        self._rules = match.session.rules
        self._more_keys = more_keys
        self._buttons = (
            Button("Resume", self.close, primary=True),
            Button("Retry" if RETRY in more_keys else "Restart", match.restart).after(self.close),
            *more_buttons,
            Button("Settings", partial(open_settings_over, self.app)),
            Button("Leave", match.close),
        )

    def draw(self, ui: Ui) -> None:
        if not self.on_top:
            return
        ui.rect(ui.screen, style.SHADE)
        heading, body = ui.stage.centred(1100, 430).cut_top(56, 24)
        ui.label("Paused", heading, style.TITLE, weight="display")
        names = dict.fromkeys((self._rules.mode.name, self._rules.map.name))  # a drill's map has the drill's name
        ui.label(" · ".join(names), heading.cut_right(760).piece, colour=style.MUTED, align="right")
        menu, controls = body.cut_top(334).piece.cut_left(290, 40)
        height = (menu.h + _BUTTON_GAP) / len(self._buttons) - _BUTTON_GAP
        for button, row in zip(self._buttons, menu.rows(height, _BUTTON_GAP), strict=False):
            ui.button(button, row)
        self._draw_controls(ui, ui.panel(controls, "Controls"))

    def _draw_controls(self, ui: Ui, rect: Rect) -> None:
        for column, hints in zip(rect.columns(4, 5, gap=20), (cards.BASICS, self._more_keys), strict=True):
            for row, hint in zip(column.rows(30, 7), cards.with_keys(self.app, hints), strict=False):
                cards.draw_hint(ui, hint, row.x, row.cy)
