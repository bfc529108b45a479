"""A message or a question, over whatever was on screen."""

from collections.abc import Callable, Sequence

from game.client.shell.base_screen import BaseScreen
from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.canvas import LINE_HEIGHT
from game.client.ui.lines import wrapped
from game.client.ui.toolkit import Ui

_TEXT_WIDTH = 660
_MOST_TEXT = 400


class Dialog(BaseScreen):
    """Each answer closes it and then acts. The last is the default, and Escape chooses none."""

    overlay = True

    def __init__(self, title: str, text: str, answers: Sequence[Button], remove: Callable[[BaseScreen], None]) -> None:
        super().__init__()
        self.title = title
        self.text = text
        self._remove = remove
        *others, default = answers or [Button("OK")]
        self._answers = [answer.after(self.back) for answer in (*others, default._replace(primary=True))]

    def draw(self, ui: Ui) -> None:
        height = len(wrapped(self.text, style.BODY, "plain", _TEXT_WIDTH)) * style.BODY * LINE_HEIGHT
        inside = ui.card(self.title, _TEXT_WIDTH + 80, min(height, _MOST_TEXT) + 190, gap=18)
        footer, body = inside.cut_bottom(52, 26)
        with ui.scrolling("text", body, height) as content:
            ui.paragraph(self.text, content._replace(w=_TEXT_WIDTH), colour=style.MUTED)
        if len(self._answers) == 1:
            footer = footer.cut_right(170).piece
        ui.buttons(footer, *self._answers)

    def back(self) -> None:
        self._remove(self)
