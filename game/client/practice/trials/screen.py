"""A time trial in play."""

import math
from functools import partial
from typing import TYPE_CHECKING

from components.config import Seat
from components.units import ticks
from game.client.play.controls import KeyControls
from game.client.play.hud import cards
from game.client.play.hud.look import draw_notice, light_colour
from game.client.play.match import MatchScreen
from game.client.practice.hot_reload import problem_banner

from game.client.practice.trials import panels
from game.client.practice.trials.choice import TrialChoice
from game.client.practice.trials.ghosts import GhostDrawer
from game.client.practice.trials.pause import TrialPauseScreen
from game.client.practice.trials.rivals import Finish, Rivals, record_book
from game.client.scene.atlas import Atlas
from game.client.scene.frame_rows import FrameRows
from game.client.shell.app import App
from game.client.shell.keys import Press
from game.client.shell.progress import ProgressScreen
from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.toolkit import Ui
from game.content.reloading import Reloader
from game.trials.ghost import Ghost
from game.trials.trial import Trial

if TYPE_CHECKING:
    from game.client.practice.trials.session import TrialSession

_OWN_GHOST = (214, 236, 255)
_PAR_GHOST = (255, 201, 60)
_GAP_TICKS = ticks(2)
_NAME_HEIGHT = 1.85  # tiles above a ghost
_NAMED_FROM = 2.5  # tiles from the player
_NEXT_KEY = "ENTER"
# Seconds of each frame in which the bots look for par.
_WORK_IN_PLAY = 0.002
_WORK_AT_REST = 0.025


class TrialScreen(MatchScreen):
    pauses = True
    session: "TrialSession"

    def __init__(self, app: App, choice: TrialChoice, trial: Trial) -> None:
        from game.client.practice.trials.session import TrialSession  # it needs numba, which the menu does not wait for

        self.choice = choice
        self.rivals = Rivals(app, trial)
        self.result: Finish | None = None
        self.shows_ghosts = True
        self._drawers: dict[Ghost, GhostDrawer] = {}
        self._following = choice.following(app.content)
        super().__init__(app, TrialSession(trial, _own_seat(app)))
        self.hud.keeps_score = False
        self.view.behind_fighters = self._draw_ghosts
        bests = record_book(app).bests()
        self._reloader = Reloader(app.content, lambda content: choice.load(content, bests))
        self._reloader.start()

    def restart(self) -> None:
        """In the scene as it stands, so that it is at once. Keys that are still held do not start the clock."""
        self.session.retry(self.rivals.trial, _own_seat(self.app))
        self.controls = KeyControls()
        self.result = None
        self._drawers.clear()
        self.cut()

    def open_menu(self) -> None:
        retry = Button("Retry", self.restart)
        following = Button("Next map", self._go_on, enabled=self._following is not None)
        self.app.push(TrialPauseScreen(self.app, self.session.rules.map.name, retry, following, self.close))

    def update(self, dt: float) -> None:
        self._take_up_saved_files()
        super().update(dt)
        run = self.session.run
        if run.state == "finished" and self.result is None:
            self.result = self.rivals.enter(run.ghost())
            if self.result.is_best:
                self.app.audio.play("win")
        self.rivals.work(_WORK_IN_PLAY if run.state == "running" and self.on_top else _WORK_AT_REST)

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if not self.on_top:
            return
        run = self.session.run
        self._draw_ghost_names(ui)
        panels.draw_clock(ui, run.ticks)
        panels.draw_splits(ui, self.hud.left_room, self.rivals, run.splits)
        if self.result:
            panels.draw_finish(ui, self.result, self.rivals)
        elif run.state == "ready":
            panels.draw_start(ui, self.session.rules.map.name)
        elif run.state == "failed":
            draw_notice(ui, "This run is over", 76, style.BAD, size=26)
        else:
            self._draw_gap(ui)
        self._draw_keys(ui)
        self.hud.draw_crosshair(ui)

    def on_press(self, press: Press) -> bool:
        if press.action == "restart":
            self.restart()
        elif press.action == "guides":
            self.shows_ghosts = not self.shows_ghosts
        elif press.key == _NEXT_KEY and not press.action and self.result and self._following:
            self._go_on()
        else:
            return super().on_press(press)
        return True

    def on_close(self) -> None:
        self._reloader.close()
        self.rivals.close()
        super().on_close()

    def _go_on(self) -> None:
        if self._following:
            self.close()
            start_trial(self.app, self._following)

    def _take_up_saved_files(self) -> None:
        """A change of looks leaves the run alone. Any other makes it a new trial."""
        self.banner = problem_banner(self._reloader.error) if self._reloader.error else ""
        if reloaded := self._reloader.take():
            trial = reloaded.prepared
            self.app.use_content(reloaded.content)
            self._drawers.clear()
            if trial.key == self.rivals.trial.key:
                self.rivals.trial = trial
                self.session.rules = trial.rules
            else:
                self.rivals.close()
                self.rivals = Rivals(self.app, trial)
                self.restart()
                self.app.toast("The map or its rules have changed, so this is a new trial")

    def _ghosts(self) -> dict[str, GhostDrawer]:
        """By their names. Par comes first."""
        shown = {}
        if self.shows_ghosts and (pace := self.rivals.pace):
            crest = pace.seat.spec.crest if pace.seat.spec else ""
            shown[pace.seat.name] = GhostDrawer(pace.ghost, _PAR_GHOST, crest or "")
        if self.shows_ghosts and self.rivals.ghost and not (self.result and self.result.is_best):
            shown["Your best"] = GhostDrawer(self.rivals.ghost, _OWN_GHOST)
        return {name: self._drawers.setdefault(drawer.ghost, drawer) for name, drawer in shown.items()}

    def _draw_ghosts(self, out: FrameRows, atlas: Atlas, now: float, dt: float) -> None:
        for drawer in self._ghosts().values():
            if drawer.colour == _PAR_GHOST:
                drawer.draw_line(out, self.camera.bounds(1), leg=len(self.session.run.splits))
            drawer.draw(out, atlas, self.session.ghost_tick, self.view.alpha, now, dt)

    def _draw_ghost_names(self, ui: Ui) -> None:
        taken = [self.view.position(self.session.player)]
        for name, drawer in self._ghosts().items():
            place = drawer.place(self.session.ghost_tick, self.view.alpha)
            if place and all(math.dist(place, other) > _NAMED_FROM for other in taken if other):
                taken.append(place)
                x, y = place
                colour = light_colour(drawer.colour)
                ui.text(name, *self.view.to_ui(x, y + _NAME_HEIGHT), 14, colour, "centre", outline=True)

    def _draw_gap(self, ui: Ui) -> None:
        run = self.session.run
        pairs = list(zip(run.splits, panels.target_splits(self.rivals), strict=False))
        if pairs and run.ticks - run.splits[-1] < _GAP_TICKS:
            own, target = pairs[-1]
            panels.draw_gap(ui, own - target)

    def _draw_keys(self, ui: Ui) -> None:
        app = self.app
        ghosts = "Hide ghosts" if self.shows_ghosts else "Show ghosts"
        hints = [*cards.with_keys(app, [(("restart",), "Retry"), (("guides",), ghosts)]), (("Esc",), "Menu")]
        if self.result and self._following:
            hints[1] = ("Enter",), "Next map"
        y = ui.screen.bottom - 42
        ui.group("trial keys", (tuple(hints), y), lambda: cards.draw_hints(ui, hints, y, 14))
        if self.session.run.state == "ready" and self.rivals.best is None:
            cards.draw_basics(ui, app, is_armed=False)


def _own_seat(app: App) -> Seat:
    return Seat(app.settings.player_name, colour=app.settings.colour)


def start_trial(app: App, choice: TrialChoice) -> None:
    """Gets it ready in a worker, then plays it on top of the present screen."""
    work = partial(choice.load, app.content, record_book(app).bests())
    app.push(ProgressScreen(app, "Getting ready", work, lambda trial: app.push(TrialScreen(app, choice, trial))))
