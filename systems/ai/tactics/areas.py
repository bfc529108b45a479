"""The ground in and round a box."""

from functools import lru_cache

import numpy as np

from components.layout import Area
from components.units import Point
from systems.ai.tactics.survey import Survey

EDGE = 0.7  # tiles inside a box, within which a fighter who stops there may slide out
# Half of the largest box that it holds. In a larger one it goes about its business.
WIDEST_POST = 12.0
HIGHEST_POST = 9.0


def grown(area: Area, tiles: float) -> Area:
    return Area(area.x, area.y, max(area.half_width + tiles, 0), max(area.half_height + tiles, 0))


def is_roomy(area: Area) -> bool:
    return area.half_width > WIDEST_POST or area.half_height > HIGHEST_POST


@lru_cache(maxsize=256)
def spots_in(survey: Survey, area: Area) -> list[Point]:
    """Its standing places, the nearest to its middle first; the middle itself, if it has none."""
    offsets = np.abs(survey.spot_array - area.position)
    is_inside = (offsets <= (max(area.half_width - EDGE, EDGE), area.half_height)).all(axis=1)
    return _nearest_first(survey, offsets, is_inside) or [area.position]


@lru_cache(maxsize=256)
def spots_round(survey: Survey, area: Area, within: float) -> list[Point]:
    """The standing places outside it, and at most so many tiles off; the nearest first."""
    offsets = np.abs(survey.spot_array - area.position)
    gaps = (offsets - (area.half_width, area.half_height)).max(axis=1)
    return _nearest_first(survey, offsets, (gaps > 2 * EDGE) & (gaps <= within))


def highest_ground(survey: Survey) -> Area:
    x, y = survey.spots[int(survey.spot_array[:, 1].argmax())]
    return Area(x, y + 1, WIDEST_POST / 2, 2.0)


def _nearest_first(survey: Survey, offsets: np.ndarray, is_chosen: np.ndarray) -> list[Point]:
    chosen = np.flatnonzero(is_chosen)
    order = np.argsort(np.hypot(*offsets[chosen].T), kind="stable")
    return [survey.spots[index] for index in chosen[order]]
