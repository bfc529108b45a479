"""What is legal on a map but probably not meant, judged by where bots can go on it."""

import math
from collections.abc import Iterator
from statistics import fmean
from typing import TYPE_CHECKING

from components.layout import AIR, DEADLY, Layout
from components.units import TEAMS, Point
from game.content.map_checks import Cell
from game.content.problems import quoted

if TYPE_CHECKING:
    from systems.ai.navigation.graph import NavGraph

UNFAIR_SHARE, UNFAIR_SECONDS = 0.15, 1.0  # a gap past both is more than the graph's own unevenness
SAME_PIT = 6  # tiles between two standing places

Advice = Iterator[tuple[Point, str]]


def advice(graph: "NavGraph") -> Iterator[tuple[Cell, str]]:
    layout = graph.layout
    for find in (_spawns_over_death, _unreachable_items, _pits, _separate_parts, _flag_routes):
        for (x, y), text in find(layout, graph):
            yield _cell(layout, (x, y)), text


def _cell(layout: Layout, point: Point) -> Cell:
    return max(0, layout.height - 1 - int(point[1])), int(point[0])


def _spawns_over_death(layout: Layout, graph: "NavGraph") -> Advice:
    for x, y, _ in layout.spawns:
        below = [tile for tile in layout.tiles[int(y) :: -1, int(x)] if tile != AIR]
        if not below or below[0] == DEADLY:
            fate = "onto deadly ground" if below else "out of the map"
            yield (x, y), f"whoever spawns here falls {fate}; put ground below, or move the spawn"


def _unreachable_items(layout: Layout, graph: "NavGraph") -> Advice:
    flags = ((x, y, f"{team} flag") for x, y, team in layout.flags)
    for x, y, name in (*flags, *((x, y, quoted(kind)) for x, y, kind in layout.pickups)):
        if not graph.reachable[int(y), int(x)]:
            yield (x, y), f"no route from a spawn reaches this {name}; add a ledge or something to hook, or move it"


def _pits(layout: Layout, graph: "NavGraph") -> Advice:
    """One warning for each group of places, at its lowest."""
    districts: dict[tuple[int, int], Point] = {}
    for x, y in sorted(graph.dead_ends, key=lambda place: place[1]):
        districts.setdefault((int(x // SAME_PIT), int(y // SAME_PIT)), (x, y))
    while districts:
        first = next(iter(districts))
        yield districts.pop(first), "this pit has no exit; add a way out, fill it, or line it with `^`"
        group = [first]
        for column, row in group:
            around = ((column + right, row + up) for right in (-1, 0, 1) for up in (-1, 0, 1))
            group += [district for district in around if districts.pop(district, None)]


def _separate_parts(layout: Layout, graph: "NavGraph") -> Advice:
    if not graph.spots:
        return
    middle, pits = graph.spots[len(graph.spots) // 2], {graph.node_near(*place) for place in graph.dead_ends}
    for x, y, _ in layout.spawns:
        if graph.node_near(x, y) not in pits and math.isinf(graph.seconds_between((x, y), middle)):
            row, column = _cell(layout, middle)
            yield (x, y), f"no route leads from this spawn to row {row + 1}, column {column + 1}; join the two parts"
            return


def _flag_routes(layout: Layout, graph: "NavGraph") -> Advice:
    """A capture is the way from a team's spawns to the enemy's flag, and from there to its own."""
    flags = {team: (x, y) for x, y, team in layout.flags}
    if len(flags) < 2 or not all(graph.reachable[int(y), int(x)] for x, y in flags.values()):
        return
    seconds = {}
    for team, enemy in zip(TEAMS, reversed(TEAMS), strict=True):
        own = [spawn for spawn in layout.spawns if spawn.team == team]
        spawns = own or [spawn for spawn in layout.spawns if not spawn.team] or layout.spawns
        outward = [graph.seconds_between((x, y), flags[enemy]) for x, y, _ in spawns]
        homeward = graph.seconds_between(flags[enemy], flags[team])
        seconds[team] = fmean([time for time in outward if time < math.inf] or [math.inf]) + homeward
        if math.isinf(seconds[team]):
            yield flags[enemy], f"{team} has no route to this flag and back to its own; open a way"
    quick, slow = sorted(seconds, key=seconds.__getitem__)
    if max(UNFAIR_SECONDS, UNFAIR_SHARE * seconds[quick]) < seconds[slow] - seconds[quick] < math.inf:
        times = f"a capture takes {slow} {seconds[slow]:.1f} s and {quick} {seconds[quick]:.1f} s"
        yield flags[quick], f"unequal flag routes: {times}; move a flag or the spawns, or mirror the map"
