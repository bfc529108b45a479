"""The fixed scale of the world: tiles, seconds and ticks, with y pointing up."""

from typing import Literal

TICK_RATE = 50
TICK = 1 / TICK_RATE
BODY_HALF = 0.4375
TOUCH_RADIUS = 1.25
VIEW_WIDTH = 45.0
VIEW_HEIGHT = 25.0
MAX_FIGHTERS = 16

Point = tuple[float, float]
Team = Literal["", "red", "blue"]
TEAMS: tuple[Team, Team] = ("red", "blue")


def ticks(seconds: float) -> int:
    return round(seconds * TICK_RATE)


MAX_LAG = ticks(0.5)  # the latest that a player may see the others, and still hit what they see
