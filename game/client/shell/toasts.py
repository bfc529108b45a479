"""Short notices that fade by themselves."""

from typing import NamedTuple

from game.client.ui import style
from game.client.ui.lines import measure
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui

_SECONDS = 4.0
_LETTERS_A_SECOND = 30  # a longer notice stays longer
_FADE_SECONDS = 0.25
_MOST = 3


class _Toast(NamedTuple):
    text: str
    bad: bool


class Toasts:
    def __init__(self) -> None:
        self._seconds_left: dict[_Toast, float] = {}

    def add(self, text: str, bad: bool) -> None:
        self._seconds_left[_Toast(text, bad)] = _SECONDS + len(text) / _LETTERS_A_SECOND

    def draw(self, ui: Ui) -> None:
        if not self._seconds_left:
            return
        latest = list(self._seconds_left.items())[-_MOST:]
        self._seconds_left = {toast: left - ui.dt for toast, left in latest if left > ui.dt}
        for index, toast in enumerate(reversed(self._seconds_left)):
            fade = self._seconds_left[toast] / _FADE_SECONDS
            width = min(measure(toast.text, 18) + 44, ui.screen.w - 80)
            rect = Rect(ui.screen.cx - width / 2, ui.screen.bottom - 140 - 46 * index, width, 38)
            ui.rect(rect, style.faded(style.BAD if toast.bad else style.TEXT, fade), 7, slant=style.SLANT)
            ui.label(toast.text, rect.inset(20, 0), 18, style.faded(style.INK, fade), "centre")
