"""What the coach says, with the moments that show it and the drill that mends it."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from components.habits import CoachDrill
from components.units import Point, ticks

MOST_NOTED = 10_000  # of each kind of moment in a match, which is hours' worth. Past that, the oldest go
MOST_EXAMPLES = 5
EXAMPLES_APART = ticks(3)


class Stroke(NamedTuple):
    """An arrow over the world, with a word at its head."""

    start: Point
    end: Point
    label: str
    tone: Literal["wrong", "right"]


class CoachMoment(NamedTuple):
    """A moment of the match."""

    tick: int
    words: str
    strokes: tuple[Stroke, ...] = ()
    clarity: float = 0.0  # how well it shows the point, against others of its kind


class CoachRemark(NamedTuple):
    topic: str
    heading: str
    text: str
    examples: Sequence[CoachMoment]  # the clearest first
    drill: CoachDrill


def clearest(moments: Iterable[CoachMoment]) -> list[CoachMoment]:
    """A few, none from the same exchange as another."""
    chosen: list[CoachMoment] = []
    for moment in sorted(moments, key=lambda moment: -moment.clarity):
        if len(chosen) < MOST_EXAMPLES and all(abs(moment.tick - other.tick) >= EXAMPLES_APART for other in chosen):
            chosen.append(moment)
    return chosen
