"""A zone is a lit box, or the storm round a ring."""

from typing import Any

from components.config import Rules
from components.world.thing import Thing
from components.world.zone import Zone
from game.client.scene.atlas import Atlas
from game.client.scene.frame_rows import FrameRows
from game.client.scene.presenter import Presenter, Subject
from game.client.scene.zone_looks import ZoneLooks
from game.client.scene.zone_rows import draw_box, draw_ring


class ZonePresenter(Presenter):
    component = Zone
    replaces = (Thing,)
    every_frame = True
    is_wide = True

    def __init__(self, atlas: Atlas, rules: Rules) -> None:
        super().__init__(atlas, rules)
        self._looks = ZoneLooks(rules.mode)

    def draw(self, out: FrameRows, row: Any, subject: Subject) -> None:
        look = self._looks.look_of(row, (subject.x, subject.y), subject.tick, subject.players, subject.viewer)
        if look is None:
            return
        if look.shape == "ring":
            draw_ring(out, look, subject.view, subject.now)
        elif subject.view.holds(subject.x, subject.y, max(row.half_width, row.half_height)):
            draw_box(out, look, subject.now)
