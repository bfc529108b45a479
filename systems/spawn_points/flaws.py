"""Places where a fighter who spawned would die, or be out of the match."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

import numpy as np

from components.layout import AIR, DEADLY, Layout, TeamSpot, ThingSpot
from components.specs.movement import TuningSpec
from systems.layout import standing_places
from systems.spawn_points.regions import Mask, basins, rooms

Flaw = Literal["over_nothing", "over_deadly", "walled_off", "trapped"]

PIT_SHARE = 0.5  # a part with this much floor beside the largest is an arena of its own, such as a team's half


def find_flaws(layout: Layout, tuning: TuningSpec) -> dict[TeamSpot, Flaw]:
    """Of the spawns, and of the flags, since a side with no spawn starts at its flag."""
    flaws: dict[TeamSpot, Flaw] = {}
    landings = {}
    for spot in (*layout.spawns, *layout.flags):
        column = layout.tiles[: int(spot.y), int(spot.x)]
        ground = np.flatnonzero(column != AIR)
        if not len(ground):
            flaws[spot] = "over_nothing"
        elif column[ground[-1]] == DEADLY:
            flaws[spot] = "over_deadly"
        else:
            landings[spot] = (int(ground[-1]) + 1, int(spot.x))
    if not landings:
        return flaws
    standing = standing_places(layout.tiles)
    arena = _main_room(layout, standing, landings)
    labels, overhanging = basins(layout.tiles, tuning)
    floors = np.bincount(labels[standing])
    largest = max(floors[labels[landing]] for landing in landings.values() if arena[landing])
    for spot, landing in landings.items():
        basin = labels[landing]
        if not arena[landing]:
            flaws[spot] = "walled_off"
        elif basin not in overhanging and floors[basin] < PIT_SHARE * largest:
            flaws[spot] = "trapped"
    return flaws


def _main_room(layout: Layout, standing: Mask, starts: Iterable[TeamSpot]) -> Mask:
    """Of the rooms with one of these starts, the one with both flags; else the largest and best furnished."""
    labels = rooms(layout.tiles).labels
    floors = np.bincount(labels[standing])

    def rooms_of(spots: Iterable[TeamSpot | ThingSpot]) -> Counter[int]:
        return Counter(int(labels[int(spot.y), int(spot.x)]) for spot in spots)

    flags = rooms_of(layout.flags)
    things = rooms_of((*layout.spawns, *layout.flags, *layout.things))
    main = max(rooms_of(starts), key=lambda room: (flags[room] > 1, floors[room] * things[room]))
    return labels == main
