"""The moment at which a cup is won."""

import math
from random import Random

from components.colours import FIGHTER_COLOURS
from components.specs.cup import CupSpec
from game.client.practice.bot_cards import BotCards
from game.client.practice.circuit.emblems import trophy
from game.client.shell.app import App
from game.client.shell.screen import Screen
from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui

_CONFETTI = 90
_RISE_SECONDS = 0.5


class PrizeScreen(Screen):
    def __init__(self, app: App, cup: CupSpec, opened: list[str], cards: BotCards) -> None:
        super().__init__(app)
        self.cup = cup
        self.opened = opened
        self.cards = cards
        self.age = 0.0
        app.audio.play("win")

    def update(self, dt: float) -> None:
        self.age += dt

    def draw(self, ui: Ui) -> None:
        ui.rect(ui.screen, style.SHADE)
        self._draw_confetti(ui)
        inside = ui.panel(ui.stage.centred(720, 520)).inset(10, 6)
        heading, rest = inside.cut_top(56, 0)
        footer, rest = rest.cut_bottom(52, 18)
        news, show = rest.cut_bottom(56, 14)
        ui.label(f"You won the {self.cup.name}!", heading, style.TITLE, align="centre", weight="display")
        self._draw_winner(ui, show)
        ui.paragraph(self._news(), news, style.BODY, style.MUTED, "centre")
        onward = Button("Continue", self.close, primary=not self.cup.prize)
        wear = [Button("Wear it", self._wear, primary=True)] if self.cup.prize else []
        ui.buttons(footer, onward, *wear)

    def _news(self) -> str:
        prize = "The new crest is yours to keep. " if self.cup.prize else ""
        if self.opened:
            return f"{prize}Now open: {', '.join(self.opened)}."
        return f"{prize}That is the end of this road, unless you have left stars behind."

    def _wear(self) -> None:
        self.app.settings.crest = self.cup.prize or ""
        self.app.save_settings()
        self.close()

    def _draw_winner(self, ui: Ui, rect: Rect) -> None:
        settings = self.app.settings
        side = 250 * (1 - (1 - min(1, self.age / _RISE_SECONDS)) ** 3)
        hop = 22 * abs(math.sin(self.age * 4))
        ui.image(
            trophy(), Rect(rect.cx + 115 - side / 2, rect.bottom - side, side, side), 0, style.rgba(self.cup.colour)
        )
        winner = Rect(rect.cx - 230, rect.bottom - 226 - hop, 216, 216)
        self.cards.draw_fighter(ui, winner, settings.colour, self.cup.prize or settings.crest)

    def _draw_confetti(self, ui: Ui) -> None:
        dice = Random(0)
        for _ in range(_CONFETTI):
            phase = dice.uniform(0, math.tau)
            x = dice.uniform(0, ui.screen.w) + 20 * math.sin(self.age * 2 + phase)
            y = (dice.uniform(0, ui.screen.h) + self.age * dice.uniform(90, 220)) % (ui.screen.h + 20) - 10
            turn = self.age * 5 + phase
            colour = style.rgba(dice.choice(FIGHTER_COLOURS))
            ui.line(x, y, x + 9 * math.cos(turn), y + 9 * math.sin(turn), colour, 6)
