"""What part of the map a client is told of."""

import math
from collections.abc import Iterable

from components.units import Point
from game.net.table_writer import PackedRows
from systems.sight import SCREEN, FieldOfView

Placed = tuple[float, float, int, PackedRows]  # where a fighter or a shot is, whose it is, and its rows

# Wider than the screen, for the camera's look-ahead and for a fighter predicted ahead of the server.
SIGHT = FieldOfView(SCREEN.half_width + 9, SCREEN.half_height + 7)
HEARING = 32.0


class Viewpoint:
    """All that is in sight of any of the `eyes`, or within hearing of the `ear`."""

    def __init__(self, eyes: Iterable[Point], ear: Point | None, sight: FieldOfView = SIGHT) -> None:
        across, up, _ = sight
        self._boxes = [(x - across, x + across, y - up, y + up) for x, y in eyes]
        self._ear = ear

    def sees(self, x: float, y: float) -> bool:
        for left, right, bottom, top in self._boxes:  # noqa: SIM110, as `any` takes twice as long
            if left <= x <= right and bottom <= y <= top:
                return True
        return False

    def rows_in_sight(self, placed: list[Placed], but_for: int | None) -> list[PackedRows]:
        return [
            rows
            for left, right, bottom, top in self._boxes
            for x, y, player, rows in placed
            if left <= x <= right and bottom <= y <= top and player != but_for
        ]

    def perceives(self, seen_at: Iterable[Point], heard_at: Point | None) -> bool:
        if self._ear and heard_at and math.dist(self._ear, heard_at) < HEARING:
            return True
        for x, y in seen_at:  # noqa: SIM110
            if self.sees(x, y):
                return True
        return False


WHOLE_MAP = Viewpoint([(0, 0)], None, FieldOfView(math.inf, math.inf))
