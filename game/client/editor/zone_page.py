"""The palette's page of zones."""

from collections.abc import Callable
from functools import partial

from game.client.editor.forms import NameForm
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.rect import Rect
from game.client.ui.style import Rgba, rgba
from game.client.ui.toolkit import Ui
from game.editor.workbench import Workbench
from game.editor.zone_tool import ZoneTool

_ROW = 30
_GAP = 4
_COLOURS = ("#ffd45e", "#5ee0ff", "#ff8ad8", "#9dff6e", "#ff9d5e", "#b79bff")
_HINT = "Drag to draw, move or pull a corner. The right button erases."


def colour_of(zones: ZoneTool, name: str) -> Rgba:
    """Not the mode's own, which many zones share."""
    names = zones.names
    return rgba(_COLOURS[names.index(name) % len(_COLOURS)]) if name in names else style.TEXT


def draw_zone_page(app: App, ui: Ui, rect: Rect, bench: Workbench) -> None:
    zones = bench.zones
    buttons, rest = rect.cut_bottom(_ROW, _GAP)
    order, listed = rest.cut_bottom(_ROW + 4, _GAP)
    with ui.scrolling("zones", listed, len(zones.names) * (_ROW + _GAP) - _GAP) as room:
        for name, row in zip(zones.names, room.rows(_ROW, _GAP), strict=False):
            _draw_zone(ui, row, bench, name)
    _draw_order(ui, order, zones)
    is_marked = zones.zone in zones.history.shown.zones
    actions = (
        Button("New", partial(_ask_name, app, "New zone", "", bench.choose_zone)),
        Button("Rename", partial(_ask_name, app, "Rename the zone", zones.zone, zones.rename), enabled=is_marked),
        Button("Clear", zones.clear, enabled=is_marked),
    )
    for button, place in zip(actions, buttons.columns(3, 4.4, 3.4, gap=_GAP), strict=True):
        ui.button(button, place)


def _ask_name(app: App, title: str, name: str, then: Callable[[str], object]) -> None:
    app.push(NameForm(app, title, name, "OK", then))


def _draw_zone(ui: Ui, row: Rect, bench: Workbench, name: str) -> None:
    zones = bench.zones
    if ui.tile(f"Zone {name}", row, bench.tool == "zone" and name == zones.zone):
        bench.choose_zone(name)
    swatch, words = row.inset(8, 0).cut_left(12, 8)
    ui.rect(swatch.centred(12, 12), colour_of(zones, name), 3)
    count = len(zones.history.shown.zones.get(name, ()))
    state, words = words.cut_right(74, 0)
    ui.label(name, words, 14)
    ui.label({0: "not marked", 1: "1 box"}.get(count, f"{count} boxes"), state, 12, style.MUTED, "right")


def _draw_order(ui: Ui, rect: Rect, zones: ZoneTool) -> None:
    count = len(zones.history.shown.zones.get(zones.zone, ()))
    in_hand = zones.in_hand
    if not in_hand or count < 2:
        ui.paragraph(_HINT, rect, 12, style.MUTED)
        return
    number = ui.choice("Order", rect, in_hand.number, range(1, count + 1), lambda number: f"{number} of {count}")
    if number != in_hand.number:
        zones.reorder(number - in_hand.number)
