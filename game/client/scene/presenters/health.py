"""A thing that has been hurt has a small bar over it."""

from typing import Any

from components.world.health import Health
from game.client.scene.frame_rows import FrameRows
from game.client.scene.health_bar import draw_health_bar
from game.client.scene.presenter import Presenter, Subject

WIDTH = 0.9
CLEARANCE = 0.24  # from the top of the picture to the middle of the bar


class HealthPresenter(Presenter):
    component = Health

    def draw(self, out: FrameRows, row: Any, subject: Subject) -> None:
        whole = subject.spec.components.health
        if whole is None or row.points >= whole.points:
            return
        y = subject.y + subject.picture.top + CLEARANCE
        draw_health_bar(out, subject.x, y, max(row.points, 0) / whole.points, WIDTH)
