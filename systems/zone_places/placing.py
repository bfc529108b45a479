"""Gives each of a mode's zones its boxes."""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial

from components.layout import Area, TeamSpot
from components.specs.zone import Placement, ZoneSpec
from components.units import Team
from systems.ai.navigation.graph import NavGraph
from systems.zone_places.bases import choose_base
from systems.zone_places.chooser import BoxChooser
from systems.zone_places.contested import choose_central, choose_spread
from systems.zone_places.course import choose_course
from systems.zone_places.footholds import Footholds, Spawns

Zones = dict[str, tuple[Area, ...]]

REMEMBERED = 4
# For a zone that gives no count.
BOXES_IN_TURN = 5
SPREAD_BOXES = 3
# In the order in which they choose: those with the least freedom go first.
CHOICES: dict[Placement, Callable[[BoxChooser, int], object]] = {
    "red_base": partial(choose_base, team="red"),
    "blue_base": partial(choose_base, team="blue"),
    "central": choose_central,
    "spread": choose_spread,
    "course": choose_course,
}


def place_zones(graph: NavGraph, spawns: Spawns, zones: Mapping[str, ZoneSpec]) -> Zones:
    """Each zone gets at least one box. `spawns` are by side, as an `Arena` has them."""
    sides = tuple((team, tuple(spots)) for team, spots in spawns.items())
    return dict(_place(graph, sides, tuple(zones.items())))


@lru_cache(REMEMBERED)
def _place(
    graph: NavGraph, sides: tuple[tuple[Team, tuple[TeamSpot, ...]], ...], zones: tuple[tuple[str, ZoneSpec], ...]
) -> Zones:
    marked = graph.layout.zones
    placed = {name: _as_marked(marked[name.lower()], spec) for name, spec in zones if name.lower() in marked}
    unmarked = [(name, spec) for name, spec in zones if name not in placed]
    if unmarked:
        footholds = Footholds(graph, dict(sides))
        for name, spec in sorted(unmarked, key=lambda zone: list(CHOICES).index(zone[1].place)):
            taken = [area for areas in placed.values() for area in areas]
            placed[name] = _boxes_of(spec, footholds, taken)
    return {name: placed[name] for name, _ in zones}


def _as_marked(areas: tuple[Area, ...], spec: ZoneSpec) -> tuple[Area, ...]:
    """A mark of one tile says only where: a box of the mode's size stands on it."""
    sized = []
    for area in areas:
        is_one_tile = area.half_width == area.half_height == 0.5
        standing = Area(area.x, area.y - 0.5 + spec.height / 2, spec.width / 2, spec.height / 2)
        sized.append(standing if is_one_tile else area)
    return tuple(sized)


def _boxes_of(spec: ZoneSpec, footholds: Footholds, taken: list[Area]) -> tuple[Area, ...]:
    if not len(footholds):  # there is no ground, and a spawn is the one place that a fighter is sure to be
        spawn = footholds.spawns[""][0]
        return (Area(spawn.x, spawn.y, spec.width / 2, spec.height / 2),)
    chooser = BoxChooser(footholds, spec, taken)
    CHOICES[spec.place](chooser, _count(spec))
    return tuple(chooser.chosen)


def _count(spec: ZoneSpec) -> int:
    if spec.count:
        return spec.count
    if spec.place == "course" or spec.moves_every:
        return BOXES_IN_TURN
    return SPREAD_BOXES if spec.place == "spread" else 1
