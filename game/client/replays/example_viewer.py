"""Shows the moments of a replay that one of the coach's remarks is about."""

import math
from pathlib import Path

from components.units import Point, ticks
from game.client.play.hud.look import plate
from game.client.replays.viewer import ReplayViewer
from game.client.shell.app import App
from game.client.shell.keys import Press
from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.coaching.remarks import CoachMoment, CoachRemark, Stroke
from game.replay.deaths import run_up_to

RUN_UP = ticks(2.5)
SLOW_FOR = ticks(0.5)  # before the moment
_FRAMED_FOR = ticks(1.2)  # either side of the moment, over which the camera moves to it and back
_CAPTION_BOTTOM = 160
_BAR_HEIGHT = 226  # with the keys above it
_MARGIN = 2.0  # tiles, for bodies and labels
_TONES = {"wrong": style.BAD, "right": style.GOOD}


class ExampleViewer(ReplayViewer):
    """It plays up to each, slows, and stops there. All the viewer's keys work meanwhile."""

    def __init__(self, app: App, path: Path, player: int, remark: CoachRemark) -> None:
        super().__init__(app, path)
        self._player = player
        self._remark = remark
        self._show(0)

    @property
    def example(self) -> CoachMoment:
        return self._remark.examples[self._index]

    def take_over(self) -> None:
        """At the moment itself it would be too late to do better."""
        if self.session.frame == self._frame:
            self.seek(run_up_to(self.replay, self._player, self._frame, RUN_UP))
        super().take_over()

    def on_press(self, press: Press) -> bool:
        if press.key == "N":
            self._show_next()
        elif press.action == "restart":
            self._show_again()
        else:
            return super().on_press(press)
        return True

    def update(self, dt: float) -> None:
        super().update(dt)
        nearness = 1 - abs(self.session.frame + self.view.alpha - self._frame) / _FRAMED_FOR
        if nearness > 0 and self.following == self._player:
            camera = self.camera
            share = math.sin(nearness * math.pi / 2) ** 2
            x, y = self._focus
            camera.x += (x - camera.x) * share
            camera.y += (y - camera.y) * share

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if self.on_top and self.hud.shown and not self.controls.holds("scores"):
            if self.session.frame == self._frame:
                for stroke in self.example.strokes:
                    self._draw_stroke(ui, stroke)
            self._draw_caption(ui)

    def _show(self, index: int) -> None:
        self._index = index
        self._frame = self.replay.frame_of(self.example.tick)
        self.following = self._player
        self.seek(self._frame - RUN_UP)
        self.session.play_to(self._frame, SLOW_FOR)
        self._frame_example()

    def _frame_example(self) -> None:
        """Zooms out and picks the camera's place, so that all of it will lie between the caption and the bar."""
        camera = self.camera
        places = [place for stroke in self.example.strokes for place in (stroke.start, stroke.end)]
        if fighter := self.replay[self._frame].fighters.get(self._player):
            places.append(fighter.motion.position)
        xs, ys = zip(*places or [(camera.x, camera.y)], strict=True)
        screen = self.app.ui.screen
        clear = screen.cut_top(_CAPTION_BOTTOM, 0).rest.cut_bottom(_BAR_HEIGHT, 0).rest
        camera.zoom = 1
        tile = camera.scale * screen.w / camera.width  # in the interface's units
        across = clear.w / (max(xs) - min(xs) + 4 * _MARGIN)
        down = clear.h / (max(ys) - min(ys) + 2 * _MARGIN)
        camera.zoom = min(1, across / tile, down / tile)
        above = (screen.cy - clear.cy) / (tile * camera.zoom)
        self._focus: Point = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2 - above

    def _show_again(self) -> None:
        self._show(self._index)

    def _show_next(self) -> None:
        self._show((self._index + 1) % len(self._remark.examples))

    def _draw_caption(self, ui: Ui) -> None:
        count = len(self._remark.examples)
        box = Rect(ui.screen.cx - 370, 84, 740, 70)
        plate(ui, box, style.INK)
        buttons, words = box.inset(22, 9).cut_right(250 if count > 1 else 120)
        heading, line = words.cut_top(28, 0)
        taken = ui.label(self._remark.heading, heading, style.BODY, style.ACCENT, weight="display")
        if abs(self.session.frame - self._frame) <= RUN_UP:
            ui.label(self.example.words, line, style.SMALL)
        else:
            ui.label("You have left that moment.", line, style.SMALL, style.MUTED)
        again, following = buttons.centred(buttons.w, 34).cut_left(120)
        ui.button(Button(f"Again ({self.app.key_for('restart')})", self._show_again, name="Again"), again)
        if count > 1:
            ui.label(f"{self._index + 1} of {count}", heading.cut_left(taken, 14).rest, 14, style.MUTED)
            ui.button(Button("Next (N)", self._show_next, name="Next example"), following)

    def _draw_stroke(self, ui: Ui, stroke: Stroke) -> None:
        x1, y1 = self.view.to_ui(*stroke.start)
        x2, y2 = self.view.to_ui(*stroke.end)
        angle = math.atan2(y2 - y1, x2 - x1)
        colour = _TONES[stroke.tone]
        for ink, outline in ((style.INK, 3), (colour, 0)):
            ui.line(x1, y1, x2, y2, ink, 3 + outline)
            ui.arrow(x2, y2, 16 + 2 * outline, angle, ink)
        ui.text(stroke.label, x2 + 44 * math.cos(angle), y2 + 24 * math.sin(angle), 16, colour, "centre", outline=True)
