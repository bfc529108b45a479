"""A fighter whom no one can lose."""

from dataclasses import dataclass

from components.seen import Audience, seen


@seen("x", "y", "health", by=Audience.EVERYONE)
@dataclass(slots=True)
class Marked:
    """Roughly where they were a moment ago, and their health as a percentage."""

    x: int
    y: int
    health: int
