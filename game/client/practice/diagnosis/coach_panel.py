"""The coach's remarks, each with its moment of the replay and its drill."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.client.practice.drills.screen import open_drill
from game.client.replays.example_viewer import ExampleViewer
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.canvas import LINE_HEIGHT
from game.client.ui.glyphs import wrapped
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.coaching.remarks import CoachRemark

NOTHING_TO_SAY = "Nothing stood out. The longer the match, the more the coach can see."
_HEADING = 26
_BUTTONS = 32
_GAP = 12
_TEXT = 14
_SCROLL_BAR = 18


class CoachPanel:
    def __init__(self, app: App, remarks: Sequence[CoachRemark], replay: Path | None, player: int) -> None:
        self._app = app
        self._remarks = remarks
        self._replay = replay
        self._player = player

    def draw(self, ui: Ui, rect: Rect) -> None:
        room = ui.panel(rect, "Coach")
        if not self._remarks:
            ui.paragraph(NOTHING_TO_SAY, room, style.SMALL, style.MUTED)
            return
        heights = [_height(remark, room.w - _SCROLL_BAR) for remark in self._remarks]
        with ui.scrolling("Remarks", room, sum(heights) + _GAP * (len(heights) - 1)) as content:
            rest = content._replace(w=room.w - _SCROLL_BAR)
            for index, (remark, height) in enumerate(zip(self._remarks, heights, strict=True)):
                place, rest = rest.cut_top(height, _GAP)
                self._draw_remark(ui, place, remark, is_first=index == 0)

    def _draw_remark(self, ui: Ui, rect: Rect, remark: CoachRemark, is_first: bool) -> None:
        heading, rest = rect.cut_top(_HEADING, 0)
        buttons, text = rest.cut_bottom(_BUTTONS, 0)
        ui.label(remark.heading, heading, style.BODY, style.ACCENT_LIT if is_first else style.TEXT, weight="display")
        ui.paragraph(remark.text, text, _TEXT)
        awake = not self._app.trigger_guard.armed
        show, practise = buttons.cut_left(310).piece.moved(4, 0).columns(2, 3)
        ui.button(Button("Show me", partial(self._show, remark), enabled=awake and bool(self._replay)), show)
        ui.button(Button("Practise this", partial(open_drill, self._app, remark.drill), enabled=awake), practise)

    def _show(self, remark: CoachRemark) -> None:
        if self._replay:
            self._app.push(ExampleViewer(self._app, self._replay, self._player, remark))


def _height(remark: CoachRemark, width: float) -> float:
    return _HEADING + len(wrapped(remark.text, _TEXT, "plain", width)) * _TEXT * LINE_HEIGHT + 6 + _BUTTONS
