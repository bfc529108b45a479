"""What is legal on a map but probably not meant, judged by where bots can go on it."""

import math
from collections.abc import Iterator, Mapping
from itertools import chain
from statistics import fmean
from typing import TYPE_CHECKING

from components.config import Rules
from components.layout import Layout, TeamSpot
from components.units import TEAMS, Point
from game.content.map_checks import Cell
from game.content.problems import quoted
from systems.spawn_points.flaws import Flaw, find_flaws
from systems.spawn_points.sides import spawns_by_side, steps_to_flags

if TYPE_CHECKING:
    from systems.ai.navigation.graph import NavGraph

UNFAIR_SHARE, UNFAIR_SECONDS = 0.15, 1.0  # a gap past both is more than the graph's own unevenness
SAME_PIT = 6  # tiles between two standing places
ENEMY_GROUND = 0.5  # a spawn this near to the enemy's flag, beside its way to its own, is in their base

FLAWS: dict[Flaw, tuple[str, str]] = {
    "over_nothing": ("whoever spawns here falls out of the map", "put ground below"),
    "over_deadly": ("whoever spawns here falls onto deadly ground", "put ground below"),
    "walled_off": ("this spawn is walled off from the main arena", "join the two parts"),
    "trapped": ("this spawn is in a pit or pen with no way out", "add one"),
}

Advice = Iterator[tuple[Point, str]]


def advice(graph: "NavGraph", rules: Rules) -> Iterator[tuple[Cell, str]]:
    layout = graph.layout
    flaws = {spot: flaw for spot, flaw in find_flaws(layout, rules.tuning).items() if spot in layout.spawns}
    findings = (
        _flawed_spawns(layout, flaws),
        _unreachable_items(layout, graph),
        _pits(graph, flaws),
        _separate_parts(layout, graph, flaws),
        _crossed_spawns(layout),
        _flag_routes(layout, graph, rules),
        _scarce_ammunition(layout, graph, rules),
    )
    for point, text in chain(*findings):
        yield _cell(layout, point), text


def _cell(layout: Layout, point: Point) -> Cell:
    return max(0, layout.height - 1 - int(point[1])), int(point[0])


def _flawed_spawns(layout: Layout, flaws: Mapping[TeamSpot, Flaw]) -> Advice:
    outcome = ", so it is not used" if len(flaws) < len(layout.spawns) else ""
    for (x, y, _), flaw in flaws.items():
        trouble, cure = FLAWS[flaw]
        yield (x, y), f"{trouble}{outcome}; {cure}, or move the spawn"


def _unreachable_items(layout: Layout, graph: "NavGraph") -> Advice:
    flags = ((x, y, f"{team} flag") for x, y, team in layout.flags)
    for x, y, name in (*flags, *((x, y, quoted(kind)) for x, y, kind in layout.things)):
        if not graph.reachable[int(y), int(x)]:
            yield (x, y), f"no route from a spawn reaches this {name}; add a ledge or something to hook, or move it"


def _pits(graph: "NavGraph", flaws: Mapping[TeamSpot, Flaw]) -> Advice:
    """One warning for each group of places, at its lowest. Those round a spawn that is cut off have had theirs."""
    named = [(spawn.x, spawn.y) for spawn, flaw in flaws.items() if flaw in ("walled_off", "trapped")]
    named_places = {graph.place(graph.node_near(*spawn)) for spawn in named}
    named_districts = {(int(x // SAME_PIT), int(y // SAME_PIT)) for x, y in named_places}
    districts: dict[tuple[int, int], Point] = {}
    for x, y in sorted(graph.dead_ends, key=lambda place: place[1]):
        districts.setdefault((int(x // SAME_PIT), int(y // SAME_PIT)), (x, y))
    while districts:
        first = next(iter(districts))
        lowest = districts.pop(first)
        group = [first]
        for column, row in group:
            around = ((column + right, row + up) for right in (-1, 0, 1) for up in (-1, 0, 1))
            group += [district for district in around if districts.pop(district, None)]
        if named_districts.isdisjoint(group):
            yield lowest, "this pit has no exit; add a way out, fill it, or line it with `^`"


def _separate_parts(layout: Layout, graph: "NavGraph", flaws: Mapping[TeamSpot, Flaw]) -> Advice:
    if not graph.spots or {"walled_off", "trapped"} & set(flaws.values()):
        return
    middle = graph.spots[len(graph.spots) // 2]
    pits = {graph.node_near(*place) for place in graph.dead_ends}
    for x, y, _ in layout.spawns:
        if graph.node_near(x, y) not in pits and math.isinf(graph.seconds_between((x, y), middle)):
            row, column = _cell(layout, middle)
            yield (x, y), f"no route leads from this spawn to row {row + 1}, column {column + 1}; join the two parts"
            return


def _crossed_spawns(layout: Layout) -> Advice:
    """One warning for a side, at its worst spawn."""
    if len({flag.team for flag in layout.flags}) < 2:
        return
    steps = steps_to_flags(layout, layout.spawns)
    for team, enemy in zip(TEAMS, reversed(TEAMS), strict=True):
        shares = {
            spawn: way[enemy] / way[team]
            for spawn, way in steps.items()
            if spawn.team == team and way[team] < math.inf and way[enemy] < math.inf
        }
        if shares and (min(shares.values()) < ENEMY_GROUND or max(shares.values()) < 1):
            x, y, _ = min(shares, key=shares.__getitem__)
            text = f"this {team} spawn is nearer to the {enemy} flag than to its own"
            yield (x, y), f"{text}; make it a {enemy} spawn, or move it"


def _flag_routes(layout: Layout, graph: "NavGraph", rules: Rules) -> Advice:
    """A capture is the way from a team's spawns to the enemy's flag, and from there to its own."""
    flags = {team: (x, y) for x, y, team in layout.flags}
    if len(flags) < 2 or not all(graph.reachable[int(y), int(x)] for x, y in flags.values()):
        return
    spawns = spawns_by_side(layout, rules.with_mode(goal="captures"))
    seconds = {}
    for team, enemy in zip(TEAMS, reversed(TEAMS), strict=True):
        outward = [graph.seconds_between((x, y), flags[enemy]) for x, y, _ in spawns[team]]
        homeward = graph.seconds_between(flags[enemy], flags[team])
        seconds[team] = fmean([time for time in outward if time < math.inf] or [math.inf]) + homeward
        if math.isinf(seconds[team]):
            yield flags[enemy], f"{team} has no route to this flag and back to its own; open a way"
    quick, slow = sorted(seconds, key=seconds.__getitem__)
    if max(UNFAIR_SECONDS, UNFAIR_SHARE * seconds[quick]) < seconds[slow] - seconds[quick] < math.inf:
        times = f"a capture takes {slow} {seconds[slow]:.1f} s and {quick} {seconds[quick]:.1f} s"
        yield flags[quick], f"unequal flag routes: {times}; move a flag or the spawns, or mirror the map"


def _scarce_ammunition(layout: Layout, graph: "NavGraph", rules: Rules) -> Advice:
    names = rules.map.weapons
    if not names or not all(name in rules.weapons and rules.weapons[name].ammo for name in names):
        return
    reached = {kind for x, y, kind in layout.things if graph.reachable[int(y), int(x)]}
    if not any(kind in rules.weapons or (kind in rules.pickups and rules.pickups[kind].weapon) for kind in reached):
        x, y, _ = layout.spawns[0]
        text = "the map's `weapons` run out and no more lie within reach, so fighters must wait for a reload"
        yield (x, y), f"{text}; put a weapon on the map, or list one with `ammo: 0`"
