"""A box in the world."""

from typing import NamedTuple

from components.units import Point


class Bounds(NamedTuple):
    """In tiles."""

    left: float
    bottom: float
    right: float
    top: float

    @property
    def middle(self) -> Point:
        return (self.left + self.right) / 2, (self.bottom + self.top) / 2

    def holds(self, x: float, y: float, margin: float = 0.0) -> bool:
        return self.left - margin < x < self.right + margin and self.bottom - margin < y < self.top + margin

    def covers(self, inner: "Bounds") -> bool:
        across = self.left <= inner.left and inner.right <= self.right
        return across and self.bottom <= inner.bottom and inner.top <= self.top

    def grown(self, margin: float) -> "Bounds":
        return Bounds(self.left - margin, self.bottom - margin, self.right + margin, self.top + margin)

    def joined(self, other: "Bounds") -> "Bounds":
        """The smallest box that covers both."""
        return Bounds(
            min(self.left, other.left),
            min(self.bottom, other.bottom),
            max(self.right, other.right),
            max(self.top, other.top),
        )


NOWHERE = Bounds(0, 0, 0, 0)
