"""A dropped flag leans."""

from typing import Any

from components.world.flag import Dropped, Flag
from game.client.scene.flag_rows import FLAG_SPRITES, POLE_DROP, flag_rows
from game.client.scene.frame_rows import FrameRows
from game.client.scene.presenter import Presenter, Subject

LEAN = -0.22


class DroppedPresenter(Presenter):
    component = Dropped
    sprites = FLAG_SPRITES
    replaces = (Flag,)
    every_frame = True  # as the flag is at home

    def draw(self, out: FrameRows, row: Any, subject: Subject) -> None:
        if flag := subject.row_of(Flag):
            out.sprites += flag_rows(self.atlas, flag.team, subject.x, subject.y - POLE_DROP, LEAN)
