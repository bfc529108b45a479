"""Speech bubbles."""

import math
from typing import NamedTuple

from components.events import Said
from components.snapshot import Snapshot
from components.units import Point
from game.client.play.hud.look import MARGIN, name_colour
from game.client.play.hud.sources import ViewSource
from game.client.ui import style
from game.client.ui.lines import measure, wrapped
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui

_SHORTEST_SHOWING = 1.6  # seconds
_SECONDS_A_LETTER = 0.05
_FADE_SECONDS = 0.25
_HEIGHT = 1.85  # tiles above the speaker
_OVER_NAME = 12
_TEXT_WIDTH = 230
_LINE_STEP = 20
_PAPER = style.rgba("#fffdf5")


class Bubble(NamedTuple):
    text: str
    life: int | None  # in which it was spoken; None for last words
    place: Point  # where the speaker was last seen in that life
    until: float


class SpeechBubbles:
    """Each follows its speaker. Last words stay where the speaker fell, and so carry a name."""

    def __init__(self) -> None:
        self._bubbles: dict[int, Bubble] = {}  # by player

    def add(self, said: Said, snapshot: Snapshot, now: float) -> None:
        speaker = snapshot.fighters.get(said.player)
        until = now + _SHORTEST_SHOWING + _SECONDS_A_LETTER * len(said.text)
        if speaker:
            self._bubbles[said.player] = Bubble(said.text, speaker.life, (said.x, said.y), until)
        elif said.player in snapshot.players:
            signed = f"{snapshot.players[said.player].name}: {said.text}"
            self._bubbles[said.player] = Bubble(signed, None, (said.x, said.y - _HEIGHT), until)

    def draw(self, ui: Ui, view: ViewSource, snapshot: Snapshot, taken: list[Rect], now: float) -> None:
        """They keep clear of what is `taken`."""
        for player, bubble in list(self._bubbles.items()):
            if now >= bubble.until or player not in snapshot.players:
                del self._bubbles[player]
                continue
            speaker = snapshot.fighters.get(player)
            if speaker and speaker.life == bubble.life:
                bubble = bubble._replace(place=view.position(player) or bubble.place)
                self._bubbles[player] = bubble
            x, y = bubble.place
            if ui.screen.holds(*view.to_ui(x, y)):
                tip_x, tip_y = view.to_ui(x, y + _HEIGHT)
                rim = name_colour(snapshot.players[player])
                opacity = (bubble.until - now) / _FADE_SECONDS
                taken.append(_draw_bubble(ui, bubble.text, (tip_x, tip_y - _OVER_NAME), taken, rim, opacity))


def _draw_bubble(ui: Ui, text: str, tip: Point, taken: list[Rect], rim: style.Rgba, opacity: float) -> Rect:
    lines = wrapped(text, style.SMALL, "bold", _TEXT_WIDTH)
    width = max((measure(line, style.SMALL) for line in lines), default=0) + 24
    box = _free_box(ui.screen, tip, width, len(lines) * _LINE_STEP + 12, taken)
    tip_x, _ = tip
    tail_x = min(max(tip_x, box.x + 16), box.right - 16)
    ui.arrow(tail_x, box.bottom + 6, 22, math.pi / 2, style.faded(rim, opacity))
    ui.rect(box, style.faded(_PAPER, opacity), 12)
    ui.rect(box, style.faded(rim, opacity), 12, border=3)
    ui.arrow(tail_x, box.bottom + 3, 15, math.pi / 2, style.faded(_PAPER, opacity))
    for index, line in enumerate(lines):
        y = box.y + 6 + (index + 0.5) * _LINE_STEP
        ui.text(line, box.cx, y, style.SMALL, style.faded(style.INK, opacity), "centre")
    return box


def _free_box(screen: Rect, tip: Point, width: float, height: float, taken: list[Rect]) -> Rect:
    """Above the tip and any name or bubble that is there already, and within the screen."""
    tip_x, tip_y = tip
    left = min(max(tip_x - width / 2, MARGIN), screen.right - MARGIN - width)
    top = tip_y - height - 8
    for other in sorted(taken, key=lambda box: -box.y):
        if left < other.right and other.x < left + width and top < other.bottom and other.y < top + height:
            top = other.y - height - 12
    return Rect(left, max(top, 4), width, height)
