"""A marked fighter has a bar of health once hurt. One whose role is tougher than the rest always has a long one."""

from typing import Any

from components.units import BODY_HALF
from components.world.marked import Marked
from game.client.scene.frame_rows import FrameRows
from game.client.scene.health_bar import RADIUS, draw_health_bar
from game.client.scene.presenter import Presenter, Subject

NAME_HEIGHT = 2.35  # from the feet of a fighter of the usual size
OVER_NAME = 0.6  # where no horn or gun hides it
WIDTH = 1.2
BOSS_WIDTH = 3.0


class MarkedPresenter(Presenter):
    component = Marked
    every_frame = True

    def draw(self, out: FrameRows, row: Any, subject: Subject) -> None:
        line = subject.players.get(subject.number)
        role = self.rules.mode.roles.get(line.role) if line else None
        if role is None or line is subject.viewer:
            return
        share = min(max(row.health / 100, 0), 1)
        y = subject.y - BODY_HALF + NAME_HEIGHT * role.size + OVER_NAME
        if (role.health or 0) > self.rules.mode.health:
            draw_health_bar(out, subject.x, y, share, BOSS_WIDTH, 2 * RADIUS)
        elif share < 1:
            draw_health_bar(out, subject.x, y, share, WIDTH)
