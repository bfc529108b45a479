"""The colours that fighters wear when they have no team and have chosen none, by player number."""

from collections.abc import Collection
from math import dist
from typing import Literal, NamedTuple

# No gold among them: that is the colour of a scarf whose dash is ready.
FIGHTER_COLOURS = (
    *("#ff7a45", "#3fd6c6", "#b47cff", "#ff7eb6", "#9be14f", "#4f9dff", "#f2efe6", "#f0454f"),
    *("#2fb56f", "#e05ae0", "#ffbf94", "#7d7bff", "#b5f0ff", "#b57a52", "#8e9bb0", "#c2ffbd"),
)
ALIKE = 70  # colours nearer than this, with channels from 0 to 255, are hard to tell apart in play


class ColourWish(NamedTuple):
    """The colour that a fighter would wear if no one else had one like it."""

    colour: str
    source: Literal["seat", "bot", "number"]


def colour_gap(colour: str, others: Collection[str]) -> float:
    """To the nearest of them."""
    channels = bytes.fromhex(colour[1:])
    return min((dist(channels, bytes.fromhex(other[1:])) for other in others), default=ALIKE)


def least_like(others: Collection[str]) -> str:
    return max(FIGHTER_COLOURS, key=lambda colour: colour_gap(colour, others))
