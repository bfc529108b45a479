"""Checkpoints: a tour from the first spawn, found by growing the few best tours a leg at a time."""

from typing import NamedTuple

import numpy as np

from components.layout import Area
from systems.zone_places.chooser import HOOK_PRICE, NO_WAY_PRICE, BoxChooser
from systems.zone_places.travel import Floats

TOUR_SECONDS = 23.0
TOURS_KEPT = 4
BRANCH_GAP = 12.0  # tiles between the checkpoints that one tour tries next
ELBOW_ROOM = 0.3  # of the map's span: how far a checkpoint should be from all before it
FINISH_DISTANCE = 0.45  # of the span, from the start
# In seconds.
REVISIT_PRICE = 12.0
TURN_PRICE = 5.0  # for going straight back
FINISH_PRICE = 20.0


class _Tour(NamedTuple):
    stops: tuple[int, ...]  # footholds
    cost: float
    seconds: float
    last_leg: float
    from_last_but_one: Floats  # seconds to each foothold


def choose_course(chooser: BoxChooser, count: int) -> None:
    tours = [_Tour((), 0.0, 0.0, 0.0, np.full(len(chooser.footholds), np.inf))]
    for legs_left in range(count, 0, -1):
        grown = [longer for tour in tours for longer in _with_one_more_leg(chooser, tour, legs_left)]
        tours = sorted(grown, key=lambda tour: tour.cost)[:TOURS_KEPT]
    for stop in tours[0].stops:
        chooser.take(stop)


def _with_one_more_leg(chooser: BoxChooser, tour: _Tour, legs_left: int) -> list[_Tour]:
    footholds = chooser.footholds
    start = footholds.spawns[""][0]
    nodes = footholds.nodes[list(tour.stops)].tolist() or footholds.nodes_near([start]) or footholds.nodes.tolist()[:1]
    seconds = footholds.seconds_from(nodes[-1])
    possible = np.isfinite(seconds)
    leg = np.where(possible, seconds, 0)

    costs = chooser.costs + NO_WAY_PRICE * ~possible
    costs += HOOK_PRICE * np.isinf(footholds.seconds_from(nodes[-1], footholds.on_foot))
    costs += abs(leg - (TOUR_SECONDS - tour.seconds) / legs_left)
    costs += TURN_PRICE * _doubling_back(tour, leg)
    costs += _revisit_costs(chooser, tour)
    if legs_left == 1:
        costs += FINISH_PRICE * footholds.nearness_to(start.position, FINISH_DISTANCE)

    tours = []
    for _ in range(TOURS_KEPT):
        stop = int(costs.argmin())
        tours.append(_Tour((*tour.stops, stop), tour.cost + costs[stop], tour.seconds + leg[stop], leg[stop], seconds))
        costs = np.where(footholds.tiles_from(footholds.place(stop)) < BRANCH_GAP, np.inf, costs)
        if np.isinf(costs).all():
            break
    return tours


def _doubling_back(tour: _Tour, leg: Floats) -> Floats:
    """From 0 where the last checkpoint is on the way, to 1 where the new leg only retraces the last."""
    detour = tour.last_leg + leg - tour.from_last_but_one
    return np.clip(detour / np.maximum(2 * np.minimum(tour.last_leg, leg), 0.1), 0, 1)


def _revisit_costs(chooser: BoxChooser, tour: _Tour) -> Floats:
    footholds = chooser.footholds
    start = footholds.spawns[""][0]
    costs = chooser.overlap_with(Area(start.x, start.y, 1, 1))
    nearness = footholds.nearness_to(start.position, ELBOW_ROOM)
    for stop in tour.stops:
        costs += chooser.overlap_with(chooser.boxes.area(stop))
        nearness = np.maximum(nearness, footholds.nearness_to(footholds.place(stop), ELBOW_ROOM))
    return costs + REVISIT_PRICE * nearness
