"""Zones that everyone fights over: `central` and `spread`."""

import numpy as np

from systems.zone_places.chooser import OVERLAP_PRICE, BoxChooser
from systems.zone_places.travel import Floats

# Weights, on seconds.
LEAN_WEIGHT = 3.0
BALANCE_WEIGHT = 8.0  # on the lean of all the zone's boxes together
UNEVENNESS_WEIGHT = 3.0
DISTANCE_WEIGHT = 1.5
SPAWN_WEIGHT = 3.0
SPAWN_CLEARANCE = 1.5  # seconds, within which a spawn is on a box's doorstep
SPREAD = 0.35  # of the map's span, between boxes; any more would drive them into the corners
SPREAD_PRICE = 30.0  # seconds, for a box in the very place of another


def choose_central(chooser: BoxChooser, count: int) -> float:
    """Where a box must favour one side, the next favours the other. Returns the lean that is left over."""
    footholds = chooser.footholds
    unfairness = LEAN_WEIGHT * abs(footholds.lean) + UNEVENNESS_WEIGHT * footholds.unevenness
    unfairness += DISTANCE_WEIGHT * footholds.mean_seconds + _doorstep_costs(chooser)
    lean = 0.0
    for boxes_left in range(count, 0, -1):
        imbalance = BALANCE_WEIGHT / boxes_left * abs(lean + footholds.lean)
        lean += footholds.lean[chooser.take_cheapest(chooser.costs + unfairness + imbalance)]
    return lean


def choose_spread(chooser: BoxChooser, count: int) -> None:
    """In pairs, of which the second makes up for the first. An odd one goes in the middle."""
    footholds = chooser.footholds
    lean = choose_central(chooser, count % 2)
    middle = float(footholds.x.mean()), float(footholds.rows.mean())
    doorsteps = _doorstep_costs(chooser)
    for _ in range(count // 2):
        inward = _nearness(chooser) if chooser.chosen else footholds.nearness_to(middle, SPREAD / 2)
        first = chooser.take_cheapest(chooser.costs + doorsteps + SPREAD_PRICE * inward + _twin_costs(chooser))
        lean += footholds.lean[first]
        if footholds.images is None:
            mismatch = BALANCE_WEIGHT * abs(lean + footholds.lean) + SPREAD_PRICE * _nearness(chooser)
        else:
            mismatch = SPREAD_PRICE * footholds.tiles_from(footholds.place(footholds.images[first]))
        lean += footholds.lean[chooser.take_cheapest(chooser.costs + doorsteps + mismatch)]


def _twin_costs(chooser: BoxChooser) -> Floats:
    """For a box that is too near to its own mirror image."""
    footholds = chooser.footholds
    if footholds.images is None:
        return np.zeros(len(footholds))
    gaps = abs(footholds.x - footholds.x[footholds.images])
    overlaps = gaps < 2 * chooser.boxes.half_width
    nearness = np.maximum(1 - gaps / (SPREAD * footholds.span), 0)
    return OVERLAP_PRICE * overlaps + SPREAD_PRICE * nearness


def _doorstep_costs(chooser: BoxChooser) -> Floats:
    return SPAWN_WEIGHT * np.maximum(SPAWN_CLEARANCE - chooser.footholds.least_seconds, 0)


def _nearness(chooser: BoxChooser) -> Floats:
    """To the nearest of the boxes that are chosen."""
    footholds = chooser.footholds
    to_each = [footholds.nearness_to(area.position, SPREAD) for area in chooser.chosen]
    return np.max([np.zeros(len(footholds)), *to_each], axis=0)
