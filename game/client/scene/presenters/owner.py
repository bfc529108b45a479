"""A thing that someone left lies on a disc of their colour."""

from typing import Any

from components.world.owner import Owner
from game.client.scene.colours import INK, TEAM_COLOURS, fighter_colour, tint
from game.client.scene.frame_rows import FrameRows, stroke_row
from game.client.scene.presenter import Presenter, Subject

MARGIN = 0.14
RIM = 0.06


class OwnerPresenter(Presenter):
    component = Owner
    every_frame = True

    def draw(self, out: FrameRows, row: Any, subject: Subject) -> None:
        owner = subject.players.get(row.player)
        colour = tint(fighter_colour(owner) if owner and not row.team else TEAM_COLOURS[row.team])
        middle = subject.x, subject.y + subject.picture.lift
        radius = subject.picture.size / 2 + MARGIN
        out.strokes.append(stroke_row(*middle, *middle, radius + RIM, radius + RIM, *INK, 1))
        out.strokes.append(stroke_row(*middle, *middle, radius, radius, *colour, 1))
