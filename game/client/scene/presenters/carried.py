"""A carried flag streams the way that its carrier's scarf does. Any other load rides over their shoulder."""

from math import sin
from typing import Any

from components.units import Team
from components.world.flag import Carried, Flag
from components.world.owner import Owner
from components.world.portable import Portable
from components.world.thing import Thing
from game.client.scene.colours import WHITE
from game.client.scene.flag_rows import FLAG_SPRITES, POLE_DROP, flag_rows
from game.client.scene.frame_rows import FrameRows, sprite_row
from game.client.scene.presenter import FighterPose, Presenter, Subject

GRIP_DROP = 0.2  # from the middle of the carrier to the foot of the pole
LEAN_BY_SCARF = -0.2
TRAIL_BY_SCARF = 1.5
SHOULDER = 0.45  # above the middle of the carrier


class CarriedPresenter(Presenter):
    component = Carried
    sprites = FLAG_SPRITES
    replaces = (Flag, Thing, Owner, Portable)
    every_frame = True

    def draw(self, out: FrameRows, row: Any, subject: Subject) -> None:
        carrier = subject.pose_of(row.by)  # online, a load may be told of and its carrier not
        if flag := subject.row_of(Flag):
            self._draw_flag(out, flag.team, subject, carrier)
        else:
            _draw_load(out, subject, carrier)

    def _draw_flag(self, out: FrameRows, team: Team, subject: Subject, carrier: FighterPose | None) -> None:
        if carrier is None:
            out.sprites += flag_rows(self.atlas, team, subject.x, subject.y - POLE_DROP)
            return
        lean = LEAN_BY_SCARF * carrier.scarf_x
        side = 1 if carrier.scarf_x > 0 else -1
        out.sprites += flag_rows(self.atlas, team, carrier.x, carrier.y - GRIP_DROP, lean, side)


def _draw_load(out: FrameRows, subject: Subject, carrier: FighterPose | None) -> None:
    size = subject.picture.size
    x = subject.x
    y = subject.y
    if carrier:
        x = carrier.x + min(max(carrier.scarf_x * TRAIL_BY_SCARF, -1), 1) * (0.3 + size / 2)
        y = carrier.y + SHOULDER + size / 2 + 0.06 * sin(subject.now * 5)
    out.sprites.append(sprite_row(x, y, 0, size, size, *WHITE, 1, subject.picture.sprite.packed))
