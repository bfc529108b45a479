"""The editor's small windows."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from components.errors import UserError
from components.specs.theme import DEFAULT_THEME
from game.client.shell.app import App
from game.client.shell.screen import Screen
from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.focus import WidgetId
from game.client.ui.rect import Cut, Rect
from game.client.ui.toolkit import Ui
from game.editor.draft import Draft


class Form(Screen):
    overlay = True

    def card(self, ui: Ui, title: str, width: float, height: float) -> Cut:
        """Gives the room for the buttons, and for the body."""
        return ui.card(title, width, height, gap=16).cut_bottom(52, 18)

    def cancel_or(self, ui: Ui, footer: Rect, verb: str, action: Callable[[], object], entered: bool) -> None:
        """Its buttons. Enter in a field presses the second, and the form stays open if that fails."""
        accept = Button(verb, action, primary=True).then(self.close)
        ui.buttons(footer, Button("Cancel", self.close), accept)
        if entered:
            accept.press()


class NameForm(Form):
    def __init__(self, app: App, title: str, name: str, verb: str, then: Callable[[str], object]) -> None:
        super().__init__(app)
        self.title = title
        self.name = name
        self.verb = verb
        self.then = then
        self.memory.focus = WidgetId("Name")

    def draw(self, ui: Ui) -> None:
        footer, body = self.card(ui, self.title, 640, 226)
        self.name = ui.field("Name", body, self.name, limit=40)
        self.cancel_or(ui, footer, self.verb, partial(self.then, self.name), ui.entered)


class DetailsForm(Form):
    """The map's name, theme and size, changed as one step."""

    def __init__(self, app: App, draft: Draft, then: Callable[[Draft], object]) -> None:
        super().__init__(app)
        self.draft = draft
        self.then = then
        self.name = draft.name
        self.description = draft.description
        self.theme = draft.theme or DEFAULT_THEME
        self.width = str(draft.box.width)
        self.height = str(draft.box.height)
        self.anchor = (0.5, 0.0)
        self.symmetrical = False
        self.themes = app.content.all("themes")
        self.memory.focus = WidgetId("Name")

    def draw(self, ui: Ui) -> None:
        footer, body = self.card(ui, "Map details", 900, 496)
        rows = body.rows()
        entered = False
        self.name = ui.field("Name", next(rows), self.name)
        entered |= ui.entered
        self.description = ui.field("Description", next(rows), self.description, limit=300)
        entered |= ui.entered
        self.theme = ui.choice("Theme", next(rows), self.theme, list(self.themes), self._theme_name)
        anchors, sizes = next(rows)._replace(h=2 * style.ROW + style.GAP).cut_right(330, 24)
        self.width = ui.field("Width", sizes.cut_top(style.ROW).piece, self.width, limit=4)
        entered |= ui.entered
        self.height = ui.field("Height", sizes.cut_bottom(style.ROW).piece, self.height, limit=4)
        entered |= ui.entered
        self._draw_anchors(ui, anchors)
        next(rows)
        self.symmetrical = ui.toggle("Make the right half the mirror image of the left", next(rows), self.symmetrical)
        self.cancel_or(ui, footer, "Apply", lambda: self.then(self._changed()), entered)

    def _theme_name(self, theme: str) -> str:
        return self.themes[theme].name if theme in self.themes else theme

    def _draw_anchors(self, ui: Ui, rect: Rect) -> None:
        square, words = rect.cut_left(rect.h, 16)
        ui.paragraph("The part of the map that stays put when its size changes.", words.moved(0, 16), 16, style.MUTED)
        step = (square.w + 4) / 3
        for row, height in enumerate(("Top", "Middle", "Bottom")):
            for column, side in enumerate(("left", "centre", "right")):
                anchor = column / 2, 1 - row / 2
                tile = Rect(square.x + column * step, square.y + row * step, step - 4, step - 4)
                if ui.tile(f"{height} {side}", tile, anchor == self.anchor):
                    self.anchor = anchor

    def _changed(self) -> Draft:
        if not (self.width.strip().isdecimal() and self.height.strip().isdecimal()):
            raise UserError("Write the width and the height as whole numbers of tiles.")
        was = self.draft
        draft = was.resized(int(self.width), int(self.height), self.anchor)
        if self.symmetrical:
            draft = draft.symmetrical()
        # What was not touched stays exactly as the file has it.
        name = was.name
        if self.name != was.name and self.name.strip():
            name = self.name.strip()
        description = was.description
        if self.description != was.description:
            description = self.description.strip()
        theme = was.theme
        if self.theme != (was.theme or DEFAULT_THEME):
            theme = self.theme
        return replace(draft, name=name, description=description, theme=theme)
