"""What every thing has: a number, a kind and a place."""

from dataclasses import dataclass

from components.seen import seen
from components.specs.map import MAX_MAP_ITEMS
from components.units import MAX_FIGHTERS, Point

# Players and things share one run of numbers: players, the map's things, the mode's, then those made in play.
MAP_THINGS = range(MAX_FIGHTERS, MAX_FIGHTERS + MAX_MAP_ITEMS)
MODE_THINGS = range(MAP_THINGS.stop, MAP_THINGS.stop + 64)
FLAG_THINGS = MODE_THINGS[:2]
ZONE_THINGS = MODE_THINGS[2:]
MADE_THINGS = range(MODE_THINGS.stop, MODE_THINGS.stop + 256)
NUMBERS = range(MADE_THINGS.stop)


@seen("kind", "x", "y", on_fighters=False)
@dataclass(slots=True)
class Thing:
    """A pickup with no body is taken to stay put. After setting its place, `add` this again."""

    number: int
    kind: str
    x: float
    y: float
    home: Point  # where it was made

    @property
    def position(self) -> Point:
        return self.x, self.y
