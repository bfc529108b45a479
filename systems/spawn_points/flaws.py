"""Places where a fighter who spawned would die, or be out of the match."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

import numpy as np

from components.layout import Layout, TeamSpot, ThingSpot
from components.specs.movement import TuningSpec
from components.tiles import NO_LANDING, Mask, Terrain
from systems.spawn_points.regions import basins, rooms

Flaw = Literal["over_nothing", "over_deadly", "walled_off", "trapped"]

PIT_SHARE = 0.5  # a part with this much floor beside the largest is an arena of its own, such as a team's half


def find_flaws(layout: Layout, tuning: TuningSpec) -> dict[TeamSpot, Flaw]:
    """Of the spawns, and of the flags, since a side with no spawn starts at its flag."""
    terrain = layout.terrain
    flaws: dict[TeamSpot, Flaw] = {}
    landings: dict[TeamSpot, tuple[int, int]] = {}  # row and column
    for spot in (*layout.spawns, *layout.flags):
        row = terrain.landing_rows.item(int(spot.y), int(spot.x))
        if row != NO_LANDING:
            landings[spot] = row, int(spot.x)
        elif flaw := _flaw_of_fall(terrain, spot):
            flaws[spot] = flaw
    if landings:
        flaws |= _flaws_of_landings(layout, tuning, landings)
    return flaws


def _flaw_of_fall(terrain: Terrain, spot: TeamSpot) -> Flaw | None:
    """For a spot with nowhere to stand beneath it. None if a tile sends the fighter elsewhere."""
    for row in reversed(range(int(spot.y) + 1)):
        kind = terrain.kind_at(spot.x, row)
        if kind.kills:
            return "over_deadly"
        if kind.sends_away:
            return None
    return "over_nothing"


def _flaws_of_landings(
    layout: Layout, tuning: TuningSpec, landings: dict[TeamSpot, tuple[int, int]]
) -> dict[TeamSpot, Flaw]:
    standing = layout.terrain.standing
    main_room = _main_room(layout, standing, landings)
    labels, overhanging = basins(layout.terrain, tuning)
    floors = np.bincount(labels[standing])  # by basin
    largest = max(floors[labels[landing]] for landing in landings.values() if main_room[landing])
    flaws: dict[TeamSpot, Flaw] = {}
    for spot, landing in landings.items():
        basin = labels[landing]
        if not main_room[landing]:
            flaws[spot] = "walled_off"
        elif basin not in overhanging and floors[basin] < PIT_SHARE * largest:
            flaws[spot] = "trapped"
    return flaws


def _main_room(layout: Layout, standing: Mask, starts: Iterable[TeamSpot]) -> Mask:
    """Of the rooms with one of these starts, the one with both flags; else the largest and best furnished."""
    labels = rooms(layout.terrain).labels
    floors = np.bincount(labels[standing])  # by room

    def count_by_room(spots: Iterable[TeamSpot | ThingSpot]) -> Counter[int]:
        return Counter(int(labels[int(spot.y), int(spot.x)]) for spot in spots)

    flags = count_by_room(layout.flags)
    furnishings = count_by_room((*layout.spawns, *layout.flags, *layout.things))

    def rank(room: int) -> tuple[bool, int]:
        return flags[room] > 1, floors[room] * furnishings[room]

    return labels == max(count_by_room(starts), key=rank)
