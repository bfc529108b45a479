"""Arrows round the edge of the screen, to flags and beacons that are out of view."""

import math
from collections.abc import Sequence

from components.snapshot import Snapshot
from components.things import FlagView
from components.units import Point
from game.client.play.hud.beacons import Beacon, nearest_of_each_group
from game.client.play.hud.look import PLATE, Icons
from game.client.play.hud.sources import ViewSource
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui

_SPACING = 44  # an arrow nearer than this to another steps inward
_STEP = 62
_BLINK_SECONDS = 0.6


def draw_arrows(
    ui: Ui, view: ViewSource, snapshot: Snapshot, icons: Icons, own: int | None, beacons: Sequence[Beacon]
) -> None:
    taken: list[Point] = []
    for flag in snapshot.flags:
        if own is None or flag.carrier != own:
            _draw_flag_arrow(ui, view, flag, icons, taken)
    for beacon in nearest_of_each_group(beacons, (view.camera.x, view.camera.y)):
        if badge := _draw_pointer(ui, view.to_ui(beacon.x, beacon.y), beacon.colour, beacon.colour, taken):
            _draw_emblem(ui, badge, beacon, snapshot, icons)


def _draw_flag_arrow(ui: Ui, view: ViewSource, flag: FlagView, icons: Icons, taken: list[Point]) -> None:
    colour = style.TEAM[flag.team]
    alarm = flag.state != "home" and ui.time % _BLINK_SECONDS < _BLINK_SECONDS / 2
    if badge := _draw_pointer(ui, view.to_ui(flag.x, flag.y), colour, style.ACCENT if alarm else colour, taken):
        ui.icon(icons.flag(flag.team), badge)


def _draw_emblem(ui: Ui, badge: Rect, beacon: Beacon, snapshot: Snapshot, icons: Icons) -> None:
    if beacon.player in snapshot.players:
        ui.icon(icons.portrait(snapshot.players[beacon.player]), badge.inset(-5).moved(0, -3))
    elif beacon.thing:
        ui.icon(icons.thing(beacon.thing), badge)
    elif beacon.mark:
        ui.text(beacon.mark, badge.cx, badge.cy, 20, beacon.colour, "centre", "display")
    else:
        ui.rect(badge.inset(3, 5), style.faded(beacon.colour, 0.4), 3)
        ui.rect(badge.inset(3, 5), beacon.colour, 3, border=2)


def _draw_pointer(ui: Ui, target: Point, colour: style.Rgba, rim: style.Rgba, taken: list[Point]) -> Rect | None:
    """Gives the room for its emblem; None for a target that is on the screen."""
    screen = ui.screen
    x, y = target
    if screen.holds(x, y):
        return None
    dx = x - screen.cx
    dy = y - screen.cy
    angle = math.atan2(dy, dx)
    # An ellipse keeps clear of the corners, where the rest of the HUD is.
    reach = 1 / math.hypot(dx / (screen.w / 2 - 50), dy / (screen.h / 2 - 115))
    x = screen.cx + dx * reach
    y = screen.cy + dy * reach
    for other in taken:
        if math.dist((x, y), other) < _SPACING:
            x -= _STEP * math.cos(angle)
            y -= _STEP * math.sin(angle)
    taken.append((x, y))
    ui.circle(x, y, 19, PLATE)
    ui.circle(x, y, 19, rim, 2.5)
    ui.arrow(x + 28 * math.cos(angle), y + 28 * math.sin(angle), 23, angle, style.INK)
    ui.arrow(x + 27 * math.cos(angle), y + 27 * math.sin(angle), 15, angle, colour)
    return Rect(x - 12, y - 12, 24, 24)
