"""A time trial in play. Importing this loads numba, so it is imported only once the trial is ready."""

from collections.abc import Callable

from components.config import Seat
from game.client.play.controls import KeyControls
from game.client.play.match import MatchScreen
from game.client.practice.hot_reload import problem_banner
from game.client.practice.pause import DROP, RESPAWN, RETRY, PauseScreen
from game.client.practice.trials.choice import TrialChoice, record_book
from game.client.practice.trials.ghosts import TrialGhosts
from game.client.practice.trials.hud import GHOSTS, TrialHud
from game.client.practice.trials.rivals import Rivals
from game.client.practice.trials.session import TrialSession
from game.client.shell.app import App
from game.client.shell.keys import Press
from game.client.ui.button import Button
from game.content.reloading import Reloader
from game.trials.trial import TimeTrial

# Seconds of each frame in which the bots look for par.
_WORK_IN_PLAY = 0.002
_WORK_AT_REST = 0.010


class TrialScreen(MatchScreen):
    pauses = True
    session: TrialSession

    def __init__(self, app: App, choice: TrialChoice, trial: TimeTrial, start: Callable[[TrialChoice], None]) -> None:
        """`start` opens another trial."""
        super().__init__(app, TrialSession(Rivals(app, trial), _own_seat(app)))
        self._start = start
        self._next = choice.following(app.content)
        self.hud = TrialHud(self, self.session, has_next=self._next is not None)
        self.ghosts = TrialGhosts(self.session, self.view)
        self.addons = [self.ghosts]
        bests = record_book(app).bests()
        self._reloader = Reloader(app.content, lambda content: choice.load(content, bests))
        self._reloader.start()

    def restart(self) -> None:
        """In the scene as it stands, so that it is at once. Keys that are still held do not start the clock."""
        self.session.retry(_own_seat(self.app))
        self.controls = KeyControls()
        self.ghosts.reset()
        self.cut()

    def open_menu(self) -> None:
        following = Button("Next map", self._go_on, enabled=self._next is not None)
        self.app.push(PauseScreen(self, (RETRY, GHOSTS, DROP, RESPAWN), following))

    def update(self, dt: float) -> None:
        session = self.session
        self._take_up_saved_files()
        had_finished = session.result is not None
        super().update(dt)
        if session.result and not had_finished and session.result.is_best:
            self.app.audio.play("win")
        session.rivals.work(_WORK_IN_PLAY if session.run.state == "running" and self.on_top else _WORK_AT_REST)

    def on_press(self, press: Press) -> bool:
        if press.action == "restart":
            self.restart()
        elif press.key == "ENTER" and self.session.result:
            self._go_on()
        else:
            return super().on_press(press)
        return True

    def on_close(self) -> None:
        self._reloader.close()
        super().on_close()

    def _go_on(self) -> None:
        if self._next:
            self.close()
            self._start(self._next)

    def _take_up_saved_files(self) -> None:
        """A change of looks leaves the run alone. Any other makes it a new trial."""
        session = self.session
        self.banner = problem_banner(self._reloader.error) if self._reloader.error else ""
        if reloaded := self._reloader.take():
            trial = reloaded.prepared
            self.app.use_content(reloaded.content)
            self.ghosts.reset()
            if trial.key == session.rivals.trial.key:
                session.rivals.trial = trial
                session.rules = trial.rules
            else:
                session.rivals.close()
                session.rivals = Rivals(self.app, trial)
                self.restart()
                self.app.toast("The map or its rules have changed, so this is another trial")


def _own_seat(app: App) -> Seat:
    return Seat(app.settings.player_name, colour=app.settings.colour, crest=app.settings.crest)
