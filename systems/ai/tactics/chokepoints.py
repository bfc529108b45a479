"""The ground that many routes cross."""

from collections import Counter
from functools import lru_cache
from math import dist
from random import Random
from typing import TYPE_CHECKING

from components.specs.moves import MovesSpec
from components.units import Point
from systems.ai.tactics.survey import Survey

if TYPE_CHECKING:  # it loads numba
    from systems.ai.navigation.graph import NavGraph

ROUTES = 24  # between spawns and pickups
LEAST_TRAFFIC = 3  # of those routes
LOW_CEILING = 5  # tiles, under which there is little room to jump, so that a route counts double
SPACING = 8  # tiles
MOST = 8


@lru_cache(maxsize=4)
def chokepoints(graph: "NavGraph", survey: Survey) -> list[Point]:
    """The busiest first."""
    traffic = _traffic(graph, survey)
    busy = [place for place, routes in traffic.items() if routes >= LEAST_TRAFFIC]
    busy.sort(key=lambda place: traffic[place] * (2 if _has_low_ceiling(graph, place) else 1), reverse=True)
    chosen: list[Point] = []
    for place in busy:
        if all(dist(place, other) >= SPACING for other in chosen):
            chosen.append(place)
    return chosen[:MOST]


def _traffic(graph: "NavGraph", survey: Survey) -> Counter[Point]:
    """How many routes pass each standing place."""
    from systems.ai.navigation.cost_field import CostField  # loads numba

    field = CostField(graph, MovesSpec())
    standing = set(survey.spots)
    chance = Random(0)
    traffic: Counter[Point] = Counter()
    for _ in range(ROUTES):
        start, goal = chance.choices(survey.busy_places, k=2)
        origin = graph.node_near(*start)
        if field.point_to(goal, origin):
            on_the_way = field.route(origin)[1:-1]
            traffic.update(place for place in on_the_way if place in standing)
    return traffic


def _has_low_ceiling(graph: "NavGraph", place: Point) -> bool:
    x, y = place
    return bool(graph.layout.terrain.blocks[int(y) : int(y) + LOW_CEILING, int(x)].any())
