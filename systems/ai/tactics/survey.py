"""What any player comes to know of a map: where the ground is, and which places are worth a look."""

from collections import defaultdict
from functools import lru_cache
from math import dist
from random import Random
from typing import TYPE_CHECKING

import numpy as np

from components.layout import Layout
from components.tiles import NO_LANDING
from components.units import Point
from components.world.thing import MAP_THINGS

if TYPE_CHECKING:  # it loads numba
    from systems.ai.navigation.graph import Forbidden, NavGraph

DISTRICT_SIDE = 12  # tiles
LEDGE_GAP = 3  # tiles between standing places, past which they are on different ledges
SPOT_TRIES = 8

District = tuple[int, int]  # the column and row of a square of the map


def district_of(x: float, y: float) -> District:
    return int(x // DISTRICT_SIDE), int(y // DISTRICT_SIDE)


class Survey:
    def __init__(self, layout: Layout, graph: "NavGraph", forbid: "Forbidden") -> None:
        """A trap is a place that cannot be left without the moves in `forbid`."""
        regions = graph.regions(forbid)
        self.width = layout.width
        self.height = layout.height
        self._landing_rows = layout.terrain.landing_rows
        self._open = graph.reachable & (self._landing_rows != NO_LANDING)
        # Standing places that can be reached and left.
        self.spots = graph.places(regions.spots) or [spawn.position for spawn in layout.spawns]
        self.spot_array = np.array(self.spots)
        self.dead_ends = graph.places(regions.dead_ends)
        traps = set(graph.nodes_of(self.dead_ends))

        def in_a_trap(place: Point) -> bool:
            return graph.node_near(*place) in traps

        numbered = zip(MAP_THINGS, layout.things, strict=False)
        self.trapped_pickups = {number for number, thing in numbered if in_a_trap(thing.position)}
        spawns = [spawn.position for spawn in layout.spawns]
        pickups = [thing.position for thing in layout.things]
        self.busy_places = [place for place in spawns + pickups if not in_a_trap(place)] or self.spots
        self.landmarks = _middles_of_ledges(self.spots) + self.busy_places
        self._by_district = defaultdict(list)
        for spot in self.spots:
            self._by_district[district_of(*spot)].append(spot)

    def floor_under(self, x: float, y: float) -> float | None:
        """The height at which a fighter dropped here would stand; None in a wall, or above a deadly fall."""
        if not (0 <= x < self.width and 0 <= y < self.height):
            return None
        row = self._landing_rows.item(int(y), int(x))
        return None if row == NO_LANDING else row + 0.5

    def is_open(self, x: float, y: float) -> bool:
        """Whether a fighter can get there, and drop from there unharmed."""
        return 0 <= x < self.width and 0 <= y < self.height and self._open.item(int(y), int(x))

    def spot_near(self, centre: Point, nearest: float, furthest: float, chance: Random) -> Point | None:
        """A standing place at about such a distance, or None if a few tries find none."""
        x, y = centre
        for _ in range(SPOT_TRIES):
            around = district_of(x + chance.uniform(-furthest, furthest), y + chance.uniform(-furthest, furthest))
            spots = self._by_district.get(around)
            if spots:
                spot = chance.choice(spots)
                if nearest <= dist(spot, centre) <= furthest:
                    return spot
        return None

    def spots_near(self, centre: Point, nearest: float, furthest: float, chance: Random, tries: int) -> list[Point]:
        """Those that so many calls of `spot_near` find."""
        spots = [self.spot_near(centre, nearest, furthest, chance) for _ in range(tries)]
        return [spot for spot in spots if spot]


@lru_cache(maxsize=4)
def survey_of(layout: Layout, graph: "NavGraph", forbid: "Forbidden") -> Survey:
    return Survey(layout, graph, forbid)


def _middles_of_ledges(spots: list[Point]) -> list[Point]:
    ledges: list[list[Point]] = []
    for y, x in sorted((y, x) for x, y in spots):
        if not (ledges and _continues(ledges[-1], x, y)):
            ledges.append([])
        ledges[-1].append((x, y))
    return [ledge[len(ledge) // 2] for ledge in ledges]


def _continues(ledge: list[Point], x: float, y: float) -> bool:
    """A ledge longer than a district counts as several."""
    first_x, height = ledge[0]
    last_x, _ = ledge[-1]
    return y == height and x - last_x <= LEDGE_GAP and x - first_x <= DISTRICT_SIDE
