"""The live match of bots behind the menus."""

import math
from functools import partial
from typing import TYPE_CHECKING

from components.command import Command
from components.snapshot import Snapshot
from game.client.jobs import Job
from game.client.plan import DEFAULT_MAP, Plan
from game.client.session import Session
from game.client.world_view import WorldView
from game.preparation import prepare

if TYPE_CHECKING:
    from game.client.app import App

_CAST = ("veteran", "regular", "ace", "veteran", "regular", "veteran")
_ASIDE = 8.0  # tiles: the menu is on the left, so the action is kept to the right
_EDGE = (22.0, 11.0)  # the camera keeps this far inside the map
_DRIFT_RATE = 1.1
_EMPTY = Snapshot(0, "playing", 0, {}, {}, (), (), (), {}, (), ())


class _Stage(Session):
    """The map with no one on it, shown while the match gets ready."""

    def __init__(self, plan: Plan) -> None:
        self.rules, self.previous, self.snapshot = plan.played_rules, _EMPTY, _EMPTY

    def tick(self, command: Command) -> None:
        pass


class Backdrop:
    def __init__(self, app: "App") -> None:
        self.app = app
        self.plan = Plan(app.content.rules(DEFAULT_MAP, "dm"), free=True)
        self.view = WorldView(app, _Stage(self.plan))
        self.job: Job[None] | None = None

    @property
    def live(self) -> bool:
        return not isinstance(self.view.session, _Stage)

    def draw(self, dt: float) -> None:
        view, camera = self.view, self.view.camera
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
            self.job = Job(partial(prepare, self.plan.played_rules, True))
        elif not self.live and self.job.give_way():
            from game.client.local_session import LocalSession

            self.job.result()
            cast = tuple(self.app.content.seat(bot) for bot in _CAST)
            self.view.session = LocalSession(Plan(self.plan.rules, cast, free=True), None)

    def close(self) -> None:
        self.view.close()
        self.view.session.close()
