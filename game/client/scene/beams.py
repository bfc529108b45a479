"""Beams, which narrow to nothing after they are fired."""

import itertools
from collections import deque
from typing import NamedTuple

from components.specs.weapon import WeaponSpec
from components.units import Point
from game.client.scene.colours import INK, WHITE, Tint, tint
from game.client.scene.frame_rows import FrameRows, stroke_row
from game.client.scene.rims import DARK_LINE, PALE_LINE

MOST_BEAMS = 64
BEAM_TIME = 0.28


class FadingBeam(NamedTuple):
    fired_at: float
    colour: Tint
    radius: float
    path: tuple[Point, ...]


class Beams:
    def __init__(self) -> None:
        self._beams: deque[FadingBeam] = deque(maxlen=MOST_BEAMS)

    def add(self, weapon: WeaponSpec, path: tuple[Point, ...], now: float) -> None:
        self._beams.append(FadingBeam(now, tint(weapon.colour), weapon.radius, path))

    def draw(self, out: FrameRows, now: float) -> None:
        while self._beams and now - self._beams[0].fired_at >= BEAM_TIME:
            self._beams.popleft()
        for beam in self._beams:
            life_left = 1 - (now - beam.fired_at) / BEAM_TIME
            radius = (beam.radius + 0.1) * life_left
            lines = min(2 * life_left, 1)
            _draw_path(out, beam.path, radius * 1.1 + (DARK_LINE + PALE_LINE) * lines, WHITE)
            _draw_path(out, beam.path, radius * 1.1 + DARK_LINE * lines, INK)
            _draw_path(out, beam.path, radius * 1.1, beam.colour)
            _draw_path(out, beam.path, radius * 0.4, WHITE)


def _draw_path(out: FrameRows, path: tuple[Point, ...], radius: float, colour: Tint) -> None:
    for start, end in itertools.pairwise(path):
        out.strokes.append(stroke_row(*start, *end, radius, radius, *colour, 1))
