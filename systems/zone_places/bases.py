"""The zone that is one side's own."""

import numpy as np

from components.units import Team
from systems.ai.navigation.sites import NOWHERE
from systems.zone_places.chooser import BoxChooser
from systems.zone_places.travel import Floats

NEARNESS_WEIGHT = 4.0  # on the seconds from home
NO_WAY = 1000.0  # seconds, in place of a trip that cannot be made


def choose_base(chooser: BoxChooser, count: int, team: Team) -> None:
    footholds = chooser.footholds
    trips = [np.minimum(footholds.seconds_from(node), NO_WAY) for node in _home_nodes(chooser, team)]
    from_home = NEARNESS_WEIGHT * np.mean(trips, axis=0)
    for _ in range(count):
        chooser.take_cheapest(chooser.costs + from_home)


def _home_nodes(chooser: BoxChooser, team: Team) -> list[int]:
    """Those of the side's flag, or of its own spawns, or else one end of the map: red has the left."""
    footholds = chooser.footholds
    graph = footholds.graph
    flags = [flag for flag in graph.layout.flags if flag.team == team]
    has_own_spawns = footholds.spawns["red"] != footholds.spawns["blue"]
    homes = flags or (footholds.spawns[team] if has_own_spawns else [])
    nodes = [node for node in graph.nodes_of(homes) if node != NOWHERE]
    if nodes:
        return nodes[:8]
    left, right = sorted(_ends(chooser), key=lambda index: footholds.x[index])
    return [int(footholds.nodes[left if team == "red" else right])]


def _ends(chooser: BoxChooser) -> tuple[int, int]:
    footholds = chooser.footholds
    shut: Floats = np.where(footholds.cut_off > footholds.cut_off.min(), np.inf, 0)
    return int((shut + footholds.x).argmin()), int((shut - footholds.x).argmin())
