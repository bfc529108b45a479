"""What can be painted, with a picture of each."""

import math

from PIL import Image, ImageOps

from components.config import Rules
from components.specs.theme import GroundSpec
from game.client.scene import pictures
from game.client.scene.colours import TEAM_COLOURS
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.style import rgba
from game.client.ui.toolkit import Ui
from game.content import Content
from systems.layout import FLAGS, SPAWNS

_GROUND = {
    "solid": "Solid ground",
    "unhookable": "Unhookable ground",
    "platform": "One-way platform",
    "deadly": "Deadly ground",
    "air": "Air",
}
PAINT_KEYS = tuple("1234567890")
_COLUMNS = 5
_STEP = 46
_GAP = 4
_PIXELS = 92
_ICON_PIXELS = _PIXELS * 2 // 3


class Palette:
    def __init__(self, content: Content, rules: Rules) -> None:
        self.names = dict(_GROUND)
        for meaning in (*SPAWNS, *FLAGS):
            self.names[meaning] = meaning.replace("_", " ").capitalize()
        icons = {}
        for kind in (*rules.pickups, *rules.things):
            self.names.setdefault(kind, rules.thing_kind(kind).name)
            icons[kind] = pictures.thing_icon(content, rules, kind, _PIXELS)
        for meaning, team in SPAWNS.items():
            icons[meaning] = pictures.portrait(content, TEAM_COLOURS[team], team, _PIXELS)
        self._sheet = _sheet([icons.get(meaning) for meaning in self.names])

    def draw(self, ui: Ui, rect: Rect, chosen: str, ground: GroundSpec) -> tuple[str, str]:
        """Gives the meaning that was clicked and the one under the pointer, or "" for none."""
        clicked = ""
        hovered = ""
        height = self._sheet.height // _PIXELS * _STEP
        with ui.scrolling("palette", rect, height - _GAP) as room:
            width = (room.w + _GAP) / _COLUMNS
            first = Rect(room.x, room.y, width - _GAP, _STEP - _GAP)
            tiles = [first.moved(at % _COLUMNS * width, at // _COLUMNS * _STEP) for at in range(len(self.names))]
            for (meaning, name), tile in zip(self.names.items(), tiles, strict=True):
                if ui.tile(name, tile, meaning == chosen):
                    clicked = meaning
                if tile.holds(*ui.pointer) and rect.holds(*ui.pointer):
                    hovered = meaning
                if meaning in _GROUND:
                    _draw_ground(ui, tile.centred(26, 26), meaning, ground)
            ui.image(self._sheet, Rect(room.x - _GAP / 2, room.y - _GAP / 2, room.w + _GAP, height))
            for digit, tile in zip(PAINT_KEYS, tiles, strict=False):
                ui.text(digit, tile.right - 7, tile.bottom - 9, 11, align="centre", outline=True)
        return clicked, hovered


def _sheet(icons: list[Image.Image | None]) -> Image.Image:
    """One picture for the whole grid, since each costs a draw call."""
    sheet = Image.new("RGBA", (_COLUMNS * _PIXELS, math.ceil(len(icons) / _COLUMNS) * _PIXELS))
    for at, icon in enumerate(icons):
        if icon:
            icon = ImageOps.contain(icon, (_ICON_PIXELS, _ICON_PIXELS), Image.Resampling.LANCZOS)
            row, column = divmod(at, _COLUMNS)
            left = (_PIXELS - icon.width) // 2
            top = (_PIXELS - icon.height) // 2
            sheet.paste(icon, (column * _PIXELS + left, row * _PIXELS + top))
    return sheet


def _draw_ground(ui: Ui, rect: Rect, meaning: str, ground: GroundSpec) -> None:
    match meaning:
        case "solid":
            ui.rect(rect, rgba(ground.rock), 5)
            ui.rect(rect.cut_top(9).piece, rgba(ground.top), 4)
        case "unhookable":
            ui.rect(rect, rgba(ground.unhookable), 3)
            ui.rect(rect.inset(5), style.faded(style.INK, 0.4), 2, border=2)
        case "platform":
            ui.rect(rect.centred(rect.w, 7), rgba(ground.platform), 3)
        case "deadly":
            for across in (-7, 7):
                ui.arrow(rect.cx + across, rect.cy, 16, -math.pi / 2, rgba(ground.deadly))
            ui.rect(rect.cut_bottom(7).piece, rgba(ground.deadly), 2)
        case _:
            ui.rect(rect, style.FAINT, 5, border=2)
