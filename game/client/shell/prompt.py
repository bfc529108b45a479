"""A question that is answered with a line of text."""

from collections.abc import Callable

from game.client.shell.app import App
from game.client.shell.screen import Screen
from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.focus import WidgetId
from game.client.ui.toolkit import Ui


class Prompt(Screen):
    overlay = True

    def __init__(
        self,
        app: App,
        title: str,
        text: str,
        verb: str,
        then: Callable[[str], object],
        limit: int = 100,
        secret: bool = False,
    ) -> None:
        super().__init__(app)
        self.title = title
        self.text = text
        self.verb = verb
        self.then = then
        self.limit = limit
        self.secret = secret
        self.answer = ""
        self.memory.focus = WidgetId("")  # the field, which has no label

    def draw(self, ui: Ui) -> None:
        note, rest = ui.card(self.title, 800, 276, gap=10).cut_top(30, 14)
        ui.label(self.text, note, colour=style.MUTED, weight="plain")
        self.answer = ui.field("", rest.cut_top(style.ROW).piece, self.answer, self.limit, secret=self.secret)
        accept = Button(self.verb, self._accept, enabled=bool(self.answer.strip()))
        ui.buttons(rest.cut_bottom(52).piece, Button("Cancel", self.close), accept)
        if ui.entered:
            accept.press()

    def _accept(self) -> None:
        self.close()
        self.then(self.answer)
