"""A thing that has been hurt has a small bar over it."""

from typing import Any

from components.world.health import Health
from game.client.scene.colours import GOLD, INK, Tint, blend
from game.client.scene.frame_rows import FrameRows, stroke_row
from game.client.scene.presenter import Presenter, Subject

WIDTH = 0.9
RADIUS = 0.065
RIM_RADIUS = 0.115
CLEARANCE = 0.24  # from the top of the picture to the middle of the bar
NEARLY_BROKEN: Tint = (1.0, 0.3, 0.25)


class HealthPresenter(Presenter):
    component = Health

    def draw(self, out: FrameRows, row: Any, subject: Subject) -> None:
        whole = subject.spec.components.health
        if whole is None or row.points >= whole.points:
            return
        share = max(row.points, 0) / whole.points
        colour = blend(NEARLY_BROKEN, GOLD, share)
        left = subject.x - WIDTH / 2
        y = subject.y + subject.picture.top + CLEARANCE
        out.strokes.append(stroke_row(left, y, left + WIDTH, y, RIM_RADIUS, RIM_RADIUS, *INK, 1))
        out.strokes.append(stroke_row(left, y, left + WIDTH * share, y, RADIUS, RADIUS, *colour, 1))
