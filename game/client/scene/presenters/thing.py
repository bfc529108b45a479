"""A thing is drawn as its kind's picture."""

from typing import Any

from components.world.thing import Thing
from game.client.scene.colours import WHITE
from game.client.scene.frame_rows import FrameRows, moving_sprite_row
from game.client.scene.presenter import Presenter, Subject


class ThingPresenter(Presenter):
    component = Thing
    layer = 0

    def draw(self, out: FrameRows, row: Any, subject: Subject) -> None:
        picture = subject.picture
        y = subject.y + picture.lift
        size = picture.size
        packed = picture.sprite.packed
        out.sprites.append(moving_sprite_row(subject.x, y, 0, 0, size, size, 0, picture.bob, *WHITE, 1, packed))
