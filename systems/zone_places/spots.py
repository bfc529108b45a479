"""Standing places, well apart, at which rules may put things."""

from functools import lru_cache

import numpy as np

from components.units import Point
from systems.ai.navigation.graph import NavGraph
from systems.zone_places.travel import ON_FOOT

MOST_SPOTS = 64
LEAST_GAP = 4.0  # tiles
ON_FOOT_SHARE = 0.25  # of the ground; where legs alone reach less, the map is one for the hook


@lru_cache(4)
def open_spots(graph: NavGraph) -> tuple[Point, ...]:
    """Tile centres, and never none. Each is the farthest from those before it, so the first few are well spread too."""
    on_foot = graph.places(graph.regions(ON_FOOT).spots)
    places = on_foot if len(on_foot) >= ON_FOOT_SHARE * len(graph.spots) else graph.spots
    points = np.floor(places or [spawn.position for spawn in graph.layout.spawns]) + 0.5
    index = int(np.hypot(*(points - points.mean(axis=0)).T).argmin())
    gaps = np.full(len(points), np.inf)
    spots: list[Point] = []
    while gaps[index] >= LEAST_GAP and len(spots) < MOST_SPOTS:
        x, y = points[index].tolist()
        spots.append((x, y))
        gaps = np.minimum(gaps, np.hypot(*(points - points[index]).T))
        index = int(gaps.argmax())
    return tuple(spots)
