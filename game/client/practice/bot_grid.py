"""Choosing a bot by its face."""

import math
from collections.abc import Callable

from components.specs.lines import OTHER
from game.client.practice.bot_cards import BotCards, draw_strength, strength_words
from game.client.shell.app import App
from game.client.shell.screen import Screen
from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.coaching.levels import RUNGS

_ACROSS = 7
_CARD_HEIGHT = 153
_GAP = 8


class BotGridScreen(Screen):
    def __init__(self, app: App, cards: BotCards, present: str, pick: Callable[[str], object]) -> None:
        super().__init__(app)
        self.overlay = bool(app.top and app.top.overlay)  # a paused match stays behind it
        self.cards = cards
        self.bots = cards.weakest_first()
        self.present = present
        self.shown = present if present in self.bots else self.bots[0]
        self.pick = pick

    def draw(self, ui: Ui) -> None:
        body, footer = ui.page("Choose a bot", "The weakest first")
        details, grid = body.cut_right(290, 16)
        picked = self._draw_grid(ui, ui.panel(grid))
        self._draw_details(ui, ui.panel(details))
        ui.buttons(footer, Button("Back", self.close))
        if picked:
            self.close()
            self.pick(picked)

    def _draw_grid(self, ui: Ui, rect: Rect) -> str:
        picked = ""
        height = math.ceil(len(self.bots) / _ACROSS) * (_CARD_HEIGHT + _GAP) - _GAP
        with ui.scrolling("Bots", rect, height) as content:
            for bot, cell in zip(self.bots, content.grid(_ACROSS, _CARD_HEIGHT, _GAP, _GAP), strict=False):
                touch = ui.touch(f"Bot {bot}", cell, first=bot == self.shown)
                if touch.focused:
                    self.shown = bot
                if cell.bottom > rect.y and cell.y < rect.bottom:
                    self._draw_card(ui, cell, bot, touch.focused)
                if ui.activated(touch):
                    picked = bot
        return picked

    def _draw_card(self, ui: Ui, rect: Rect, bot: str, focused: bool) -> None:
        ui.plate(rect, focused)
        if bot == self.present:
            ui.rect(rect, style.ACCENT, 8, border=3)
        hop = 5 * ui.eased((bot, "hop"), focused)
        self.cards.draw_face(ui, Rect(rect.cx - 46, rect.y + 10 - hop, 92, 92), bot)
        ui.text(self.cards.specs[bot].name, rect.cx, rect.bottom - 37, 14, align="centre", width=rect.w - 6)
        draw_strength(ui, Rect(rect.x + 14, rect.bottom - 21, rect.w - 28, 9), self.cards.strength(bot))

    def _draw_details(self, ui: Ui, rect: Rect) -> None:
        spec = self.cards.specs[self.shown]
        strength = self.cards.strength(self.shown)
        face, rest = rect.cut_top(160, 8)
        name, rest = rest.cut_top(34, 8)
        pips, rest = rest.cut_top(12, 6)
        words, rest = rest.cut_top(22, 12)
        line, about = rest.cut_bottom(66)
        self.cards.draw_face(ui, face.centred(160, 160), self.shown)
        ui.label(spec.name, name, style.LARGE, align="centre", weight="display")
        draw_strength(ui, pips.inset(30, 0), strength)
        is_tier = self.shown in RUNGS
        ui.label(f"Strength {strength}" if is_tier else strength_words(strength), words, 14, style.MUTED, "centre")
        ui.paragraph(spec.description, about, style.SMALL, align="centre")
        if spec.lines.start:
            said = spec.lines.start[0].replace(OTHER, self.app.settings.player_name)
            ui.paragraph(f"“{said}”", line, style.SMALL, style.ACCENT, "centre", "display")
