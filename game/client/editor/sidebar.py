"""The panel of tools, paints and views."""

from enum import Enum

from components.config import Rules
from components.specs.theme import GroundSpec
from components.units import MAX_FIGHTERS
from game.client.editor.palette import Palette
from game.client.practice.plan import DEFAULT_BOT
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.style import ACCENT, MUTED, TEXT
from game.client.ui.toolkit import Ui
from game.content import Content
from game.editor.workbench import MAX_BRUSH, Tool, Workbench

TOOL_KEYS: dict[str, Tool] = {"B": "brush", "R": "rectangle", "F": "fill", "V": "select"}


class Overlay(Enum):
    """What can be shown over the map."""

    GRID = "Grid"
    BOT_REACH = "Bots' reach"
    MOVE_REACH = "Jump and hook"


VIEW_KEYS = {"G": Overlay.GRID, "N": Overlay.BOT_REACH, "J": Overlay.MOVE_REACH}
_ROW = 32
_GAP = 5


class Sidebar:
    def __init__(self, content: Content, figures: Rules, bench: Workbench) -> None:
        self.content = content
        self.bench = bench
        self.palette = Palette(content, figures)
        self.shown = {Overlay.GRID}
        self.bot = DEFAULT_BOT
        self.bots = 3
        self._bot_names = list(content.library.sources("bots"))

    def toggle(self, overlay: Overlay) -> None:
        self.shown ^= {overlay}

    def draw(self, ui: Ui, rect: Rect, ground: GroundSpec) -> None:
        ui.rect(rect, style.PANEL)
        trial, rest = rect.inset(12, 8).cut_bottom(22 + 2 * (_ROW + _GAP), 6)
        views, rest = rest.cut_bottom(22 + len(VIEW_KEYS) * (_ROW + _GAP), 6)
        tools, paints = rest.cut_top(22 + 46 + 2 * (_ROW + _GAP), 6)
        self._draw_tools(ui, tools)
        self._draw_paints(ui, paints, ground)
        self._draw_overlay_switches(ui, views)
        self._draw_opponents(ui, trial)

    def _draw_paints(self, ui: Ui, rect: Rect, ground: GroundSpec) -> None:
        bench = self.bench
        heading, paints = rect.cut_top(22, 0)
        clicked, hovered = self.palette.draw(ui, paints, bench.meaning, ground)
        _heading(ui, heading, "Paint", self.palette.names.get(hovered or bench.meaning, bench.meaning))
        if clicked:
            bench.choose_meaning(clicked)

    def _draw_overlay_switches(self, ui: Ui, rect: Rect) -> None:
        rows = _heading(ui, rect, "Show").rows(_ROW, _GAP)
        for key, overlay in VIEW_KEYS.items():
            is_on = overlay in self.shown
            if _toggle(ui, next(rows), overlay.value, key, is_on) != is_on:
                self.toggle(overlay)

    def _draw_opponents(self, ui: Ui, rect: Rect) -> None:
        rows = _heading(ui, rect, "Play against").rows(_ROW, _GAP)
        self.bots = ui.choice("Bots", next(rows), self.bots, range(MAX_FIGHTERS))
        self.bot = ui.choice("", next(rows), self.bot, self._bot_names, str.capitalize, name="Bot")

    def _draw_tools(self, ui: Ui, rect: Rect) -> None:
        bench = self.bench
        named = self.bench.tool
        row, rest = rect.cut_top(22, 0).rest.cut_top(42, 4)
        for (key, tool), tile in zip(TOOL_KEYS.items(), row.columns(1, 1, 1, 1, gap=4), strict=True):
            if ui.tile(tool.capitalize(), tile, tool == bench.tool):
                bench.choose(tool)
            if tile.holds(*ui.pointer):
                named = tool
            _draw_icon(ui, tile.centred(22, 20).moved(-3, 0), tool)
            ui.text(key, tile.right - 9, tile.bottom - 10, 11, align="centre", outline=True)
        _heading(ui, rect, "Tool", named.capitalize())
        rows = rest.rows(_ROW, _GAP)
        bench.size = ui.choice("Size", next(rows), bench.size, range(1, MAX_BRUSH + 1))
        bench.mirrored = _toggle(ui, next(rows), "Mirror", "M", bench.mirrored)


def _heading(ui: Ui, rect: Rect, title: str, note: str = "") -> Rect:
    line, rest = rect.cut_top(18, 4)
    taken = ui.label(title.upper(), line, 14, ACCENT, weight="display")
    ui.label(note, line.cut_left(taken).rest, 14, MUTED, "right")
    return rest


def _toggle(ui: Ui, rect: Rect, label: str, key: str, value: bool) -> bool:
    value = ui.toggle(label, rect, value)
    ui.text(key, rect.right - 8, rect.bottom - 9, 11, align="centre", outline=True)
    return value


def _draw_icon(ui: Ui, rect: Rect, tool: Tool) -> None:
    match tool:
        case "brush":
            ui.line(rect.right - 2, rect.y + 1, rect.cx - 1, rect.cy + 1, TEXT, 4)
            ui.circle(rect.x + 6, rect.bottom - 5, 5, ACCENT)
        case "rectangle":
            ui.rect(rect.inset(0, 2), TEXT, 2)
        case "fill":
            ui.rect(rect.cut_bottom(12).piece, style.COOL, 3)
            ui.rect(rect, TEXT, 3, border=2)
        case "select":
            for x, dx in ((rect.x, 6), (rect.right, -6)):
                for y, dy in ((rect.y + 1, 5), (rect.bottom - 1, -5)):
                    ui.lines([(x + dx, y), (x, y), (x, y + dy)], TEXT)
