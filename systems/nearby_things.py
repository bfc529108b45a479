"""Finds the things that a fighter may be touching, without a look at every one."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product

from components.units import TOUCH_RADIUS, Point
from components.world.flag import Carried, Dropped
from components.world.thing import Thing
from systems.moving import loose_bodies
from systems.world import kept_until_change, query

Tile = tuple[int, int]


class NearbyThings:
    """The things with no body, by each tile from which a fighter might touch them."""

    def __init__(self) -> None:
        self.by_tile: defaultdict[Tile, set[int]] = defaultdict(set)
        self._places: dict[int, Point] = {}

    def catch_up(self) -> None:
        """Files afresh only those that have come or gone."""
        places = _places_of_still_things()
        if places is self._places:
            return
        for entity, place in self._places.items() - places.items():
            for tile in _tiles_within_touch(*place):
                self.by_tile[tile].remove(entity)
        for entity, place in places.items() - self._places.items():
            for tile in _tiles_within_touch(*place):
                self.by_tile[tile].add(entity)
        self._places = places


@kept_until_change(Thing, Carried, Dropped)
def _places_of_still_things() -> dict[int, Point]:
    loose = {entity for entity, _ in loose_bodies()}
    return {entity: (thing.x, thing.y) for entity, thing in query(Thing) if entity not in loose}


def _tiles_within_touch(x: float, y: float) -> Iterator[Tile]:
    columns = range(int(x - TOUCH_RADIUS), int(x + TOUCH_RADIUS) + 1)
    rows = range(int(y - TOUCH_RADIUS), int(y + TOUCH_RADIUS) + 1)
    return product(columns, rows)
