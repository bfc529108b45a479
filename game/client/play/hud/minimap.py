"""The map in the top left corner. It shows a player no enemy but the marked."""

import math
from collections.abc import Container
from typing import NamedTuple

from PIL import Image, ImageDraw

from components.layout import Layout
from components.snapshot import Snapshot
from components.units import Point, Team
from game.client.play.hud.landmarks import Landmarks
from game.client.play.hud.look import MARGIN, light_colour, name_colour
from game.client.play.hud.signposts import Signpost
from game.client.scene import pictures
from game.client.scene.zone_looks import ZoneLook
from game.client.scene.zone_rows import edges_of
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from systems.sight import are_friends

_ROOM = Rect(MARGIN + 2, 22, 190, 112)
_RIM = 6
_SMALLEST_ZONE = 7
_DETAIL = 3  # pixels to a unit, enough for 4K


class MinimapDot(NamedTuple):
    x: float
    y: float
    player: int | None  # None for a flag
    team: Team


def _friends(snapshot: Snapshot, player: int | None) -> Container[int | None]:
    """The player and their team; for a spectator, everyone."""
    if player is None:
        return snapshot.players.keys()
    own = snapshot.players.get(player)
    if own is None:
        return ()
    return {number for number, other in snapshot.players.items() if other is own or are_friends(own.team, other.team)}


def marks(snapshot: Snapshot, player: int | None) -> list[MinimapDot]:
    """What `player` may know: their own side, and any flag that no enemy carries. A spectator sees everything."""
    friends = _friends(snapshot, player)
    dots = []
    for flag in snapshot.flags:
        if flag.state != "carried" or flag.carrier in friends:
            dots.append(MinimapDot(flag.x, flag.y, None, flag.team))
    for fighter in snapshot.fighters.values():
        if fighter.player in friends:
            dots.append(MinimapDot(fighter.motion.x, fighter.motion.y, fighter.player, fighter.team))
    return dots


def _on_plate(ground: Image.Image) -> Image.Image:
    """As one picture, so that its pixels are filled once a frame."""
    rim = _RIM * _DETAIL
    plate = Image.new("RGBA", (ground.width + 2 * rim, ground.height + 2 * rim))
    ImageDraw.Draw(plate).rounded_rectangle((0, 0, *plate.size), rim + _DETAIL, style.faded(style.INK, 0.88))
    plate.alpha_composite(ground, (rim, rim))
    return plate


class Minimap:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        pixels = (int(_ROOM.w * _DETAIL), int(_ROOM.h * _DETAIL))
        self._picture = _on_plate(pictures.minimap(layout, pixels))
        self._rect = _ROOM.fitted(layout.width, layout.height)._replace(x=_ROOM.x, y=_ROOM.y)

    @property
    def bottom(self) -> float:
        return self._rect.bottom + _RIM

    def draw(self, ui: Ui, snapshot: Snapshot, player: int | None, following: int | None, landmarks: Landmarks) -> None:
        ui.group("minimap", self, lambda: ui.icon(self._picture, self._rect.inset(-_RIM)))
        for look in landmarks.zones:
            self._draw_zone(ui, look)
        for signpost in landmarks.signposts:
            self._draw_signpost(ui, signpost)
        for mark in marks(snapshot, player):
            x, y = self._place_of(mark.x, mark.y)
            if mark.player is None:
                ui.line(x, y + 2, x, y - 10, style.TEXT, 1.5)
                ui.arrow(x + 5, y - 7, 9, 0, style.TEAM[mark.team])
            elif mark.player == following:
                ui.circle(x, y, 5.5, style.INK)
                ui.circle(x, y, 4, style.ACCENT)
            else:
                ui.circle(x, y, 3, name_colour(snapshot.players[mark.player]))

    def _place_of(self, x: float, y: float) -> Point:
        rect = self._rect
        scale = rect.w / self.layout.width
        return rect.nearest(rect.x + x * scale, rect.bottom - y * scale)

    def _draw_zone(self, ui: Ui, look: ZoneLook) -> None:
        edges = edges_of(look.area)
        left, top = self._place_of(edges.left, edges.top)
        right, bottom = self._place_of(edges.right, edges.bottom)
        box = Rect(left, top, right - left, bottom - top)
        box = box.centred(max(box.w, _SMALLEST_ZONE), max(box.h, _SMALLEST_ZONE))
        colour = style.faded(light_colour(look.colour), 0.5 if look.is_faint else 1)
        if not (look.is_faint or look.shape == "ring"):
            ui.rect(box, style.faded(light_colour(look.fill), 0.55), 2)
        ui.rect(box, colour, 2, border=1.5)

    def _draw_signpost(self, ui: Ui, signpost: Signpost) -> None:
        """A thing is a disc in a white ring, and a fighter a triangle. A zone has been drawn already."""
        x, y = self._place_of(signpost.x, signpost.y)
        if signpost.thing:
            ui.circle(x, y, 4.5, style.TEXT)
            ui.circle(x, y, 3, signpost.colour)
        elif signpost.player is not None:
            ui.arrow(x, y, 14, math.pi / 2, style.INK)
            ui.arrow(x, y - 0.5, 9, math.pi / 2, signpost.colour)
