"""The live match of bots behind the menus. No mod has a part in it, so that none can keep the menu from opening."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from components.command import Command
from components.config import Seat
from components.snapshot import Snapshot
from game.client.play.session import Session
from game.client.play.world_view import WorldView
from game.client.practice.plan import DEFAULT_MAP, PracticePlan
from game.client.shell.jobs import Job
from game.common.crashes import explain
from game.common.tasks import Report
from game.loading.preparation import prepare

if TYPE_CHECKING:
    from game.client.shell.app import App

_CAST = ("veteran", "regular", "ace", "veteran", "regular", "veteran")
_ASIDE = 8.0  # tiles: the menu is on the left, so the action is kept to the right
_EDGE = (22.0, 11.0)  # the camera keeps this far inside the map
_DRIFT_RATE = 1.1
_EMPTY = Snapshot(0, "playing", 0, {}, {}, (), (), (), {}, (), ())


class _Stage(Session):
    """The map with no one on it, shown while the match gets ready."""

    def __init__(self, plan: PracticePlan) -> None:
        self.rules = plan.played_rules
        self.previous = _EMPTY
        self.snapshot = _EMPTY

    def tick(self, command: Command) -> None:
        pass


class MenuMatch:
    def __init__(self, app: "App") -> None:
        self.app = app
        self.content = app.content.without_mods()
        self.plan = PracticePlan(self.content.rules(DEFAULT_MAP, "dm"), free=True)
        self.view = WorldView(app, _Stage(self.plan), self.content)
        self.job: Job[tuple[Seat, ...]] | None = None
        self.fault = ""  # why the match has stopped; a plug-in can still reach its bots

    @property
    def live(self) -> bool:
        return not isinstance(self.view.session, _Stage)

    def draw(self, dt: float) -> None:
        view = self.view
        camera = self.view.camera
        with self._stopping_at_errors():
            for _ in view.advance(dt, Command):
                pass
        if place := view.position(min(view.session.snapshot.fighters, default=None)):
            share = 1 - math.exp(-_DRIFT_RATE * dt)
            x = min(view.layout.width - _EDGE[0], max(_EDGE[0] / 3, place[0] - _ASIDE))
            y = min(view.layout.height - _EDGE[1], max(_EDGE[1], place[1]))
            camera.jump_to(camera.x + (x - camera.x) * share, camera.y + (y - camera.y) * share)
        view.draw()

    def get_ready(self) -> None:
        """Called each frame by the title screen, once that is on show."""
        if not self.job:
            self.job = Job(self._prepare_cast)
        elif not (self.live or self.fault) and self.job.give_way():
            from game.client.practice.local_session import LocalSession

            with self._stopping_at_errors():
                self.view.session = LocalSession(PracticePlan(self.plan.rules, self.job.result(), free=True), None)

    def close(self) -> None:
        self.view.close()
        self.view.session.close()

    def _prepare_cast(self, report: Report) -> tuple[Seat, ...]:
        prepare(self.plan.played_rules, True, report)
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
            self.view.session = _Stage(self.plan)
