"""A thing that waits for an enemy has a lamp: steady and green for a friend, and blinking red, in a ring, for a foe."""

from math import cos, sin, tau
from typing import Any

from components.world.owner import Owner
from components.world.proximity import Proximity
from game.client.scene.colours import INK, TEAM_COLOURS, WHITE, Tint, blend, tint
from game.client.scene.frame_rows import FrameRows, sprite_row, stroke_row
from game.client.scene.presenter import Presenter, Subject
from systems.ownership import is_on_side_of

SAFE: Tint = (0.35, 1.0, 0.45)
DANGER: Tint = (1.0, 0.2, 0.15)
UNLIT: Tint = (0.55, 0.55, 0.62)
LAMP_SIZE = 0.95
LAMP_DROP = 0.12  # from the top of the picture
BLINKS = 2.0  # a second
DASHES = 14
DASH_RADIUS = 0.04
RING_SPIN = 0.5  # radians a second


class ProximityPresenter(Presenter):
    component = Proximity
    sprites = ("lamp",)
    replaces = (Owner,)
    every_frame = True

    def draw(self, out: FrameRows, row: Any, subject: Subject) -> None:
        owner = subject.row_of(Owner)
        viewer = subject.viewer
        blink = 0.5 + 0.5 * sin(subject.now * BLINKS * tau)
        if row.state == "tripped":
            self._draw_lamp(out, subject, WHITE, 2.2)
        elif viewer and is_on_side_of(owner, viewer.player, viewer.team):
            self._draw_lamp(out, subject, UNLIT if row.state == "arming" else SAFE, 1)
        elif row.state == "arming":
            self._draw_lamp(out, subject, blend(UNLIT, DANGER, 0.4), 1)
        else:
            # A spectator has no foes, and is shown the side.
            colour = tint(TEAM_COLOURS[owner.team]) if owner and owner.team and not viewer else DANGER
            self._draw_lamp(out, subject, colour, 1 + 0.5 * blink)
            _draw_ring(out, subject, colour, 0.55 + 0.35 * blink)

    def _draw_lamp(self, out: FrameRows, subject: Subject, colour: Tint, swell: float) -> None:
        size = LAMP_SIZE * swell
        y = subject.y + subject.picture.top - LAMP_DROP
        out.sprites.append(sprite_row(subject.x, y, 0, size, size, *colour, 1, self.atlas.get("lamp").packed))


def _draw_ring(out: FrameRows, subject: Subject, colour: Tint, opacity: float) -> None:
    """Where a fighter's middle sets it off. Of one that stands, only the part above the floor."""
    components = subject.spec.components
    if components.proximity is None:
        return
    radius = components.proximity.radius
    lowest = subject.y + subject.picture.lift if components.body else subject.y - radius
    for dash in range(DASHES):
        start = subject.now * RING_SPIN + dash * tau / DASHES
        end = start + 0.45 * tau / DASHES
        from_y = subject.y + radius * sin(start)
        to_y = subject.y + radius * sin(end)
        if min(from_y, to_y) >= lowest:
            line = subject.x + radius * cos(start), from_y, subject.x + radius * cos(end), to_y
            out.strokes.append(stroke_row(*line, 2 * DASH_RADIUS, 2 * DASH_RADIUS, *INK, opacity / 3))
            out.strokes.append(stroke_row(*line, DASH_RADIUS, DASH_RADIUS, *colour, opacity))
