"""Checkpoints: a tour from the first spawn."""

import numpy as np

from systems.zone_places.chooser import CUT_OFF_PRICE, BoxChooser

TOUR_SECONDS = 22.0


def choose_course(chooser: BoxChooser, count: int) -> None:
    footholds = chooser.footholds
    node = footholds.graph.node_near(*footholds.spawns[""][0].position)
    leg = TOUR_SECONDS / count
    nearest = np.full(len(footholds), leg)
    for _ in range(count):
        seconds = footholds.seconds_from(node)
        nearest = np.minimum(nearest, seconds)
        pace = np.minimum(abs(seconds - leg), 2 * CUT_OFF_PRICE)
        node = int(footholds.nodes[chooser.take_cheapest(chooser.costs + pace + 2 * (leg - nearest))])
