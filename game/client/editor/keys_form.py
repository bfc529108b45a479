"""The list of the editor's keys."""

from game.client.editor.forms import Form
from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.toolkit import Ui

KEYS = (
    ("Left button", "Paint. With Shift, a straight line"),
    ("Right button", "Erase"),
    ("B  R  F  V", "Brush, rectangle, fill, select"),
    ("Z", "Zones: drag to draw, move or resize"),
    ("1 to 0", "Choose a paint"),
    ("I", "Take the paint at the cursor"),
    ("[  ]", "Brush size, or a zone box's order"),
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
    ("Delete", "Clear the selection, or the zone box"),
    ("H", "Flip it. With Shift, upside down"),
    ("G", "Grid"),
    ("N", "What bots can reach"),
    ("J", "Jump, dash and hook reach"),
    ("F8", "Go to the next problem"),
)


class KeysForm(Form):
    def draw(self, ui: Ui) -> None:
        footer, body = self.card(ui, "Editor keys", 1060, 555)
        half = (len(KEYS) + 1) // 2
        for column, entries in zip(body.columns(1, 1, gap=30), (KEYS[:half], KEYS[half:]), strict=True):
            for (keys, does), row in zip(entries, column.rows(28, 3), strict=False):
                left, right = row.cut_left(150)
                ui.label(keys, left, style.SMALL, style.ACCENT)
                ui.label(does, right, style.SMALL, weight="plain")
        ui.buttons(footer.cut_right(170).piece, Button("OK", self.close, primary=True))
