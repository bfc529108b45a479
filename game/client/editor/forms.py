"""The editor's small windows."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from components.errors import UserError
from components.specs.theme import DEFAULT_THEME
from game.client.shell.screen import Screen
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.editor.draft import Draft

if TYPE_CHECKING:
    from game.client.shell.app import App

KEYS = (
    ("Left button", "Paint. With Shift, a straight line"),
    ("Right button", "Erase"),
    ("B  R  F  V", "Brush, rectangle, fill, select"),
    ("1 to 0", "Choose a paint"),
    ("I", "Take the paint at the cursor"),
    ("[  ]", "Brush size"),
    ("M", "Mirror, swapping team colours"),
    ("Ctrl+Z  Ctrl+Y", "Undo, redo"),
    ("Ctrl+S", "Save. With Shift, save a copy"),
    ("F2", "Name, theme and size"),
    ("F5", "Play from the cursor, and come back"),
    ("Wheel  +  -", "Zoom. Home shows it all"),
    ("Middle button", "Pan. Also Space and drag, or WASD"),
    ("Drag  Arrows", "Move the selection"),
    ("Ctrl+X  C  V", "Cut, copy, paste"),
    ("Ctrl+A", "Select all"),
    ("Delete", "Clear the selection"),
    ("H", "Flip it. With Shift, upside down"),
    ("G", "Grid"),
    ("N", "What bots can reach"),
    ("J", "Jump, dash and hook reach"),
    ("F8", "Go to the next problem"),
)


class Form(Screen):
    overlay = True

    def card(self, ui: Ui, title: str, width: float, height: float) -> tuple[Rect, Rect]:
        """Gives the room for the body and for the buttons."""
        ui.rect(ui.screen, style.SHADE)
        heading, rest = ui.panel(ui.stage.centred(width, height)).inset(10, 6).cut_top(40, 16)
        ui.label(title, heading, 32, weight="display")
        footer, body = rest.cut_bottom(52, 18)
        return body, footer


class NameForm(Form):
    def __init__(self, app: "App", title: str, name: str, verb: str, then: Callable[[str], object]) -> None:
        super().__init__(app)
        self.title = title
        self.name = name
        self.verb = verb
        self.then = then
        self.memory.focus = "Name", 0

    def draw(self, ui: Ui) -> None:
        body, footer = self.card(ui, self.title, 640, 226)
        self.name = ui.field("Name", body, self.name, limit=40)
        entered = ui.entered
        pressed = ui.buttons(footer, "Cancel", self.verb, primary=self.verb)
        if entered or pressed == self.verb:
            self.then(self.name)
        if entered or pressed:
            self.close()


class DetailsForm(Form):
    """The map's name, theme and size, changed as one step."""

    def __init__(self, app: "App", draft: Draft, then: Callable[[Draft], object]) -> None:
        super().__init__(app)
        self.draft = draft
        self.then = then
        self.name = draft.name
        self.description = draft.description
        self.theme = draft.theme or DEFAULT_THEME
        self.width, self.height = str(draft.box.width), str(draft.box.height)
        self.anchor = (0.5, 0.0)
        self.symmetrical = False
        self.themes = app.content.all("themes")
        self.memory.focus = "Name", 0

    def draw(self, ui: Ui) -> None:
        body, footer = self.card(ui, "Map details", 900, 496)
        rows = body.rows()
        entered = False
        self.name = ui.field("Name", next(rows), self.name)
        entered |= ui.entered
        self.description = ui.field("Description", next(rows), self.description, limit=300)
        entered |= ui.entered
        self.theme = ui.choice("Theme", next(rows), self.theme, list(self.themes), self._theme_name)
        anchors, sizes = next(rows)._replace(h=2 * style.ROW + style.GAP).cut_right(330, 24)
        self.width = ui.field("Width", sizes.cut_top(style.ROW)[0], self.width, limit=4)
        entered |= ui.entered
        self.height = ui.field("Height", sizes.cut_bottom(style.ROW)[0], self.height, limit=4)
        entered |= ui.entered
        self._draw_anchors(ui, anchors)
        next(rows)
        self.symmetrical = ui.toggle("Make the right half the mirror image of the left", next(rows), self.symmetrical)
        pressed = ui.buttons(footer, "Cancel", "Apply", primary="Apply")
        if entered or pressed == "Apply":
            self.then(self._changed())
        if entered or pressed:
            self.close()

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
        return replace(
            draft.symmetrical() if self.symmetrical else draft,
            name=self.name if self.name == was.name else self.name.strip() or was.name,
            description=self.description if self.description == was.description else self.description.strip(),
            theme=was.theme if self.theme == (was.theme or DEFAULT_THEME) else self.theme,
        )


class KeysForm(Form):
    def draw(self, ui: Ui) -> None:
        body, footer = self.card(ui, "Editor keys", 1060, 524)
        half = len(KEYS) // 2
        for column, entries in zip(body.columns(1, 1, gap=30), (KEYS[:half], KEYS[half:]), strict=True):
            for (keys, does), row in zip(entries, column.rows(28, 3), strict=False):
                left, right = row.cut_left(150)
                ui.label(keys, left, style.SMALL, style.ACCENT)
                ui.label(does, right, style.SMALL, weight="plain")
        if ui.buttons(footer.cut_right(170)[0], "OK", primary="OK"):
            self.close()
