"""What the editor draws over the map."""

import math
from statistics import fmean

from components.specs.movement import TuningSpec
from components.tiles import Gate
from components.units import Point
from game.client.editor.reviewer import PLAIN, Reviewer
from game.client.editor.viewport import Viewport
from game.client.ui.rect import Rect
from game.client.ui.style import ACCENT, BAD, COOL, GOOD, INK, TEXT, Rgba, faded, opacity, rgba
from game.client.ui.toolkit import Ui
from game.editor.review import Remark
from game.editor.shapes import Box, Cell
from game.editor.teleporters import lone_end
from game.editor.workbench import Workbench

_MOVE_COLOURS = {"Jump": TEXT, "Air jump": COOL, "Dash": ACCENT}
_REACH_KEY = (
    ("Green dots: bots can stand here", GOOD),
    ("Red dots: no way out.  Red shade: no way in", BAD),
)
_FINE_GRID_FROM = 7  # units to a tile
_COARSE_STEP = 10
_SHADOW = 0.6375  # its opacity, as a share of the frame's
_RING_CORNERS = 96


def draw_grid(ui: Ui, view: Viewport) -> None:
    box = view.document.draft.box
    room = view.room
    size = view.tile_size
    whole = view.rect_of(box)

    def lines() -> None:
        step = 1 if size >= _FINE_GRID_FROM else _COARSE_STEP
        for index in range(0, max(box.width, box.height) + 1, step):
            colour = faded(INK, 0.13 if index % _COARSE_STEP else 0.32)
            x = whole.x + index * size
            y = whole.bottom - index * size
            if index <= box.width and room.x <= x <= room.right:
                ui.rect(Rect(x, whole.y, 1, whole.h), colour)
            if index <= box.height and room.y <= y <= room.bottom:
                ui.rect(Rect(whole.x, y, whole.w, 1), colour)

    ui.group("editor grid", (whole, box, room), lines)


def draw_tools(ui: Ui, view: Viewport, bench: Workbench, cursor: Cell | None) -> None:
    box = view.document.draft.box
    whole = view.rect_of(box)
    draw_frame(ui, whole, faded(TEXT, 0.7), 1)
    if bench.mirrored:
        ui.rect(Rect(whole.cx - 1, whole.y, 2, whole.h), ACCENT)
    marked = []
    if bench.selection:
        marked.append((bench.selection, ACCENT))
    is_dragging_zone = bench.tool == "zone" and bench.dragging
    if cursor and not (is_dragging_zone or (bench.selection and bench.selection.holds(cursor))):
        marked.append((bench.outline or bench.footprint(cursor), TEXT))
    for area, colour in marked:
        if bench.mirrored:
            draw_frame(ui, view.rect_of(area.mirrored(box.width)), faded(colour, 0.55))
        rect = view.rect_of(area)
        draw_frame(ui, rect, colour)
        if area in (bench.selection, bench.outline) and area.width * area.height > 1:
            ui.text(f"{area.width} x {area.height}", rect.cx, rect.y - 14, 14, colour, "centre", outline=True)


def draw_bot_reach(ui: Ui, view: Viewport, reviewer: Reviewer) -> None:
    found = reviewer.latest
    if not (found and reviewer.shade and found.draft.box == view.document.draft.box):
        return
    whole = view.rect_of(found.draft.box)
    size = view.tile_size
    ui.image(reviewer.shade, whole, tint=faded(TEXT, 1 if reviewer.current else 0.6))

    def dots() -> None:
        for places, colour in ((found.footholds, GOOD), (found.dead_ends, BAD)):
            for x, y in places:
                ui.circle(whole.x + x * size, whole.bottom - y * size, max(2.5, size * 0.22), INK)
                ui.circle(whole.x + x * size, whole.bottom - y * size, max(1.7, size * 0.15), colour)

    ui.group("editor footholds", (whole, reviewer, reviewer.reviews), dots)
    key = Rect(view.room.x + 8, view.room.y + 8, 340, 48)
    ui.rect(key, faded(INK, 0.85), 8)
    for (words, colour), row in zip(_REACH_KEY, key.inset(10, 4).rows(20, 0), strict=False):
        ui.label(words, row, 14, colour)


def draw_teleporter_links(ui: Ui, view: Viewport, bench: Workbench, cursor: Cell | None) -> None:
    """Between the ends of each pair, and from an end that is waiting for its other to the cursor."""
    draft = view.document.draft
    terrain = draft.layout.terrain
    links = [(_middle_of(view, one), _middle_of(view, other), one) for one, other in terrain.gate_pairs]
    is_pairing = bench.tool not in ("select", "zone") and draft.teleports(bench.meaning)
    if cursor and is_pairing and not (bench.mirrored or bench.dragging) and (lone := lone_end(draft, bench.meaning)):
        _, gate = lone
        target = view.rect_of(bench.footprint(cursor))
        links.append((_middle_of(view, gate), (target.cx, target.cy), gate))
    for start, end, gate in links:
        spec = terrain.kind_at(*gate[0]).spec
        colour = rgba(spec.colour) if spec else TEXT
        draw_link(ui, start, end, colour)
        for place in (start, end):
            ui.text(draft.symbol_at(gate[0]), *place, 14, TEXT, "centre", outline=True)


def draw_link(ui: Ui, start: Point, end: Point, colour: Rgba) -> None:
    ui.line(*start, *end, faded(INK, 0.7), 5)
    ui.line(*start, *end, colour, 2.5)


def _middle_of(view: Viewport, gate: Gate) -> Point:
    columns, rows = zip(*gate, strict=True)
    return view.to_ui(fmean(columns) + 0.5, fmean(rows) + 0.5)


def draw_remarks(ui: Ui, view: Viewport, remarks: list[Remark]) -> None:
    for remark in remarks:
        if remark.cell:
            spot = view.rect_of(Box.around(remark.cell, 1))
            colour = BAD if remark.error else ACCENT
            radius = max(12, view.tile_size * 1.1)
            ui.circle(spot.cx, spot.cy, radius + 1.5, INK, 6)
            ui.circle(spot.cx, spot.cy, radius, colour, 3)


def draw_move_reach(ui: Ui, view: Viewport, cell: Cell, reviewer: Reviewer, tuning: TuningSpec) -> None:
    """For a fighter who stands in the cell, and so is under the sway of its tile, or of the one below."""
    column, row = cell
    terrain = view.document.draft.layout.terrain
    kinds = terrain.kind_at(column, row), terrain.kind_at(column, row - 1)
    names = [kind.name for kind, is_below in zip(kinds, (False, True), strict=True) if kind.floor == is_below]
    known = reviewer.outlines
    outlines = next((known[name] for name in names if name in known), known[PLAIN])
    _draw_jumps(ui, view, (column + 0.5, row), outlines)
    _draw_hook(ui, view, (column + 0.5, row + 0.5), tuning)


def _draw_jumps(ui: Ui, view: Viewport, feet: Point, outlines: dict[str, list[Point]]) -> None:
    size = view.tile_size
    x, y = view.to_ui(*feet)
    for move, edge in outlines.items():
        top = max(dy for _, dy in edge)
        curve = [(x + dx * size, y - dy * size) for dx, dy in edge]
        ui.lines(curve, faded(INK, 0.7), 5)
        ui.lines(curve, _MOVE_COLOURS[move], 3)
        ui.text(move, x, y - top * size + 11, 14, _MOVE_COLOURS[move], "centre", outline=True)


def _draw_hook(ui: Ui, view: Viewport, middle: Point, tuning: TuningSpec) -> None:
    """A dashed ring at the hook's length, and a dot wherever it would strike."""
    from game.editor.reach import hook_holds  # it needs numba, which the editor does not wait for

    size = view.tile_size
    x, y = view.to_ui(*middle)
    radius = tuning.hook_length * size
    corners = [math.tau * step / _RING_CORNERS for step in range(_RING_CORNERS + 1)]
    ring = [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in corners]
    for start, end in zip(ring[::2], ring[1::2], strict=False):
        ui.line(*start, *end, INK, 5)
        ui.line(*start, *end, GOOD, 3)
    ui.text("Hook", x, y + radius - 12, 14, GOOD, "centre", outline=True)
    for place, holds in hook_holds(view.document.draft.layout.terrain, tuning, *middle):
        ui.circle(*view.to_ui(*place), 3.5, INK)
        ui.circle(*view.to_ui(*place), 2.5, GOOD if holds else BAD)


def draw_frame(ui: Ui, rect: Rect, colour: Rgba, width: float = 2) -> None:
    """Four strips, since an outlined rectangle costs as many pixels as a filled one."""
    shadow = faded(INK, opacity(colour) * _SHADOW)
    for grown, ink in ((1, shadow), (0, colour)):
        outer = rect.inset(-width / 2 - grown)
        thick = width + 2 * grown
        for cut in (outer.cut_top, outer.cut_bottom, outer.cut_left, outer.cut_right):
            ui.rect(cut(thick).piece, ink)
