"""The training room's keys, and the panel that shows them."""

from components.errors import UserError
from components.snapshot import Snapshot
from components.units import MAX_FIGHTERS, TICK_RATE, Point
from game.client.play.hud import cards
from game.client.play.hud.look import MARGIN, PLATE, draw_notice
from game.client.practice.addon import PracticeAddon
from game.client.practice.match import PracticeMatch
from game.client.shell.keys import Press
from game.client.shell.settings import Dummies
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.training.room import TrainingRoom
from game.training.routine import LONGEST_ROUTINE

_FIRST_DUMMIES = (8, -8, 15)  # tiles to the player's right
_ROW = 29
_WIDTH = 202


class RoomKeys(PracticeAddon):
    def __init__(self, screen: PracticeMatch, dummies: Dummies) -> None:
        super().__init__(screen)
        content = self.app.content
        self.room = TrainingRoom(self.session.match, content.seat("dummy"), content.seat("moving_dummy"))
        self._has_saved = False
        self.room.let_dummies_move(dummies == "moving")
        if dummies != "none":
            self._put_out_dummies()
        if self.session.player is not None:
            self.room.save_position(self.session.player)
        self.session.refresh()

    def go_back(self) -> None:
        self.room.reset(self.session.player)
        self.session.refresh()
        self.screen.cut()

    def ticked(self, snapshot: Snapshot) -> None:
        if self.room.ticked(snapshot, self.session.player):
            self.session.snapshot = self.session.match.snapshot

    def on_press(self, press: Press) -> bool:
        actions = {
            "dummy": self._place_or_remove,
            "dummy_moves": lambda: self.room.let_dummies_move(not self.room.dummies_move),
            "record": self._record,
            "save_place": self._save,
        }
        if press.action not in actions:
            return False
        try:
            actions[press.action]()
            self.app.audio.play("click")
        except UserError as error:
            self.app.toast(str(error), bad=True)
        self.session.snapshot = self.session.match.snapshot
        return True

    def draw(self, ui: Ui) -> None:
        hints = cards.with_keys(self.app, self._hints())
        hud = self.screen.hud
        box = hud.left_room._replace(w=_WIDTH, h=_ROW * len(hints) + 14)
        ui.group("room keys", (hints, box), lambda: _draw_panel(ui, box, hints))
        hud.left_room = hud.left_room.cut_top(box.h, 8).rest
        if self._has_saved and self.room.saved:
            self._draw_saved_place(ui, self.room.saved.position)
        if recording := self.room.recording:
            left = (LONGEST_ROUTINE - len(recording.commands)) // TICK_RATE
            draw_notice(ui, f"Recording your moves · {left} s left", 4 * MARGIN + 56, style.BAD)

    @property
    def _crosshair(self) -> Point:
        return self.view.camera.to_world(*self.app.window.pointer)

    def _put_out_dummies(self) -> None:
        """In view, where there is ground for them."""
        fighter = self.session.own_fighter
        for across in _FIRST_DUMMIES[: MAX_FIGHTERS - len(self.session.snapshot.players)]:
            try:
                self.room.add_dummy(fighter and (fighter.motion.x + across, fighter.motion.y))
            except UserError:
                self.room.add_dummy()

    def _hints(self) -> list[cards.Hint]:
        room = self.room
        return [
            (("dummy",), "Place a dummy" if room.dummy_at(self._crosshair) is None else "Take it away"),
            (("dummy_moves",), "Dummies stand" if room.dummies_move else "Dummies move"),
            (("record",), "Stop recording" if room.recording else "Record a dummy"),
            (("save_place",), "Save position"),
            (("restart",), "Back to it" if self._has_saved else "Back to the start"),
            (("guides",), "Hook guide"),
        ]

    def _place_or_remove(self) -> None:
        dummy = self.room.dummy_at(self._crosshair)
        if dummy is None:
            self.room.add_dummy(self._crosshair)
        else:
            self.room.remove_dummy(dummy)

    def _record(self) -> None:
        if self.room.recording:
            self.room.stop_recording()
        elif self.session.player is not None:
            self.room.start_recording(self.session.player)

    def _save(self) -> None:
        if self.session.player is not None:
            self.room.save_position(self.session.player)
            self._has_saved = True

    def _draw_saved_place(self, ui: Ui, place: Point) -> None:
        x, y = self.view.to_ui(*place)
        ui.circle(x, y, 21, style.faded(style.INK, 0.6), border=6)
        ui.circle(x, y, 19.5, style.COOL, border=3)


def _draw_panel(ui: Ui, box: Rect, hints: tuple[cards.Hint, ...]) -> None:
    ui.rect(box, PLATE, 8)
    for hint, row in zip(hints, box.inset(10, 7).rows(_ROW, 0), strict=False):
        cards.draw_hint(ui, hint, row.x, row.cy, 14)
