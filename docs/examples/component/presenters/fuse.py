from typing import Any

from components.world.fuse import Fuse

from components.units import TICK
from game.client.scene.colours import GOLD
from game.client.scene.frame_rows import FrameRows, stroke_row
from game.client.scene.presenter import Presenter, Subject

TILES_A_SECOND = 0.2


class FusePresenter(Presenter):
    component = Fuse

    def draw(self, out: FrameRows, row: Any, subject: Subject) -> None:
        foot = subject.y + subject.picture.top
        tip = foot + row.ticks_left * TICK * TILES_A_SECOND
        out.strokes.append(stroke_row(subject.x, foot, subject.x, tip, 0.05, 0.05, *GOLD, 1))
