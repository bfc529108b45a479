"""People spend most of their time in the air, so a place that is only to be passed is taken above its ground."""

from components.tiles import Terrain
from components.units import Point

MOST_HEADROOM = 8  # tiles that count


def aloft(terrain: Terrain, place: Point) -> Point:
    """Half-way up the empty space above a place."""
    x, y = place
    headroom = 0
    while headroom < MOST_HEADROOM and terrain.kind_at(x, y + headroom + 1).is_empty:
        headroom += 1
    return x, y + headroom / 2
