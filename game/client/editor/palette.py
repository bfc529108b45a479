"""What can be painted, on a few pages."""

import math
from collections.abc import Mapping

from components.config import Rules
from components.specs.theme import GroundSpec
from components.specs.tile import TileSpec
from components.tiles import kinds_with
from game.client.editor.paint_icons import PaintIcons
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.content import Content
from game.editor.paints import BASIC_PAINTS, PaintGroup, decoration_groups, item_groups, tile_groups

PAINT_KEYS = dict(zip("1234567890", BASIC_PAINTS, strict=True))
_KEY_OF = {meaning: key for key, meaning in PAINT_KEYS.items()}
_COLUMNS = 5
_STEP = 44
_GAP = 4
_TITLE = 18


class Palette:
    def __init__(self, content: Content, rules: Rules, tile_kinds: Mapping[str, TileSpec]) -> None:
        self.pages = {
            "Tiles": tile_groups(tile_kinds),
            "Items": item_groups(rules),
            "Decor": decoration_groups(content.all("decorations")),
        }
        groups = [group for page in self.pages.values() for group in page]
        self.names = {meaning: name for group in groups for meaning, name in group.names.items()}
        self._icons = PaintIcons(content, rules, {kind.name: kind for kind in kinds_with(tile_kinds)})

    def page_of(self, meaning: str) -> str | None:
        holding = (page for page, groups in self.pages.items() if any(meaning in group.names for group in groups))
        return next(holding, None)

    def draw(self, ui: Ui, rect: Rect, page: str, chosen: str, ground: GroundSpec) -> tuple[str, str]:
        """Gives the meaning that was clicked and the one under the pointer, or "" for none."""
        clicked = ""
        hovered = ""
        groups = self.pages[page]
        with ui.scrolling(page, rect, sum(map(_height_of, groups)) - _GAP) as room:
            for group in groups:
                own, room = room.cut_top(_height_of(group), 0)
                title, grid = own.cut_top(_TITLE, 0)
                ui.label(group.title, title, 12, style.MUTED)
                tiles = grid.grid(_COLUMNS, _STEP - _GAP, _GAP, _GAP)
                for (meaning, name), tile in zip(group.names.items(), tiles, strict=False):
                    if ui.tile(name, tile, meaning == chosen):
                        clicked = meaning
                    if tile.holds(*ui.pointer) and rect.holds(*ui.pointer):
                        hovered = meaning
                    if tile.bottom > rect.y and tile.y < rect.bottom:
                        self._draw_face(ui, tile, meaning, ground)
        return clicked, hovered

    def _draw_face(self, ui: Ui, tile: Rect, meaning: str, ground: GroundSpec) -> None:
        self._icons.draw(ui, tile, meaning, ground)
        if meaning in _KEY_OF:
            ui.text(_KEY_OF[meaning], tile.right - 7, tile.bottom - 9, 11, align="centre", outline=True)


def _height_of(group: PaintGroup) -> float:
    return _TITLE + math.ceil(len(group.names) / _COLUMNS) * _STEP
