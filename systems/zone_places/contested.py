"""Zones that everyone fights over: `central` and `spread`."""

import numpy as np

from systems.zone_places.chooser import BoxChooser
from systems.zone_places.travel import Floats

# Weights, on seconds.
LEAN_WEIGHT = 2.0
BALANCE_WEIGHT = 1.5  # on the lean of all the zone's boxes together
UNEVENNESS_WEIGHT = 2.0
DISTANCE_WEIGHT = 0.5
SPAWN_WEIGHT = 3.0
SPAWN_CLEARANCE = 1.5  # seconds, within which a spawn is on a box's doorstep
CENTRAL_SPACING = 0.2  # of the map's span
CROWDING_PRICE = 20.0  # for a box in the very place of another
SPREAD_PRICE = 20.0


def choose_central(chooser: BoxChooser, count: int) -> None:
    footholds = chooser.footholds
    unfairness = LEAN_WEIGHT * abs(footholds.lean) + UNEVENNESS_WEIGHT * footholds.unevenness
    unfairness += DISTANCE_WEIGHT * footholds.mean_seconds + _doorstep_costs(chooser)
    spacing = CENTRAL_SPACING * _span(chooser)
    lean = 0.0
    for _ in range(count):
        crowding = CROWDING_PRICE * _nearness(chooser, spacing)
        imbalance = BALANCE_WEIGHT * abs(lean + footholds.lean)
        lean += footholds.lean[chooser.take_cheapest(chooser.costs + unfairness + crowding + imbalance)]


def choose_spread(chooser: BoxChooser, count: int) -> None:
    """In pairs, of which the second makes up for the first. An odd one goes in the middle."""
    footholds = chooser.footholds
    if count % 2:
        choose_central(chooser, 1)
    span = _span(chooser)
    doorsteps = _doorstep_costs(chooser)
    for _ in range(count // 2):
        outward = _nearness(chooser, span) if chooser.chosen else 1 - _tiles_from_middle(chooser) / span
        first = chooser.take_cheapest(chooser.costs + doorsteps + SPREAD_PRICE * outward)
        imbalance = LEAN_WEIGHT * abs(footholds.lean[first] + footholds.lean)
        chooser.take_cheapest(chooser.costs + doorsteps + SPREAD_PRICE * _nearness(chooser, span) + imbalance)


def _doorstep_costs(chooser: BoxChooser) -> Floats:
    return SPAWN_WEIGHT * np.maximum(SPAWN_CLEARANCE - chooser.footholds.least_seconds, 0)


def _span(chooser: BoxChooser) -> float:
    """Tiles from corner to corner of the ground that is in use."""
    footholds = chooser.footholds
    return max(float(np.hypot(np.ptp(footholds.x), np.ptp(footholds.rows))), 1.0)


def _tiles_from_middle(chooser: BoxChooser) -> Floats:
    footholds = chooser.footholds
    return footholds.tiles_from((float(footholds.x.mean()), float(footholds.rows.mean())))


def _nearness(chooser: BoxChooser, spacing: float) -> Floats:
    """From 1 at a box that is chosen, down to 0 at `spacing` tiles from them all."""
    nearness = np.zeros(len(chooser.footholds))
    for area in chooser.chosen:
        nearness = np.maximum(nearness, 1 - chooser.footholds.tiles_from(area.position) / spacing)
    return nearness
