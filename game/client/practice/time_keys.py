"""Freezing time, stepping it and slowing it, to study a bot or a move."""

from game.client.play.hud import cards
from game.client.practice.addon import PracticeAddon
from game.client.shell.keys import Press
from game.client.ui.toolkit import Ui

_SLOW = 0.25
_FROZEN_HINTS = ((("freeze",), "Go on"), (("step",), "One tick"))
_SLOW_HINTS = ((("slow",), "Full speed"),)


class TimeKeys(PracticeAddon):
    def on_press(self, press: Press) -> bool:
        session = self.session
        match press.action:
            case "freeze":
                session.speed = 0 if session.speed else 1
            case "slow":
                session.speed = 1 if session.speed == _SLOW else _SLOW
            case "step":
                session.speed = 0
                self.view.step()
            case _:
                return False
        return True

    def draw(self, ui: Ui) -> None:
        speed = self.session.speed
        if speed != 1:
            hints = _SLOW_HINTS if speed else _FROZEN_HINTS
            cards.draw_hints(ui, cards.with_keys(self.app, hints), 150, 14)
