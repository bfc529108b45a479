"""What is drawn on the player's own fighter: a pointer, their side as each life begins, and their health."""

import math

from components.snapshot import Snapshot
from components.units import Point, Team
from game.client.play.hud.look import Icons
from game.client.play.hud.name_tags import over_head
from game.client.play.hud.outcomes import side_title
from game.client.play.hud.sources import ViewSource
from game.client.play.hud.vitals import LOW_HEALTH, health_share
from game.client.ui import style
from game.client.ui.lines import measure
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui

_GREETING_SECONDS = 2.0
_RING_SECONDS = 0.5  # in which a ring closes in on a new life
_BODY_RADIUS = 34
_BEATS_A_SECOND = 1.6
_BAR_WIDTH = 44
_DOWN = math.pi / 2


def draw_health_bar(ui: Ui, x: float, y: float, share: float, width: float = _BAR_WIDTH) -> None:
    """About its middle. When it is low it has a red rim, since what is left is too short to be seen."""
    bar = Rect(x - width / 2, y - 3, width, 6)
    is_low = share <= LOW_HEALTH
    if is_low:
        ui.rect(bar.inset(-5), style.INK, 7)
        ui.rect(bar.inset(-3.5), style.BAD, 6)
    ui.rect(bar.inset(-2), style.INK, 4)
    ui.rect(Rect(bar.x, bar.y, max(width * min(share, 1), 3), bar.h), style.BAD if is_low else style.GOOD, 2)


class OwnMarker:
    def __init__(self) -> None:
        self._known_as: tuple[int, int, Team] | None = None  # the player, their life and their side
        self._since = 0.0

    def draw(self, ui: Ui, view: ViewSource, snapshot: Snapshot, icons: Icons, own: int, now: float) -> list[Rect]:
        """Gives the room that it takes."""
        place = view.position(own)
        if not place or own not in snapshot.fighters or own not in snapshot.players:
            return []
        fighter = snapshot.fighters[own]
        line = snapshot.players[own]
        if self._known_as != (own, fighter.life, line.team):
            self._known_as = own, fighter.life, line.team
            self._since = now
        age = now - self._since
        share = health_share(fighter, icons.rules, line.role)
        if age < _RING_SECONDS:
            _draw_ring(ui, view.to_ui(*place), _BODY_RADIUS + 130 * (1 - age / _RING_SECONDS) ** 2, style.TEXT)
        elif share <= LOW_HEALTH:
            beat = now * _BEATS_A_SECOND % 1
            _draw_ring(ui, view.to_ui(*place), _BODY_RADIUS + 14 * beat, style.faded(style.BAD, 2.5 * (1 - beat)))

        x, y = over_head(view, snapshot, icons.effects, own, place)
        ui.arrow(x, y + 2, 27, _DOWN, style.INK)
        ui.arrow(x, y, 17, _DOWN, style.TEXT)
        top = y - 11
        width: float = _BAR_WIDTH + 4
        if share < 1:
            draw_health_bar(ui, x, top - 6, share)
            top -= 12
        if line.team and (age < _GREETING_SECONDS or snapshot.phase == "countdown"):
            greeting = f"You · {side_title(line.team, icons.rules.mode)}"
            width = min(measure(greeting, 16, "display"), 220) + 20
            top -= 26
            ui.rect(Rect(x - width / 2 - 2, top - 2, width + 4, 26), style.INK, 8, slant=style.SLANT)
            ui.rect(Rect(x - width / 2, top, width, 22), style.TEAM[line.team], 6, slant=style.SLANT)
            ui.text(greeting, x, top + 11, 16, style.INK, "centre", "display", width=220)
        return [Rect(x - width / 2, top, width, y + 12 - top)]


def _draw_ring(ui: Ui, middle: Point, radius: float, colour: style.Rgba) -> None:
    x, y = middle
    ui.circle(x, y - 6, radius + 1.5, style.faded(style.INK, style.opacity(colour)), 7)
    ui.circle(x, y - 6, radius, colour, 4)
