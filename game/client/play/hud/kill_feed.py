"""Who killed whom, in the top right corner."""

from collections import deque
from typing import NamedTuple

from components.events import BY_RULE, FALL, GAVE_UP, HAZARD, Died
from components.scoreboard import PlayerView
from components.snapshot import Snapshot
from game.client.play.hud.look import MARGIN, Icons, name_colour, plate
from game.client.ui import style
from game.client.ui.glyphs import measure
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui

_SECONDS = 5.0
_MOST_LINES = 5
_NAME_WIDTH = 130
_ICON_WIDTH = 40
_ALONE = {FALL: "fell", HAZARD: "was not careful", GAVE_UP: "gave up", BY_RULE: "did not make it"}
_HELPED = {FALL: "pushed", HAZARD: "tripped", GAVE_UP: "cornered", BY_RULE: "finished off"}

LinePart = PlayerView | str  # a player, a weapon's name, or words


class Kill(NamedTuple):
    at: float
    killer: PlayerView | None
    victim: PlayerView
    weapon: str


class KillFeed:
    def __init__(self) -> None:
        self._kills: deque[Kill] = deque(maxlen=_MOST_LINES)

    def add(self, died: Died, snapshot: Snapshot, now: float) -> None:
        if victim := snapshot.players.get(died.player):
            killer = None if died.by == died.player else snapshot.players.get(died.by)
            self._kills.append(Kill(now, killer, victim, died.weapon))

    def draw(self, ui: Ui, icons: Icons, own: int | None, now: float) -> None:
        while self._kills and now - self._kills[0].at > _SECONDS:
            self._kills.popleft()
        if self._kills:
            ui.group("feed", (tuple(self._kills), own, icons), lambda: self._draw_lines(ui, icons, own))

    def _draw_lines(self, ui: Ui, icons: Icons, own: int | None) -> None:
        for index, kill in enumerate(self._kills):
            _draw_line(ui, kill, 16 + index * 34, icons, own)


def _parts(kill: Kill, icons: Icons) -> list[LinePart]:
    words = _HELPED if kill.killer else _ALONE
    how = kill.weapon if kill.weapon in icons.weapons else words.get(kill.weapon, "beat")
    return [kill.killer, how, kill.victim] if kill.killer else [kill.victim, how]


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
            ui.text(part, x, box.cy, 16, style.MUTED)
        x += width


def _width(part: LinePart, icons: Icons) -> float:
    if isinstance(part, PlayerView):
        return min(_NAME_WIDTH, measure(part.name, 16))
    return _ICON_WIDTH if part in icons.weapons else measure(part, 16)
