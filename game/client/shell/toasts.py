"""Short notices that fade by themselves."""

from game.client.ui import style
from game.client.ui.glyphs import measure
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui

_SECONDS = 4.0
_MOST = 3


class Toasts:
    def __init__(self) -> None:
        self._left: dict[tuple[str, bool], float] = {}

    def add(self, text: str, bad: bool) -> None:
        self._left[text, bad] = _SECONDS + len(text) / 30

    def draw(self, ui: Ui) -> None:
        if not self._left:
            return
        self._left = {toast: left - ui.dt for toast, left in list(self._left.items())[-_MOST:] if left > ui.dt}
        for index, ((text, bad), left) in enumerate(reversed(self._left.items())):
            width = min(measure(text, 18) + 44, ui.screen.w - 80)
            rect = Rect(ui.screen.cx - width / 2, ui.screen.bottom - 140 - 46 * index, width, 38)
            ui.rect(rect, style.faded(style.BAD if bad else style.TEXT, left * 4), 7, slant=style.SLANT)
            ui.label(text, rect.inset(20, 0), 18, style.faded(style.INK, left * 4), "centre")
