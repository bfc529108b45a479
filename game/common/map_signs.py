"""The arrows and rings by which a flat picture of a map tells what its tiles do."""

import numpy as np
from PIL import Image, ImageDraw

from components.tiles import Terrain
from components.units import Point
from game.common.tile_dress import DressedKind, Rgb, flow_of, gate_marks, heading_of

DARK = (29, 24, 48)
SMALLEST_SIGN = 3.5  # pixels from its middle, so that it shows on a minimap
SMALLEST_ARROWED_TILE = 4  # pixels
ARROW_SPACING = 3  # tiles
TRIANGLE = ((1, 0), (-0.7, 0.9), (-0.7, -0.9))  # ahead and aside


def draw_signs(picture: Image.Image, terrain: Terrain, dressed: DressedKind) -> None:
    pen = SignPen(picture, terrain)
    if dressed.dress == "gate":
        for mark in gate_marks(terrain, dressed):
            pen.ring(mark.area.position, mark.colour)
        return
    rows, columns = np.nonzero(dressed.tiles)
    middles = np.column_stack([columns, rows]) + 0.5
    heading = heading_of(dressed.kind)
    if dressed.dress == "pad":
        for x, y in middles:
            pen.arrow((x, y), heading, max(0.7 * pen.scale, SMALLEST_SIGN), dressed.colour, DARK)
    elif any(flow_of(dressed.kind)) and pen.scale >= SMALLEST_ARROWED_TILE:
        colour = DARK if dressed.kind.floor else dressed.colour
        for x, y in middles[(columns + rows) % ARROW_SPACING == 0]:
            pen.arrow((x, y), heading, 0.45 * pen.scale, colour)


class SignPen:
    """Takes places in tiles, and sizes in pixels."""

    def __init__(self, picture: Image.Image, terrain: Terrain) -> None:
        self._pen = ImageDraw.Draw(picture)
        self._height = picture.height
        self.scale = picture.width / terrain.tiles.shape[1]

    def ring(self, middle: Point, colour: Rgb) -> None:
        radius = max(0.9 * self.scale, SMALLEST_SIGN)
        self._pen.circle(self._pixel(middle), radius + 1, DARK)
        self._pen.circle(self._pixel(middle), radius, DARK, colour, width=round(radius / 2))

    def arrow(self, middle: Point, heading: Point, size: float, colour: Rgb, outline: Rgb | None = None) -> None:
        x, y = self._pixel(middle)
        right, up = np.multiply(heading, size)
        corners = [(x + right * ahead + up * aside, y - up * ahead + right * aside) for ahead, aside in TRIANGLE]
        self._pen.polygon(corners, colour, outline if size > 2 * SMALLEST_SIGN else None)

    def _pixel(self, place: Point) -> Point:
        x, y = place
        return x * self.scale, self._height - y * self.scale
