"""One clip of "Spot the bot", playing round and round until it gets a vote."""

from collections.abc import Callable

from components.command import Command
from components.errors import UserError
from game.client.play.hud.look import PLATE
from game.client.play.hud.vitals import health_share
from game.client.play.match import MatchScreen
from game.client.play.session import Session
from game.client.research.judging import draw_comment, draw_verdict
from game.client.shell.app import App
from game.client.shell.keys import Press
from game.client.shell.screen import Screen
from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.study.clips import Clip

_ABOVE = 2.1  # tiles
_LEAST_SEEN = 0.7  # seconds, so that a double click does not vote on the next clip too


class ClipSession(Session):
    def __init__(self, clip: Clip) -> None:
        self.clip = clip
        self.rules = clip.rules
        self.rewind()

    def rewind(self) -> None:
        self.frame = 0
        self.at_end = False
        self.show(self.clip[0]._replace(events=()))

    def tick(self, command: Command) -> None:
        try:
            self.move_on(self.clip[self.frame + 1])
            self.frame += 1
        except (IndexError, UserError):  # a damaged frame only makes the clip shorter
            self.at_end = True


class ClipScreen(MatchScreen):
    pauses = True
    session: ClipSession

    def __init__(self, app: App, clip: Clip, title: str, then: Callable[[Screen, str, str], object]) -> None:
        session = ClipSession(clip)
        session.content = clip.shown_with(app.content)
        super().__init__(app, session)
        self.title = title
        self.then = then
        self.comment = ""
        self.following = clip.subject
        self.hud.shown = False
        self._seen = 0.0

    def update(self, dt: float) -> None:
        self._seen += dt
        if self.session.at_end:
            self.session.rewind()
            self.cut()
        self.following = self.session.clip.subject
        super().update(dt)

    def on_press(self, press: Press) -> bool:
        return False

    def on_pointer(self, x: float, y: float) -> None:
        pass

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        self._draw_marker(ui)
        bar = Rect(ui.screen.cx - 560, ui.screen.bottom - 118, 1120, 100)
        ui.rect(bar, PLATE, 12)
        top, controls = bar.inset(18, 10).cut_top(24, 8)
        title, track = top.cut_left(130)
        ui.label(self.title, title, style.SMALL)
        ui.bar(track.centred(track.w, 6), self.session.frame / len(self.session.clip), back=style.CONTROL)
        stop, comment, verdict = controls.columns(1, 4.4, 2.6, gap=20)
        self.comment = draw_comment(ui, comment, self.comment)
        vote = draw_verdict(ui, verdict, "")
        ui.button(Button("Stop", self.close), stop)
        if vote and self._seen >= _LEAST_SEEN:
            self.then(self, vote, self.comment)

    def _draw_marker(self, ui: Ui) -> None:
        subject = self.session.clip.subject
        place = self.view.position(subject)
        fighter = self.session.snapshot.fighters.get(subject)
        if place and fighter:
            across, up = place
            x, y = self.view.to_ui(across, up + _ABOVE)
            ui.text("?", x, y - 22, 30, style.ACCENT, "centre", "display", outline=True)
            health = health_share(fighter, self.session.rules, self.session.snapshot.players[subject].role)
            ui.bar(Rect(x - 22, y, 44, 7), health, style.GOOD, style.INK)
