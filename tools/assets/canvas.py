"""A small vector painter. A shape is its signed distance at each pixel, so outlines and shading are arithmetic.

Taking a number from a shape grows it by that many tiles, and rounds its corners. Adding one shrinks it.
"""

import itertools
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor

from components.units import Point

Shape = NDArray[np.float64]

INK = "#1d1830"
WHITE = "#ffffff"


def union(*shapes: Shape, melt: float = 0.0) -> Shape:
    """`melt` rounds the creases where the shapes meet."""
    whole = shapes[0]
    for shape in shapes[1:]:
        fillet = np.maximum(melt - np.abs(whole - shape), 0) ** 2 / (4 * melt) if melt else 0
        whole = np.minimum(whole, shape) - fillet
    return whole


def overlap(a: Shape, b: Shape) -> Shape:
    return np.maximum(a, b)


def without(a: Shape, b: Shape) -> Shape:
    return np.maximum(a, -b)


class SpriteCanvas:
    """Measured in tiles from the centre, with y up."""

    def __init__(self, width: float, height: float, pixels_per_tile: int = 112) -> None:
        self.scale = pixels_per_tile
        columns = round(width * self.scale)
        rows = round(height * self.scale)
        xs = (np.arange(columns) + 0.5 - columns / 2) / self.scale
        ys = (rows / 2 - 0.5 - np.arange(rows)) / self.scale
        self.x, self.y = np.meshgrid(xs, ys)
        self._premultiplied = np.zeros((rows, columns, 4))

    def disc(self, x: float, y: float, radius: float) -> Shape:
        return np.hypot(self.x - x, self.y - y) - radius

    def oval(self, x: float, y: float, rx: float, ry: float) -> Shape:
        u = (self.x - x) / rx
        v = (self.y - y) / ry
        reach = np.hypot(u, v) + 1e-9
        return reach * (reach - 1) / (np.hypot(u / rx, v / ry) + 1e-9)

    def box(self, left: float, bottom: float, right: float, top: float, corner: float = 0.0) -> Shape:
        u = np.maximum(left - self.x, self.x - right) + corner
        v = np.maximum(bottom - self.y, self.y - top) + corner
        return np.hypot(np.maximum(u, 0), np.maximum(v, 0)) + np.minimum(np.maximum(u, v), 0) - corner

    def stroke(self, points: Sequence[Point], radius: float, end_radius: float | None = None) -> Shape:
        radii = np.linspace(radius, radius if end_radius is None else end_radius, len(points))
        pieces = []
        for index, ((ax, ay), (bx, by)) in enumerate(itertools.pairwise(points)):
            dx = bx - ax
            dy = by - ay
            along = np.clip(((self.x - ax) * dx + (self.y - ay) * dy) / (dx * dx + dy * dy), 0, 1)
            thickness = radii[index] + (radii[index + 1] - radii[index]) * along
            pieces.append(np.hypot(self.x - ax - dx * along, self.y - ay - dy * along) - thickness)
        return union(*pieces)

    def curve(self, a: Point, pull: Point, b: Point, radius: float, end_radius: float | None = None) -> Shape:
        t = np.linspace(0, 1, 12)[:, None]
        points = (1 - t) ** 2 * np.array(a) + 2 * t * (1 - t) * np.array(pull) + t**2 * np.array(b)
        return self.stroke([(x, y) for x, y in points], radius, end_radius)

    def polygon(self, *points: Point) -> Shape:
        ring = [*points, points[0]]
        inside = np.zeros(self.x.shape, bool)
        for (ax, ay), (bx, by) in itertools.pairwise(ring):
            if ay != by:
                level_with_side = (ay > self.y) != (by > self.y)
                side_x = ax + (self.y - ay) * (bx - ax) / (by - ay)
                inside ^= level_with_side & (self.x < side_x)
        return np.where(inside, -1, 1) * self.stroke(ring, 0)

    def moved(self, shape: Shape, dx: float, dy: float) -> Shape:
        height, width = shape.shape
        rows = np.clip(np.arange(height) + round(dy * self.scale), 0, height - 1)
        columns = np.clip(np.arange(width) - round(dx * self.scale), 0, width - 1)
        return shape[np.ix_(rows, columns)]

    def fill(self, shape: Shape, colour: str, opacity: float = 1.0) -> None:
        self._paint(np.clip(0.5 - shape * self.scale, 0, 1) * opacity, colour)

    def glow(self, shape: Shape, colour: str, reach: float, opacity: float = 0.55) -> None:
        """Light that fades away over `reach` tiles from the shape."""
        self._paint(np.clip(1 - shape / reach, 0, 1) ** 2 * opacity, colour)

    def _paint(self, cover: NDArray[np.float64], colour: str) -> None:
        paint = np.array([*ImageColor.getrgb(colour), 255]) / 255
        self._premultiplied += (paint - self._premultiplied) * cover[..., None]

    def part(self, shape: Shape, colour: str, shade: str = "", depth: float = 0.06, line: float = 0.055) -> None:
        """A shape with an ink outline, and a shadow along its lower edge."""
        if line:
            self.fill(shape - line, INK)
        self.fill(shape, shade or colour)
        if shade:
            self.fill(overlap(shape, self.moved(shape, -depth / 2, depth)), colour)

    def image(self) -> Image.Image:
        colour, alpha = np.split(self._premultiplied, [3], axis=2)
        straight = np.concatenate([colour / np.maximum(alpha, 1e-6), alpha], axis=2)
        return Image.fromarray(np.round(straight * 255).astype(np.uint8))
