"""What has been taken or broken leaves a faint mark where it will return."""

from typing import Any

from components.world.owner import Owner
from components.world.portable import Portable
from components.world.respawn import Gone
from components.world.thing import Thing
from game.client.scene.colours import WHITE, Tint
from game.client.scene.frame_rows import FrameRows, sprite_row
from game.client.scene.presenter import Presenter, Subject

SHADOW: Tint = (0, 0, 0)
SHADOW_SCALE = 0.7
SHADOW_OPACITY = 0.16
OUTLINE_OPACITY = 0.45


class GonePresenter(Presenter):
    component = Gone
    sprites = ("outline",)
    replaces = (Thing, Owner, Portable)

    def draw(self, out: FrameRows, row: Any, subject: Subject) -> None:
        if not subject.spec.components.respawn:
            return
        mark = self._outline(subject) if subject.spec.components.body else _shadow(subject)
        out.sprites.append(mark)

    def _outline(self, subject: Subject) -> bytes:
        """It stands on the foot of the tile in whose middle the thing will return."""
        height = subject.picture.size
        width = height * subject.picture.sprite.aspect
        y = subject.y - 0.5 + height / 2
        return sprite_row(subject.x, y, 0, width, height, *WHITE, OUTLINE_OPACITY, self.atlas.get("outline").packed)


def _shadow(subject: Subject) -> bytes:
    picture = subject.picture
    size = picture.size * SHADOW_SCALE
    y = subject.y + picture.lift
    return sprite_row(subject.x, y, 0, size, size, *SHADOW, SHADOW_OPACITY, picture.sprite.packed)
