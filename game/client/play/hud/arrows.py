"""Arrows round the edge of the screen, to flags and signposts that are out of view."""

import math
from collections.abc import Sequence

from components.snapshot import Snapshot
from components.things import FlagView
from components.units import Point
from game.client.play.hud.look import PLATE, Icons
from game.client.play.hud.signposts import Signpost, nearest_of_each_group
from game.client.play.hud.sources import ViewSource
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui

_SPACING = 44  # an arrow nearer than this to another steps inward
_STEP = 62
_RADIUS = 19
_BLINK_SECONDS = 0.6


class _Pointers:
    """One frame's arrows, each clear of those before it."""

    def __init__(self, ui: Ui, corner: Point) -> None:
        self._ui = ui
        self._corner = corner
        self._taken: list[Point] = []

    def draw(self, target: Point, colour: style.Rgba, rim: style.Rgba) -> Rect | None:
        """Gives the room for its emblem; None for a target that is on the screen."""
        ui = self._ui
        if ui.screen.holds(*target):
            return None
        target_x, target_y = target
        angle = math.atan2(target_y - ui.screen.cy, target_x - ui.screen.cx)
        x, y = self._take_place(angle)
        ui.circle(x, y, _RADIUS, PLATE)
        ui.circle(x, y, _RADIUS, rim, 2.5)
        ui.arrow(x + 28 * math.cos(angle), y + 28 * math.sin(angle), 23, angle, style.INK)
        ui.arrow(x + 27 * math.cos(angle), y + 27 * math.sin(angle), 15, angle, colour)
        return Rect(x - 12, y - 12, 24, 24)

    def _take_place(self, angle: float) -> Point:
        screen = self._ui.screen
        dx = math.cos(angle)
        dy = math.sin(angle)
        # An ellipse keeps clear of the corners, where the rest of the HUD is.
        reach = 1 / math.hypot(dx / (screen.w / 2 - 50), dy / (screen.h / 2 - 115))
        x = screen.cx + dx * reach
        y = screen.cy + dy * reach
        right, bottom = self._corner
        if y < bottom + _RADIUS:
            x = max(x, right + 2 * _RADIUS)
        for other in self._taken:
            if math.dist((x, y), other) < _SPACING:
                x -= _STEP * dx
                y -= _STEP * dy
        self._taken.append((x, y))
        return x, y


def draw_arrows(
    ui: Ui,
    view: ViewSource,
    snapshot: Snapshot,
    icons: Icons,
    own: int | None,
    signposts: Sequence[Signpost],
    corner: Point,
) -> None:
    """`corner` is the bottom right of the panels in the top left, which they keep clear of."""
    pointers = _Pointers(ui, corner)
    for flag in snapshot.flags:
        if own is None or flag.carrier != own:
            _draw_flag_arrow(ui, view, flag, icons, pointers)
    for signpost in nearest_of_each_group(signposts, (view.camera.x, view.camera.y)):
        if badge := pointers.draw(view.to_ui(signpost.x, signpost.y), signpost.colour, signpost.colour):
            _draw_emblem(ui, badge, signpost, snapshot, icons)


def _draw_flag_arrow(ui: Ui, view: ViewSource, flag: FlagView, icons: Icons, pointers: _Pointers) -> None:
    colour = style.TEAM[flag.team]
    alarm = flag.state != "home" and ui.time % _BLINK_SECONDS < _BLINK_SECONDS / 2
    if badge := pointers.draw(view.to_ui(flag.x, flag.y), colour, style.ACCENT if alarm else colour):
        ui.icon(icons.flag(flag.team), badge)


def _draw_emblem(ui: Ui, badge: Rect, signpost: Signpost, snapshot: Snapshot, icons: Icons) -> None:
    if signpost.player in snapshot.players:
        ui.icon(icons.portrait(snapshot.players[signpost.player]), badge.inset(-5).moved(0, -3))
    elif signpost.thing:
        ui.icon(icons.thing(signpost.thing), badge)
    elif signpost.mark:
        ui.text(signpost.mark, badge.cx, badge.cy, 20, signpost.colour, "centre", "display")
    else:
        ui.rect(badge.inset(3, 5), style.faded(signpost.colour, 0.4), 3)
        ui.rect(badge.inset(3, 5), signpost.colour, 3, border=2)
