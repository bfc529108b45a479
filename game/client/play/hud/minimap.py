"""The map in the top left corner. It shows a player nothing of the enemy."""

from typing import NamedTuple

from PIL import Image, ImageDraw

from components.layout import Layout
from components.snapshot import Snapshot
from components.units import Team
from game.client.play.hud.look import MARGIN, name_colour
from game.client.scene import pictures
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui

_ROOM = Rect(MARGIN + 2, 22, 190, 112)
_RIM = 6
_DETAIL = 3  # pixels to a unit, enough for 4K


class MinimapDot(NamedTuple):
    x: float
    y: float
    player: int | None  # None for a flag
    team: Team


def marks(snapshot: Snapshot, player: int | None) -> list[MinimapDot]:
    """What `player` may know: their own side, and any flag that no enemy carries. A spectator sees everything."""
    own = None if player is None else snapshot.players.get(player)
    friends = {
        number
        for number, other in snapshot.players.items()
        if player is None or number == player or (own and own.team and other.team == own.team)
    }
    flags = [MinimapDot(f.x, f.y, None, f.team) for f in snapshot.flags if f.state != "carried" or f.carrier in friends]
    fighters = snapshot.fighters.values()
    return flags + [MinimapDot(f.motion.x, f.motion.y, f.player, f.team) for f in fighters if f.player in friends]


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
        self._picture = _on_plate(pictures.minimap(layout, (int(_ROOM.w * _DETAIL), int(_ROOM.h * _DETAIL))))
        self._rect = _ROOM.fitted(layout.width, layout.height)._replace(x=_ROOM.x, y=_ROOM.y)

    def draw(self, ui: Ui, snapshot: Snapshot, player: int | None, following: int | None) -> None:
        ui.group("minimap", self, lambda: ui.icon(self._picture, self._rect.inset(-_RIM)))
        rect = self._rect
        scale = self._rect.w / self.layout.width
        for mark in marks(snapshot, player):
            x, y = rect.x + mark.x * scale, min(rect.bottom, rect.bottom - mark.y * scale)
            if mark.player is None:
                ui.line(x, y + 2, x, y - 10, style.TEXT, 1.5)
                ui.arrow(x + 5, y - 7, 9, 0, style.TEAM[mark.team])
            elif mark.player == following:
                ui.circle(x, y, 5.5, style.INK)
                ui.circle(x, y, 4, style.ACCENT)
            else:
                ui.circle(x, y, 3, name_colour(snapshot.players[mark.player]))
