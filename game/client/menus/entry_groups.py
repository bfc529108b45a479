"""The title screen's tabs, and the entries of the one that is open."""

from functools import partial

from game.client.menus.entries import GROUPS, TUTORIAL, MenuEntry
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.focus import Touch
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.client.ui.widgets import SIDE_STEPS, step_through

_TALLEST_ROW = 60
_ROW_GAP = 6


class EntryGroups:
    def __init__(self, app: App) -> None:
        self.app = app
        self.group = next(iter(GROUPS))

    def draw(self, ui: Ui, rect: Rect) -> None:
        tabs, rest = rect.cut_top(40, 10)
        entries = GROUPS[self.group]
        for group, tab in zip(GROUPS, tabs.columns(*(len(group) + 3 for group in GROUPS), gap=4), strict=True):
            self._draw_tab(ui, tab, group)
        height = min(_TALLEST_ROW, (rest.h + _ROW_GAP) / len(entries) - _ROW_GAP)
        for entry, row in zip(entries, rest.rows(height, _ROW_GAP), strict=False):
            self._draw_entry(ui, row, entry)

    def _draw_tab(self, ui: Ui, rect: Rect, group: str) -> None:
        touch = ui.touch(group, rect)
        is_open = group == self.group
        if touch.focused:
            ui.rect(rect, style.FOCUS, 7)
        colour = style.ACCENT if is_open else style.TEXT if touch.focused else style.MUTED
        ui.label(group, rect.moved(0, -2), style.BODY, colour, "centre", "display")
        ui.rect(rect.cut_bottom(4).piece, style.ACCENT if is_open else style.CONTROL, 2)
        if not is_open and any(map(self._is_where_to_start, GROUPS[group])):
            _draw_start_tag(ui, Rect(rect.cx - 46, rect.y - 19, 92, 20))
        if ui.activated(touch):
            self.group = group
        self._step_sideways(ui, touch)

    def _draw_entry(self, ui: Ui, rect: Rect, entry: MenuEntry) -> None:
        touch = ui.touch(entry.caption, rect)
        face = rect.moved(6 * ui.eased((touch.id, "slide"), touch.focused), 0)
        ui.rect(face, style.TEXT if touch.focused else style.CONTROL, 7, slant=style.SLANT)
        ink = style.INK if touch.focused else style.TEXT
        small_ink = style.CONTROL if touch.focused else style.MUTED
        ui.text(entry.caption, face.x + 22, face.cy - 9, style.BODY, ink, weight="display")
        ui.text(entry.about, face.x + 20, face.cy + 13, 14, small_ink, weight="plain", width=face.w - 40)
        if self._is_where_to_start(entry):
            _draw_start_tag(ui, Rect(face.right - 106, face.cy - 20, 92, 20))
        if ui.activated(touch):
            self.app.attempt(partial(entry.open, self.app))
        self._step_sideways(ui, touch)

    def _step_sideways(self, ui: Ui, touch: Touch) -> None:
        if key := ui.take(touch, *SIDE_STEPS):
            self.group = step_through(list(GROUPS), self.group, SIDE_STEPS[key])
            ui.focus(self.group)
            ui.sound = "click"

    def _is_where_to_start(self, entry: MenuEntry) -> bool:
        return entry == TUTORIAL and not self.app.settings.tutorial_done


def _draw_start_tag(ui: Ui, rect: Rect) -> None:
    ui.rect(rect, style.GOOD, 5, slant=style.SLANT)
    ui.label("Start here", rect, 14, style.INK, "centre", "display")
