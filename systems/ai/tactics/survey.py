"""What any player comes to know of a map: where the ground is, and which places are worth a look."""

from collections import defaultdict
from functools import lru_cache
from math import hypot
from random import Random
from typing import TYPE_CHECKING

import numpy as np

from components.layout import DEADLY, PLATFORM, SOLID, Layout
from components.units import Point

if TYPE_CHECKING:
    from systems.ai.navigation.graph import NavGraph

DISTRICT = 12  # tiles a side
NO_FLOOR = -1


def district(x: float, y: float) -> tuple[int, int]:
    return int(x // DISTRICT), int(y // DISTRICT)


class Survey:
    def __init__(self, layout: Layout, graph: "NavGraph", forbid: tuple) -> None:
        """A trap is a place that cannot be left without the moves in `forbid`."""
        regions = graph.regions(forbid)
        self.width, self.height = layout.width, layout.height
        self._floors = _floors(layout)
        self._open = graph.reachable & (self._floors != NO_FLOOR)
        self.spots = graph.places(regions.spots) or [(spawn.x, spawn.y) for spawn in layout.spawns]
        self.spot_array = np.array(self.spots)
        self.dead_ends = graph.places(regions.dead_ends)
        traps = set(graph.nodes_of(self.dead_ends))
        self.bait = {index for index, (x, y, _) in enumerate(layout.things) if graph.node_near(x, y) in traps}
        # Where others turn up.
        self.haunts: list[Point] = [
            (x, y) for x, y, _ in (*layout.spawns, *layout.things) if graph.node_near(x, y) not in traps
        ] or self.spots
        self.landmarks = _middles_of_ledges(self.spots) + self.haunts
        self._by_district = defaultdict(list)
        for spot in self.spots:
            self._by_district[district(*spot)].append(spot)

    def floor_under(self, x: float, y: float) -> float | None:
        """The height at which a fighter dropped here would stand; None in a wall, or above a deadly fall."""
        if 0 <= x < self.width and 0 <= y < self.height and (row := self._floors.item(int(y), int(x))) != NO_FLOOR:
            return row + 0.5
        return None

    def is_open(self, x: float, y: float) -> bool:
        """Whether a fighter can get there, and drop from there unharmed."""
        return 0 <= x < self.width and 0 <= y < self.height and self._open.item(int(y), int(x))

    def spot_near(self, centre: Point, nearest: float, furthest: float, chance: Random) -> Point | None:
        """A standing place at about such a distance, or None if a few tries find none."""
        x, y = centre
        for _ in range(8):
            around = district(x + chance.uniform(-furthest, furthest), y + chance.uniform(-furthest, furthest))
            if spots := self._by_district.get(around):
                spot = chance.choice(spots)
                if nearest <= hypot(spot[0] - x, spot[1] - y) <= furthest:
                    return spot
        return None


@lru_cache(maxsize=4)
def survey_of(layout: Layout, graph: "NavGraph", forbid: tuple) -> Survey:
    return Survey(layout, graph, forbid)


def _floors(layout: Layout) -> np.ndarray:
    tiles = layout.tiles
    floors = np.full(tiles.shape, NO_FLOOR, np.int16)
    for y in range(1, layout.height):
        supported = (tiles[y - 1] >= SOLID) | (tiles[y - 1] == PLATFORM)
        floors[y] = np.where(tiles[y] >= DEADLY, NO_FLOOR, np.where(supported, y, floors[y - 1]))
    return floors


def _middles_of_ledges(spots: list[Point]) -> list[Point]:
    ledges: list[list[Point]] = []
    for x, y in sorted(spots, key=lambda spot: (spot[1], spot[0])):
        if not ledges or ledges[-1][-1][1] != y or x - ledges[-1][-1][0] > 3 or x - ledges[-1][0][0] > DISTRICT:
            ledges.append([])
        ledges[-1].append((x, y))
    return [ledge[len(ledge) // 2] for ledge in ledges]
