"""The colours of teams and fighters."""

import math
from functools import lru_cache

from components.colours import FIGHTER_COLOURS
from components.scoreboard import PlayerView
from components.units import Team

Rgb = tuple[int, int, int]  # from 0 to 255
Tint = tuple[float, float, float]  # from 0 to 1, as shaders take it

# Red is dark and blue is pale, so that they differ in greyscale too.
TEAM_COLOURS: dict[Team, Rgb] = {"": (235, 235, 245), "red": (226, 48, 60), "blue": (116, 204, 255)}

WHITE: Tint = (1.0, 1.0, 1.0)
INK: Tint = (0.114, 0.094, 0.188)
GOLD: Tint = (1.0, 0.86, 0.25)


@lru_cache(maxsize=512)
def rgb(colour: str) -> Rgb:
    red, green, blue = bytes.fromhex(colour.removeprefix("#"))
    return red, green, blue


@lru_cache(maxsize=512)
def tint(colour: str | Rgb) -> Tint:
    red, green, blue = rgb(colour) if isinstance(colour, str) else colour
    return red / 255, green / 255, blue / 255


def blend(a: Tint, b: Tint, share: float) -> Tint:
    """`share` of the way from `a` to `b`."""
    red, green, blue = (start + (end - start) * share for start, end in zip(a, b, strict=True))
    return red, green, blue


def fighter_colour(player: PlayerView) -> Rgb:
    """The team's colour, else the player's own, else one by their number."""
    if player.team:
        return TEAM_COLOURS[player.team]
    try:
        return rgb(player.colour)
    except ValueError:
        return rgb(FIGHTER_COLOURS[player.player % len(FIGHTER_COLOURS)])


def scarf_colour(body: Tint) -> Tint:
    """Of a scarf whose dash is ready: gold, unless the fighter is."""
    return GOLD if math.dist(body, GOLD) > 0.3 else WHITE
