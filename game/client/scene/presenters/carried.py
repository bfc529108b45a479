"""A carried flag streams the way that its carrier's scarf does."""

from typing import Any

from components.world.flag import Carried, Flag
from game.client.scene.flag_rows import FLAG_SPRITES, POLE_DROP, flag_rows
from game.client.scene.frame_rows import FrameRows
from game.client.scene.presenter import Presenter, Subject

GRIP_DROP = 0.2  # from the middle of the carrier to the foot of the pole
LEAN_BY_SCARF = -0.2


class CarriedPresenter(Presenter):
    component = Carried
    sprites = FLAG_SPRITES
    replaces = (Flag,)
    every_frame = True

    def draw(self, out: FrameRows, row: Any, subject: Subject) -> None:
        flag = subject.row_of(Flag)
        if flag is None:
            return
        carrier = subject.pose_of(row.by)
        if carrier is None:  # online, the flag may be told of and its carrier not
            out.sprites += flag_rows(self.atlas, flag.team, subject.x, subject.y - POLE_DROP)
            return
        lean = LEAN_BY_SCARF * carrier.scarf_x
        side = 1 if carrier.scarf_x > 0 else -1
        out.sprites += flag_rows(self.atlas, flag.team, carrier.x, carrier.y - GRIP_DROP, lean, side)
