"""Who killed whom, in the top right corner."""

from collections import deque
from typing import NamedTuple

from components.scoreboard import PlayerView
from game.client.play.hud.look import MARGIN, Icons, name_colour, plate
from game.client.play.hud.obituaries import Obituary
from game.client.ui import style
from game.client.ui.lines import measure
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui

_SECONDS = 5.0
_MOST_LINES = 5
_NAME_WIDTH = 130
_ICON_WIDTH = 40
_WORDS_WIDTH = 260

LinePart = PlayerView | str  # a player, a weapon's name, or words


class Kill(NamedTuple):
    at: float
    killer: PlayerView | None
    victim: PlayerView
    weapon: str
    words: Obituary


class KillFeed:
    def __init__(self) -> None:
        self._kills: deque[Kill] = deque(maxlen=_MOST_LINES)

    def add(self, kill: Kill) -> None:
        self._kills.append(kill)

    def draw(self, ui: Ui, icons: Icons, own: int | None, now: float) -> None:
        while self._kills and now - self._kills[0].at > _SECONDS:
            self._kills.popleft()
        if self._kills:
            ui.group("feed", (tuple(self._kills), own, icons), lambda: self._draw_lines(ui, icons, own))

    def _draw_lines(self, ui: Ui, icons: Icons, own: int | None) -> None:
        for index, kill in enumerate(self._kills):
            _draw_line(ui, kill, 16 + index * 34, icons, own)


def _parts(kill: Kill, icons: Icons) -> list[LinePart]:
    is_pictured = kill.weapon in icons.weapons
    if kill.killer is None:
        return [kill.victim, kill.words.verb, kill.weapon] if is_pictured else [kill.victim, kill.words.alone]
    if is_pictured:
        return [kill.killer, kill.weapon, kill.victim]
    return [part for part in (kill.killer, kill.words.verb, kill.victim, kill.words.rest) if part]


def _draw_line(ui: Ui, kill: Kill, top: float, icons: Icons, own: int | None) -> None:
    parts = _parts(kill, icons)
    widths = [_width(part, icons) + 10 for part in parts]
    box = Rect(ui.screen.right - MARGIN - sum(widths) - 18, top, sum(widths) + 18, 30)
    plate(ui, box)
    if own == kill.victim.player:
        ui.rect(box, style.BAD, 7, 2, style.SLANT)
    elif kill.killer and own == kill.killer.player:
        ui.rect(box, style.ACCENT, 7, 2, style.SLANT)
    x = box.x + 14
    for part, width in zip(parts, widths, strict=True):
        if isinstance(part, PlayerView):
            ui.text(part.name, x, box.cy, 16, name_colour(part), width=_NAME_WIDTH)
        elif part in icons.weapons:
            ui.rect(Rect(x - 3, box.y + 3, _ICON_WIDTH + 6, 24), style.FAINT, 5, slant=style.SLANT)
            ui.icon(icons.weapons[part], Rect(x, box.y + 4, _ICON_WIDTH, 22))
        else:
            ui.text(part, x, box.cy, 16, style.MUTED, width=_WORDS_WIDTH)
        x += width


def _width(part: LinePart, icons: Icons) -> float:
    if isinstance(part, PlayerView):
        return min(_NAME_WIDTH, measure(part.name, 16))
    return _ICON_WIDTH if part in icons.weapons else min(_WORDS_WIDTH, measure(part, 16))
