"""The zone that is one side's own."""

import numpy as np

from components.layout import Area
from components.units import Team
from systems.zone_places.chooser import NO_WAY_PRICE, BoxChooser
from systems.zone_places.footholds import Footholds
from systems.zone_places.travel import Floats

NEARNESS_WEIGHT = 4.0  # on the seconds from home
FLAG_PRICE = 20.0  # for a box that leaves the flag outside
EVENNESS_WEIGHT = 2.0  # on the seconds by which the spawns are nearer to one end
SWEEPS = 3


def choose_base(chooser: BoxChooser, count: int, team: Team) -> None:
    """At the side's flag, or among its own spawns, or else at one end of the map: red has the left."""
    footholds = chooser.footholds
    flags = [flag for flag in footholds.graph.layout.flags if flag.team == team]
    homes = footholds.nodes_near(flags or (footholds.spawns[team] if footholds.has_sides else []))
    from_home = _trip_costs(footholds, homes or [_end_of(chooser, team)])
    if not flags:
        from_home += chooser.access_costs
    for flag in flags:
        from_home += FLAG_PRICE * (chooser.boxes.depths_in(Area(flag.x, flag.y, 0, 0)) == 0)
    for _ in range(count):
        chooser.take_cheapest(chooser.own_costs + from_home)


def _trip_costs(footholds: Footholds, homes: list[int]) -> Floats:
    trips = NEARNESS_WEIGHT * np.array([footholds.seconds_from(node) for node in homes])
    return np.minimum(trips, NO_WAY_PRICE).mean(axis=0)


def _end_of(chooser: BoxChooser, team: Team) -> int:
    """A node."""
    footholds = chooser.footholds
    left, right = sorted(_ends(footholds, chooser.access_costs + chooser.boxes.flaws), key=footholds.place)
    return int(footholds.nodes[left if team == "red" else right])


def _ends(footholds: Footholds, costs: Floats) -> list[int]:
    """Two footholds: mirror images, or else found by going to the farthest place, and on to the farthest again."""
    if footholds.images is not None:
        end = int((costs - abs(footholds.x - footholds.x[footholds.images])).argmin())
        return [end, int(footholds.images[end])]
    ends = [int((costs - NEARNESS_WEIGHT * footholds.mean_seconds).argmin())]
    for _ in range(SWEEPS):
        node = footholds.nodes[ends[-1]]
        seconds = np.minimum(footholds.seconds_from(node), footholds.seconds_to(node))
        farness = NEARNESS_WEIGHT * np.where(np.isfinite(seconds), seconds, footholds.span)
        unevenness = EVENNESS_WEIGHT * abs(footholds.mean_seconds - footholds.mean_seconds[ends[-1]])
        ends.append(int((costs + unevenness - farness).argmin()))
    return ends[-2:]
