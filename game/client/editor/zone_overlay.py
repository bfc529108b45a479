"""Draws the zones that a map marks, and those that a mode would place."""

from collections.abc import Sequence
from itertools import pairwise

from components.layout import Area
from game.client.editor.overlays import draw_frame, draw_link
from game.client.editor.viewport import Viewport
from game.client.editor.zone_page import colour_of
from game.client.ui.rect import Rect
from game.client.ui.style import INK, Rgba, faded
from game.client.ui.toolkit import Ui
from game.editor.review import Review
from game.editor.workbench import Workbench

_HANDLE = 8


def draw_marked_zones(ui: Ui, view: Viewport, bench: Workbench) -> None:
    draft = view.document.draft
    zones = bench.zones
    in_hand = zones.in_hand if bench.tool == "zone" else None
    for name, marks in draft.zones.items():
        colour = colour_of(zones, name)
        boxes = [found for found in draft.zone_boxes if found.zone == name]
        if bench.tool == "zone" and name == zones.zone:
            _join(ui, [view.rect_of(found.box) for found in boxes], colour)
        for found in boxes:
            rect = view.rect_of(found.box)
            ui.rect(rect, faded(INK, 0.25))
            draw_frame(ui, rect, colour, 3)
            _label(ui, rect, name if len(marks) == 1 else f"{name} {found.number}", colour)
            if found == in_hand:
                _draw_handles(ui, rect, colour)


def draw_placed_zones(ui: Ui, view: Viewport, bench: Workbench, found: Review | None) -> None:
    if not (found and found.draft.box == view.document.draft.box):
        return
    for name, areas in found.placed_zones.items():
        marked = [found.box for found in view.document.draft.zone_boxes if found.zone == name]
        if marked and not any(box.width * box.height == 1 for box in marked):  # one tile stands for a larger box
            continue
        colour = colour_of(bench.zones, name)
        rects = [_rect_of(view, area) for area in areas]
        if name in bench.zones.specs and bench.zones.specs[name].in_order:
            _join(ui, rects, colour)
        for number, rect in enumerate(rects, 1):
            draw_frame(ui, rect, colour, 1.5)
            _label(ui, rect, f"({name})" if len(rects) == 1 else f"({name} {number})", colour)


def _rect_of(view: Viewport, area: Area) -> Rect:
    middle = Rect(*view.to_ui(area.x, area.y), 0, 0)
    return middle.centred(2 * area.half_width * view.tile_size, 2 * area.half_height * view.tile_size)


def _label(ui: Ui, rect: Rect, text: str, colour: Rgba) -> None:
    ui.text(text, rect.cx, rect.y - 11, 14, colour, "centre", outline=True)


def _join(ui: Ui, rects: Sequence[Rect], colour: Rgba) -> None:
    for start, end in pairwise(rects):
        draw_link(ui, (start.cx, start.cy), (end.cx, end.cy), colour)


def _draw_handles(ui: Ui, rect: Rect, colour: Rgba) -> None:
    for x in (rect.x, rect.right - _HANDLE):
        for y in (rect.y, rect.bottom - _HANDLE):
            ui.rect(Rect(x, y, _HANDLE, _HANDLE).inset(-1), INK)
            ui.rect(Rect(x, y, _HANDLE, _HANDLE), colour)
