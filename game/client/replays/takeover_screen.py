"""Playing on from a moment of a replay. Nothing of it is recorded or scored."""

from functools import partial
from typing import TYPE_CHECKING

from components.errors import UserError
from game.client.play.controls import BUTTONS, KeyControls
from game.client.play.hud import cards
from game.client.play.hud.look import plate
from game.client.play.match import MatchScreen
from game.client.replays.takeover_session import TakeoverSession
from game.client.shell.app import App
from game.client.shell.keys import Press
from game.client.shell.progress import ProgressScreen
from game.client.ui import style
from game.client.ui.lines import measure
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.content import Content
from game.loading.preparation import prepare
from game.replay.reader import Replay
from game.replay.takeover_limits import why_not_take_over

if TYPE_CHECKING:
    from game.coaching.takeover import Takeover

_STARTS_TIME = ("left", "right", "up", "down", *BUTTONS)
_WIDEST_NOTE = 900


class TakeoverScreen(MatchScreen):
    pauses = True
    session: TakeoverSession

    def __init__(self, app: App, takeover: "Takeover", looks: Content | None = None) -> None:
        session = TakeoverSession(takeover)
        session.content = looks
        super().__init__(app, session)
        self.hud.explains_mode = False
        self._caveats = takeover.caveats

    def restart(self) -> None:
        self.session.retry()
        self.controls = KeyControls()
        self.cut()

    def open_menu(self) -> None:
        self.session.waiting = True

    def back(self) -> None:
        self.close()

    def on_press(self, press: Press) -> bool:
        if press.action == "restart":
            self.restart()
            return True
        if press.action in _STARTS_TIME:
            self.session.waiting = False
        return super().on_press(press)

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if not self.on_top:
            return
        hints = ((self.app.key_for("restart"),), "Retry"), (("Esc",), "Back to the replay")
        y = ui.screen.bottom - 42
        ui.group("takeover", (hints, y), lambda: cards.draw_hints(ui, hints, y, 14))
        if self.session.waiting and not self.controls.holds("scores"):
            self._draw_invitation(ui)

    def _draw_invitation(self, ui: Ui) -> None:
        session = self.session
        heading = "Move or fire to begin" if session.tries == 1 else f"Try {session.tries}: move or fire"
        notes = list(self._caveats) if session.tries == 1 else []
        if session.held_over.hook:
            notes.insert(0, f"Your hook is held for you. {self.app.key_for('hook')} lets go.")
        width = max([measure(heading, 26, "display"), *(measure(note, 16) for note in notes)])
        height = 52 + 24 * len(notes)
        box = Rect(ui.screen.cx, ui.screen.bottom - 96 - height, 0, height).inset(-min(width, _WIDEST_NOTE) / 2 - 30, 0)
        plate(ui, box, style.faded(style.INK, 0.92))
        ui.text(heading, box.cx, box.y + 25, 26, style.ACCENT, "centre", "display")
        for index, note in enumerate(notes):
            ui.text(note, box.cx, box.y + 56 + 24 * index, 16, align="centre", width=_WIDEST_NOTE)


def take_over(app: App, replay: Replay, frame: int, player: int | None, looks: Content | None = None) -> None:
    """Gets the map ready in a worker, then plays on top of the present screen. Or says why it cannot."""
    reason = why_not_take_over(replay, frame, player)
    if reason or player is None:
        app.ask("You cannot take over here", reason)
        return

    def begin(_: object) -> None:
        from game.coaching.takeover import Takeover  # it needs numba, which the viewer does not wait for

        try:
            app.push(TakeoverScreen(app, Takeover(replay, frame, player, app.content), looks))
        except UserError as error:
            app.ask("You cannot take over here", str(error))

    app.push(ProgressScreen(app, "Getting ready", partial(prepare, replay.rules_at(frame), True), begin))
