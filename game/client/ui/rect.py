"""Rectangles, and cutting them up to lay out a screen."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from game.client.ui.style import GAP, ROW


class Rect(NamedTuple):
    """In interface units, from the top left corner, y down."""

    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.x + self.w and self.y <= y < self.y + self.h

    def moved(self, dx: float, dy: float) -> "Rect":
        return Rect(self.x + dx, self.y + dy, self.w, self.h)

    def inset(self, dx: float, dy: float | None = None) -> "Rect":
        dy = dx if dy is None else dy
        return Rect(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def centred(self, w: float, h: float) -> "Rect":
        return Rect(self.cx - w / 2, self.cy - h / 2, w, h)

    def fitted(self, w: float, h: float) -> "Rect":
        """The largest centred rectangle of that shape."""
        scale = min(self.w / w, self.h / h)
        return self.centred(w * scale, h * scale)

    def cut_top(self, h: float, gap: float = GAP) -> "Cut":
        return Cut(Rect(self.x, self.y, self.w, h), Rect(self.x, self.y + h + gap, self.w, self.h - h - gap))

    def cut_bottom(self, h: float, gap: float = GAP) -> "Cut":
        return Cut(Rect(self.x, self.bottom - h, self.w, h), Rect(self.x, self.y, self.w, self.h - h - gap))

    def cut_left(self, w: float, gap: float = GAP) -> "Cut":
        return Cut(Rect(self.x, self.y, w, self.h), Rect(self.x + w + gap, self.y, self.w - w - gap, self.h))

    def cut_right(self, w: float, gap: float = GAP) -> "Cut":
        return Cut(Rect(self.right - w, self.y, w, self.h), Rect(self.x, self.y, self.w - w - gap, self.h))

    def columns(self, *weights: float, gap: float = GAP) -> list["Rect"]:
        """Side by side, each as wide as its share of the weights."""
        unit = (self.w - gap * (len(weights) - 1)) / sum(weights)
        return [
            Rect(self.x + sum(weights[:index]) * unit + index * gap, self.y, weight * unit, self.h)
            for index, weight in enumerate(weights)
        ]

    def equal_columns(self, number: int, gap: float = GAP) -> list["Rect"]:
        weights = [1] * number
        return self.columns(*weights, gap=gap)

    def grid(self, across: int, h: float, gap_x: float, gap_y: float) -> Iterator["Rect"]:
        """Cell after cell in reading order, without end."""
        for row in self.rows(h, gap_y):
            yield from row.equal_columns(across, gap_x)

    def nearest(self, x: float, y: float) -> tuple[float, float]:
        """The point itself if it is inside, and otherwise the closest one on the edge."""
        return min(self.right, max(self.x, x)), min(self.bottom, max(self.y, y))

    def rows(self, h: float = ROW, gap: float = GAP) -> Iterator["Rect"]:
        """Row after row from the top, without end: take them with `next`."""
        return (Rect(self.x, self.y + index * (h + gap), self.w, h) for index in count())


class Cut(NamedTuple):
    piece: Rect
    rest: Rect
