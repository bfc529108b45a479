"""The coach's remarks, each with its moment of the replay and its drill."""

import math
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.client.practice.drills.screen import open_drill
from game.client.replays.example_viewer import ExampleViewer
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.canvas import LINE_HEIGHT
from game.client.ui.lines import wrapped
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.coaching.remarks import CoachRemark

NOTHING_TO_SAY = "Nothing stood out. The longer the match, the more the coach can see."
_HEADING = 26
_BUTTONS = 30
_GAP = 6
_PAD = 12
_RIM = 8
_MOST_SPARE = 36  # that a remark takes of the room left over
_LEAST_TEXT = 14
_SCROLL_BAR = 18


class CoachPanel:
    def __init__(self, app: App, remarks: Sequence[CoachRemark], replay: Path | None, player: int) -> None:
        self._app = app
        self._remarks = remarks
        self._replay = replay
        self._player = player
        self._drills = app.content.all("drills")

    def draw(self, ui: Ui, rect: Rect) -> None:
        room = ui.panel(rect, "Coach")
        if not self._remarks:
            ui.paragraph(NOTHING_TO_SAY, room, style.SMALL, style.MUTED)
            return
        room = room.inset(-_PAD / 2, -_PAD / 2)
        size = style.SMALL if _span(self._heights(style.SMALL, room.w)) <= room.h else _LEAST_TEXT
        heights = self._heights(size, room.w)
        if _span(heights) > room.h:
            heights = self._heights(size, room.w - _SCROLL_BAR)
        spare = min(max(room.h - _span(heights), 0) // len(heights), _MOST_SPARE)
        heights = [height + spare for height in heights]
        with ui.scrolling("Remarks", room, _span(heights)) as rest:
            for remark, height in zip(self._remarks, heights, strict=True):
                card, rest = rest.cut_top(height, _GAP)
                ui.rect(card, style.WELL, 8)
                self._draw_remark(ui, card.inset(_PAD, _RIM + spare / 3), remark, size)

    def _heights(self, size: int, width: float) -> list[float]:
        lines = (len(wrapped(remark.text, size, "plain", width - 2 * _PAD)) for remark in self._remarks)
        return [_HEADING + math.ceil(count * size * LINE_HEIGHT) + 4 + _BUTTONS + 2 * _RIM for count in lines]

    def _draw_remark(self, ui: Ui, rect: Rect, remark: CoachRemark, size: int) -> None:
        heading, rest = rect.cut_top(_HEADING, 0)
        buttons, text = rest.cut_bottom(_BUTTONS, 0)
        colour = style.ACCENT_LIT if remark is self._remarks[0] else style.TEXT
        ui.label(remark.heading, heading, style.BODY, colour, weight="display")
        ui.paragraph(remark.text, text, size)
        drill = self._drills.get(remark.drill)
        awake = not self._app.trigger_guard.armed
        can_show = awake and bool(self._replay and remark.examples)
        show, practise, name = buttons.moved(4, 0).columns(4, 5.4, 4)
        ui.button(Button("Show me", partial(self._show, remark), enabled=can_show), show)
        opens = partial(open_drill, self._app, remark.drill)
        ui.button(Button("Practise this", opens, enabled=awake and drill is not None), practise)
        if drill:
            ui.label(drill.name, name.moved(2, 0), _LEAST_TEXT, style.MUTED)

    def _show(self, remark: CoachRemark) -> None:
        if self._replay:
            self._app.push(ExampleViewer(self._app, self._replay, self._player, remark))


def _span(heights: Sequence[float]) -> float:
    return sum(heights) + _GAP * (len(heights) - 1)
