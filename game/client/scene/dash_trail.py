"""A comet's tail along a dash, which then draws in and fades."""

from math import dist, inf

from components.units import Point
from game.client.scene.colours import WHITE, Tint
from game.client.scene.frame_rows import FrameRows, stroke_row

TRAIL_TIME = 0.22
LONGEST_STEP = 4.0  # tiles in one frame; any more is a teleport


class DashTrail:
    def __init__(self) -> None:
        self._start: Point = (0.0, 0.0)
        self._end: Point = (0.0, 0.0)
        self.gone_at = -inf

    def extend(self, x: float, y: float, now: float) -> None:
        """Call for each frame of the dash. A trail that is half gone was an earlier dash's."""
        if self.gone_at - now <= TRAIL_TIME / 2 or dist(self._end, (x, y)) > LONGEST_STEP:
            self._start = (x, y)
        self._end = (x, y)
        self.gone_at = now + TRAIL_TIME

    def draw(self, out: FrameRows, colour: Tint, now: float) -> None:
        start_x, start_y = self._start
        end_x, end_y = self._end
        life_left = (self.gone_at - now) / TRAIL_TIME
        drawn_in = (1 - life_left) * 0.6
        line = (start_x + (end_x - start_x) * drawn_in, start_y + (end_y - start_y) * drawn_in, end_x, end_y)
        out.strokes.append(stroke_row(*line, 0, 0.55 * life_left, *colour, 0.6))
        out.strokes.append(stroke_row(*line, -0.1, 0.28 * life_left, *WHITE, 0.8))
