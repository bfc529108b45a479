"""A question that is answered with a line of text."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.client.shell.screen import Screen
from game.client.ui import style
from game.client.ui.toolkit import Ui

if TYPE_CHECKING:
    from game.client.shell.app import App


class Prompt(Screen):
    overlay = True

    def __init__(
        self,
        app: "App",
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
        self.memory.focus = "", 0

    def draw(self, ui: Ui) -> None:
        ui.rect(ui.screen, style.SHADE)
        heading, rest = ui.panel(ui.stage.centred(800, 276)).inset(10, 6).cut_top(40, 10)
        note, rest = rest.cut_top(30, 14)
        ui.label(self.title, heading, 32, weight="display")
        ui.label(self.text, note, colour=style.MUTED, weight="plain")
        self.answer = ui.field("", rest.cut_top(style.ROW)[0], self.answer, self.limit, secret=self.secret)
        entered = ui.entered
        empty = not self.answer.strip()
        pressed = ui.buttons(rest.cut_bottom(52)[0], "Cancel", self.verb, disabled=[self.verb] * empty)
        if pressed or (entered and not empty):
            self.close()
            if pressed != "Cancel":
                self.then(self.answer)
