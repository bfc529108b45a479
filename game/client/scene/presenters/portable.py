"""Light spreads from a thing that can be carried, so that it is not taken for a pickup."""

from typing import Any

from components.world.portable import Portable
from game.client.scene.colours import GOLD
from game.client.scene.frame_rows import FrameRows, stroke_row
from game.client.scene.presenter import Presenter, Subject

PULSES = 0.9  # a second
REACH = 0.9  # tiles beyond its picture


class PortablePresenter(Presenter):
    component = Portable
    every_frame = True

    def draw(self, out: FrameRows, row: Any, subject: Subject) -> None:
        middle = subject.x, subject.y
        for lag in (0, 0.5):
            age = (subject.now * PULSES + lag) % 1
            radius = subject.picture.size / 2 + REACH * age
            out.strokes.append(stroke_row(*middle, *middle, radius, radius, *GOLD, 0.6 * (1 - age)))
