"""The live match of bots behind the menus. No mod has a part in it, so that none can keep the menu from opening."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from components.command import Command
from components.config import Seat
from components.snapshot import Snapshot
from components.things import NO_THINGS
from game.client.play.session import Session
from game.client.play.world_view import WorldView
from game.client.practice.plan import PracticePlan
from game.client.scene.scenery import scenery_of
from game.client.scene.themes import theme_of
from game.client.shell.app import App
from game.client.shell.jobs import Job
from game.common.crashes import explain
from game.common.tasks import Report
from game.content import DEFAULT_MAP, Content, load_content
from game.loading.preparation import prepare
from systems.layout import read_layout

_CAST = ("veteran", "regular", "ace", "veteran", "regular", "veteran")
_ASIDE = 8.0  # tiles: the menu is on the left, so the action is kept to the right
_MARGIN_X = 22.0  # tiles: the camera keeps this far inside the map
_MARGIN_Y = 11.0
_DRIFT_RATE = 1.1
_EMPTY = Snapshot(0, "playing", 0, {}, {}, (), NO_THINGS, {}, (), ())


class _EmptySession(Session):
    """The map with no one on it, shown while the match gets ready."""

    def __init__(self, plan: PracticePlan) -> None:
        self.rules = plan.played_rules
        self.show(_EMPTY)

    def tick(self, command: Command) -> None:
        pass


def read_menu_content(quality: str) -> Content:
    """For a worker, so that the frame in which the match appears finds its files and pictures read."""
    content = load_content(quiet=True).without_mods()
    rules = content.rules(DEFAULT_MAP, "dm")
    scenery_of(content, read_layout(rules.map), theme_of(content, rules.map), rules, quality)
    return content


class MenuMatch:
    def __init__(self, app: App, content: Content) -> None:
        self.app = app
        self.content = content
        self.plan = PracticePlan(self.content.rules(DEFAULT_MAP, "dm"), free=True)
        self.view = WorldView(app, _EmptySession(self.plan), self.content)
        self.job: Job[tuple[Seat, ...]] | None = None
        self.fault = ""  # why the match has stopped; a plug-in can still reach its bots

    @property
    def live(self) -> bool:
        return not isinstance(self.view.session, _EmptySession)

    def draw(self, dt: float) -> None:
        with self._stopping_at_errors():
            for _ in self.view.advance(dt, Command):
                pass
        first_fighter = min(self.view.session.snapshot.fighters, default=None)
        if place := self.view.position(first_fighter):
            self._drift_towards(*place, dt)
        self.view.draw()

    def get_ready(self) -> None:
        """Called each frame by the title screen, once that is on show."""
        if not self.job:
            self.job = Job(self._prepare_cast)
        elif not (self.live or self.fault) and self.job.give_way():
            from game.client.practice.local_session import LocalSession  # it needs numba, which the job has loaded

            with self._stopping_at_errors():
                plan = PracticePlan(self.plan.rules, self.job.result(), free=True)
                self.view.session = LocalSession(plan, person=None)

    def close(self) -> None:
        self.view.close()
        self.view.session.close()

    def _drift_towards(self, x: float, y: float, dt: float) -> None:
        camera = self.view.camera
        layout = self.view.layout
        x = min(layout.width - _MARGIN_X, max(_MARGIN_X / 3, x - _ASIDE))
        y = min(layout.height - _MARGIN_Y, max(_MARGIN_Y, y))
        share = 1 - math.exp(-_DRIFT_RATE * dt)
        camera.jump_to(camera.x + (x - camera.x) * share, camera.y + (y - camera.y) * share)

    def _prepare_cast(self, report: Report) -> tuple[Seat, ...]:
        prepare(self.plan.played_rules, True, report)
        import game.client.practice.quick_play  # noqa: F401  (so that the likeliest click finds it ready)

        return tuple(self.content.seat(bot) for bot in _CAST)

    @contextmanager
    def _stopping_at_errors(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if not self.app.survives_errors:
                raise
            self.fault = explain(error)
            self.view.session.close()
            self.view.session = _EmptySession(self.plan)
