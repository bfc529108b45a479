"""A message or a question, over whatever was on screen."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from game.client.shell.screen import Screen
from game.client.ui import style
from game.client.ui.canvas import LINE_HEIGHT
from game.client.ui.glyphs import wrapped
from game.client.ui.toolkit import Ui

if TYPE_CHECKING:
    from game.client.shell.app import App

Answers = Mapping[str, Callable[[], object] | None]

_TEXT_WIDTH = 660
_MOST_TEXT = 400


class Dialog(Screen):
    """Each answer closes it and then does what it is paired with. The last is the default; Escape does nothing."""

    overlay = True

    def __init__(self, app: "App", title: str, text: str, answers: Answers | None = None) -> None:
        super().__init__(app)
        self.title = title
        self.text = text
        self.answers = answers or {"OK": None}

    def draw(self, ui: Ui) -> None:
        height = len(wrapped(self.text, style.BODY, "plain", _TEXT_WIDTH)) * style.BODY * LINE_HEIGHT
        ui.rect(ui.screen, style.SHADE)
        inside = ui.panel(ui.stage.centred(_TEXT_WIDTH + 80, min(height, _MOST_TEXT) + 190)).inset(10, 6)
        heading, rest = inside.cut_top(40, 18)
        footer, body = rest.cut_bottom(52, 26)
        ui.label(self.title, heading, 32, weight="display")
        with ui.scrolling("text", body, height) as content:
            ui.paragraph(self.text, content._replace(w=_TEXT_WIDTH), colour=style.MUTED)
        labels = list(self.answers)
        if len(labels) == 1:
            footer = footer.cut_right(170)[0]
        if pressed := ui.buttons(footer, *labels, primary=labels[-1]):
            self.close()
            if action := self.answers[pressed]:
                action()
