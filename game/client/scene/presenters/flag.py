"""A flag stands upright, and its stand stays at home."""

from typing import Any

from components.world.flag import Flag
from components.world.thing import Thing
from game.client.scene.colours import TEAM_COLOURS, tint
from game.client.scene.flag_rows import FLAG_SPRITES, POLE_DROP, flag_rows
from game.client.scene.frame_rows import FrameRows, sprite_row
from game.client.scene.presenter import Presenter, Subject

STAND_SIZE = 0.5
STAND_DROP = 0.27


class FlagPresenter(Presenter):
    component = Flag
    sprites = (*FLAG_SPRITES, "stand")
    replaces = (Thing,)
    every_frame = True  # which also keeps it in front of ropes and shots

    def draw(self, out: FrameRows, row: Any, subject: Subject) -> None:
        out.sprites += flag_rows(self.atlas, row.team, subject.x, subject.y - POLE_DROP)

    def draw_home(self, out: FrameRows, row: Any, subject: Subject) -> None:
        colour = tint(TEAM_COLOURS[row.team])
        stand = self.atlas.get("stand").packed
        out.sprites.append(sprite_row(subject.x, subject.y - STAND_DROP, 0, STAND_SIZE, STAND_SIZE, *colour, 1, stand))
