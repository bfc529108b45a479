"""The panel of tools, paints and views."""

from enum import Enum

from components.config import Rules
from components.specs.theme import GroundSpec
from components.units import MAX_FIGHTERS
from game.client.editor.palette import Palette
from game.client.editor.zone_page import draw_zone_page
from game.client.practice.plan import DEFAULT_BOT
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.style import ACCENT, MUTED, TEXT
from game.client.ui.toolkit import Ui
from game.editor.trial import TrialModes
from game.editor.workbench import MAX_BRUSH, Tool, Workbench

TOOL_KEYS: dict[str, Tool] = {"B": "brush", "R": "rectangle", "F": "fill", "V": "select", "Z": "zone"}


class Overlay(Enum):
    """What can be shown over the map."""

    GRID = "Grid"
    BOT_REACH = "Bots' reach"
    MOVE_REACH = "Jump and hook"


VIEW_KEYS = {"G": Overlay.GRID, "N": Overlay.BOT_REACH, "J": Overlay.MOVE_REACH}
_CAPTIONS = {Overlay.GRID: "Grid", Overlay.BOT_REACH: "Reach", Overlay.MOVE_REACH: "Jumps"}
_ZONES = "Zones"
_ROW = 30
_GAP = 4


class Sidebar:
    def __init__(self, app: App, figures: Rules, bench: Workbench, modes: TrialModes) -> None:
        self.app = app
        self.bench = bench
        self.shown = {Overlay.GRID}
        self.bot = DEFAULT_BOT
        self.bots = 3
        self.offer(figures, modes)
        self.page = next(iter(self.palette.pages))
        self._in_hand = bench.meaning, False  # and whether the tool is the one for zones

    def offer(self, figures: Rules, modes: TrialModes) -> None:
        """The paints, modes and bots that there are now."""
        content = self.app.content
        self.modes = modes
        self.palette = Palette(content, figures, self.bench.history.shown.tile_kinds)
        self._bot_names = list(content.library.sources("bots"))
        if self.bot not in self._bot_names:
            self.bot = DEFAULT_BOT
        if self.bench.meaning not in self.palette.names:
            self.bench.meaning = "solid"

    def toggle(self, overlay: Overlay) -> None:
        self.shown ^= {overlay}

    def draw(self, ui: Ui, rect: Rect, ground: GroundSpec) -> None:
        ui.rect(rect, style.PANEL)
        trial, rest = rect.inset(12, 8).cut_bottom(22 + 3 * (_ROW + _GAP) - _GAP, 6)
        views, rest = rest.cut_bottom(22 + _ROW, 6)
        tools, paints = rest.cut_top(22 + 46 + 2 * (_ROW + _GAP), 2)
        self._draw_tools(ui, tools)
        self._draw_paints(ui, paints, ground)
        self._draw_overlay_switches(ui, views)
        self._draw_trial(ui, trial)

    def _draw_paints(self, ui: Ui, rect: Rect, ground: GroundSpec) -> None:
        bench = self.bench
        heading, rest = rect.cut_top(22, 0)
        tabs, paints = rest.cut_top(26, _GAP)
        self._draw_tabs(ui, tabs)
        if self.page == _ZONES:
            _heading(ui, heading, "Paint", bench.zones.zone)
            draw_zone_page(self.app, ui, paints, bench)
            return
        clicked, hovered = self.palette.draw(ui, paints, self.page, bench.meaning, ground)
        _heading(ui, heading, "Paint", self.palette.names.get(hovered or bench.meaning, bench.meaning))
        if clicked:
            bench.choose_meaning(clicked)

    def _draw_tabs(self, ui: Ui, rect: Rect) -> None:
        """The page follows a tool or a paint that a key chooses, and the zone tool follows its page."""
        bench = self.bench
        in_hand = bench.meaning, bench.tool == "zone"
        if in_hand != self._in_hand:
            self._in_hand = in_hand
            self.page = _ZONES if bench.tool == "zone" else self.palette.page_of(bench.meaning) or self.page
        pages = [*self.palette.pages, _ZONES]
        for page, tab in zip(pages, rect.equal_columns(len(pages), _GAP), strict=True):
            if _labelled_tile(ui, tab, page, page, page == self.page):
                if _ZONES in (page, self.page):
                    bench.choose("zone" if page == _ZONES else "brush")
                self.page = page
                self._in_hand = bench.meaning, bench.tool == "zone"

    def _draw_overlay_switches(self, ui: Ui, rect: Rect) -> None:
        tiles = rect.cut_top(22, 0).rest.equal_columns(len(VIEW_KEYS), _GAP)
        named = ""
        for (key, overlay), tile in zip(VIEW_KEYS.items(), tiles, strict=True):
            if _labelled_tile(ui, tile, overlay.value, _CAPTIONS[overlay], overlay in self.shown):
                self.toggle(overlay)
            if tile.holds(*ui.pointer):
                named = overlay.value
            _draw_key(ui, tile, key)
        _heading(ui, rect, "Show", named)

    def _draw_trial(self, ui: Ui, rect: Rect) -> None:
        rows = _heading(ui, rect, "Play").rows(_ROW, _GAP)
        modes = self.modes
        layout = self.bench.history.settled.layout
        mode = modes.in_force(layout)
        chosen = ui.choice("", next(rows), mode, modes.suiting(layout), modes.title_of, name="Mode")
        if chosen != mode:
            modes.chosen = chosen
        self.bots = ui.choice("Bots", next(rows), self.bots, range(MAX_FIGHTERS))
        self.bot = ui.choice("", next(rows), self.bot, self._bot_names, str.capitalize, name="Bot")

    def _draw_tools(self, ui: Ui, rect: Rect) -> None:
        bench = self.bench
        named = self.bench.tool
        row, rest = rect.cut_top(22, 0).rest.cut_top(42, 4)
        for (key, tool), tile in zip(TOOL_KEYS.items(), row.equal_columns(len(TOOL_KEYS), _GAP), strict=True):
            if ui.tile(tool.capitalize(), tile, tool == bench.tool):
                bench.choose(tool)
            if tile.holds(*ui.pointer):
                named = tool
            _draw_icon(ui, tile.centred(22, 20).moved(-3, 0), tool)
            _draw_key(ui, tile, key)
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
    _draw_key(ui, rect, key)
    return value


def _labelled_tile(ui: Ui, rect: Rect, name: str, caption: str, chosen: bool) -> bool:
    clicked = ui.tile(name, rect, chosen)
    ui.label(caption, rect, 14, TEXT if chosen else MUTED, "centre")
    return clicked


def _draw_key(ui: Ui, rect: Rect, key: str) -> None:
    ui.text(key, rect.right - 8, rect.bottom - 9, 11, align="centre", outline=True)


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
        case "zone":
            ui.rect(rect, style.faded(ACCENT, 0.35), 3)
            ui.rect(rect, ACCENT, 3, border=2)
        case "select":
            for x, dx in ((rect.x, 6), (rect.right, -6)):
                for y, dy in ((rect.y + 1, 5), (rect.bottom - 1, -5)):
                    ui.lines([(x + dx, y), (x, y), (x, y + dy)], TEXT)
