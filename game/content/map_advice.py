"""What is legal on a map but probably not meant, judged by where bots can go on it."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, product
from statistics import fmean
from typing import NamedTuple

from components.config import Rules
from components.layout import Layout, TeamSpot
from components.units import TEAMS, Point, Team
from game.content.map_checks import MapFault, RowAndColumn
from game.content.problems import quoted
from game.content.thing_checks import dropped_by
from systems.ai.navigation.graph import NavGraph
from systems.spawn_points.flaws import Flaw, find_flaws
from systems.spawn_points.sides import spawns_by_side, steps_to_bases

# A gap between the sides' times that is past both of these is more than the graph's own unevenness.
UNFAIR_SHARE = 0.15
UNFAIR_SECONDS = 1.0
PIT_SQUARE = 6  # tiles a side. Dead ends in squares that touch count as one pit.
ENEMY_GROUND = 0.5  # a spawn this near to the enemy's flag, beside its way to its own, is in their base

FLAW_WORDS: dict[Flaw, tuple[str, str]] = {  # the trouble, and its cure
    "over_nothing": ("whoever spawns here falls out of the map", "put ground below"),
    "over_deadly": ("whoever spawns here falls onto deadly ground", "put ground below"),
    "walled_off": ("this spawn is walled off from the main arena", "join the two parts"),
    "trapped": ("this spawn is in a pit or pen with no way out", "add one"),
}
_ENEMY_OF = dict(zip(TEAMS, reversed(TEAMS), strict=True))

Square = tuple[int, int]


class _Advice(NamedTuple):
    position: Point
    text: str


def advice(graph: NavGraph, rules: Rules) -> Iterator[MapFault]:
    layout = graph.layout
    flaws = {spot: flaw for spot, flaw in find_flaws(layout, rules.tuning).items() if spot in layout.spawns}
    cut_off = [spawn for spawn, flaw in flaws.items() if flaw in ("walled_off", "trapped")]
    for found in chain(
        _flawed_spawns(layout, flaws),
        _unreachable_items(graph),
        _unreachable_zones(graph),
        _pits(graph, cut_off),
        _separate_parts(graph, cut_off),
        _crossed_spawns(layout),
        _flag_routes(graph, rules),
        _scarce_ammunition(graph, rules),
    ):
        yield MapFault(_tile_at(layout, found.position), found.text)


def _tile_at(layout: Layout, position: Point) -> RowAndColumn:
    x, y = position
    return RowAndColumn(row=max(0, layout.height - 1 - int(y)), column=int(x))


def _is_reachable(graph: NavGraph, position: Point) -> bool:
    x, y = position
    return bool(graph.reachable[int(y), int(x)])


def _flawed_spawns(layout: Layout, flaws: Mapping[TeamSpot, Flaw]) -> Iterator[_Advice]:
    outcome = ", so it is not used" if len(flaws) < len(layout.spawns) else ""
    for spawn, flaw in flaws.items():
        trouble, cure = FLAW_WORDS[flaw]
        yield _Advice(spawn.position, f"{trouble}{outcome}; {cure}, or move the spawn")


def _unreachable_items(graph: NavGraph) -> Iterator[_Advice]:
    flags = [(flag.position, f"{flag.team} flag") for flag in graph.layout.flags]
    pickups = [(thing.position, quoted(thing.kind)) for thing in graph.layout.things]
    for position, name in flags + pickups:
        if not _is_reachable(graph, position):
            cure = "add a ledge or something to hook, or move it"
            yield _Advice(position, f"no route from a spawn reaches this {name}; {cure}")


def _unreachable_zones(graph: NavGraph) -> Iterator[_Advice]:
    for name, areas in graph.layout.zones.items():
        for area in areas:
            rows = slice(round(area.y - area.half_height), round(area.y + area.half_height))
            columns = slice(round(area.x - area.half_width), round(area.x + area.half_width))
            if not graph.reachable[rows, columns].any():
                text = f"no route from a spawn reaches this box of the zone {quoted(name)}; add a way, or move it"
                yield _Advice(area.position, text)


def _pits(graph: NavGraph, cut_off: Sequence[TeamSpot]) -> Iterator[_Advice]:
    """One warning for each pit, at its lowest. One that holds a spawn that is cut off has had its warning."""
    warned = {_square_of(graph.place(graph.node_near(spawn.x, spawn.y))) for spawn in cut_off}
    lowest_in: dict[Square, Point] = {}
    for place in sorted(graph.dead_ends, key=_height):
        lowest_in.setdefault(_square_of(place), place)
    unvisited = set(lowest_in)
    for square, lowest in lowest_in.items():
        if square not in unvisited:
            continue
        pit = _take_touching(square, unvisited)
        if warned.isdisjoint(pit):
            yield _Advice(lowest, "this pit has no exit; add a way out, fill it, or line it with `^`")


def _height(position: Point) -> float:
    _, y = position
    return y


def _square_of(position: Point) -> Square:
    x, y = position
    return int(x // PIT_SQUARE), int(y // PIT_SQUARE)


def _take_touching(first: Square, squares: set[Square]) -> list[Square]:
    """Takes out of `squares` the first, and all that touch it or one another."""
    squares.remove(first)
    group = [first]
    for column, row in group:
        around = product((column - 1, column, column + 1), (row - 1, row, row + 1))
        touching = squares.intersection(around)
        squares -= touching
        group.extend(touching)
    return group


def _separate_parts(graph: NavGraph, cut_off: Sequence[TeamSpot]) -> Iterator[_Advice]:
    if cut_off or not graph.spots:
        return
    middle = graph.spots[len(graph.spots) // 2]
    pits = {graph.node_near(x, y) for x, y in graph.dead_ends}
    for spawn in graph.layout.spawns:
        if graph.node_near(spawn.x, spawn.y) in pits:
            continue
        if math.isinf(graph.seconds_between(spawn.position, middle)):
            tile = _tile_at(graph.layout, middle)
            goal = f"row {tile.row + 1}, column {tile.column + 1}"
            yield _Advice(spawn.position, f"no route leads from this spawn to {goal}; join the two parts")
            return


def _crossed_spawns(layout: Layout) -> Iterator[_Advice]:
    """One warning for a side, at its worst spawn."""
    if len({flag.team for flag in layout.flags}) < len(TEAMS):
        return
    steps = steps_to_bases(layout, layout.flags, layout.spawns)
    for team, enemy in _ENEMY_OF.items():
        ratios = {}  # of the way to the enemy's flag to the way to its own
        for spawn, steps_to in steps.items():
            if spawn.team == team and steps_to[team] < math.inf and steps_to[enemy] < math.inf:
                ratios[spawn] = steps_to[enemy] / steps_to[team]
        if not ratios:
            continue
        worst = min(ratios, key=lambda spawn: ratios[spawn])
        all_are_crossed = max(ratios.values()) < 1
        if ratios[worst] < ENEMY_GROUND or all_are_crossed:
            text = f"this {team} spawn is nearer to the {enemy} flag than to its own"
            yield _Advice(worst.position, f"{text}; make it a {enemy} spawn, or move it")


def _flag_routes(graph: NavGraph, rules: Rules) -> Iterator[_Advice]:
    flags = {flag.team: flag.position for flag in graph.layout.flags}
    if len(flags) < len(TEAMS) or not all(_is_reachable(graph, position) for position in flags.values()):
        return
    spawns = spawns_by_side(graph.layout, rules.with_mode(flags=True))
    seconds: dict[Team, float] = {}
    for team, enemy in _ENEMY_OF.items():
        seconds[team] = _capture_seconds(graph, spawns[team], enemy_flag=flags[enemy], own_flag=flags[team])
        if math.isinf(seconds[team]):
            yield _Advice(flags[enemy], f"{team} has no route to this flag and back to its own; open a way")
    quick, slow = sorted(seconds, key=lambda team: seconds[team])
    gap = seconds[slow] - seconds[quick]
    if max(UNFAIR_SECONDS, UNFAIR_SHARE * seconds[quick]) < gap < math.inf:
        times = f"a capture takes {slow} {seconds[slow]:.1f} s and {quick} {seconds[quick]:.1f} s"
        yield _Advice(flags[quick], f"unequal flag routes: {times}; move a flag or the spawns, or mirror the map")


def _capture_seconds(graph: NavGraph, spawns: Sequence[TeamSpot], enemy_flag: Point, own_flag: Point) -> float:
    """The mean way from a team's spawns to the enemy's flag, and from there to its own."""
    outward = [graph.seconds_between(spawn.position, enemy_flag) for spawn in spawns]
    possible = [seconds for seconds in outward if seconds < math.inf]
    if not possible:
        return math.inf
    return fmean(possible) + graph.seconds_between(enemy_flag, own_flag)


def _scarce_ammunition(graph: NavGraph, rules: Rules) -> Iterator[_Advice]:
    names = rules.map.weapons
    all_run_out = names and all(name in rules.weapons and rules.weapons[name].ammo for name in names)
    if not all_run_out:
        return
    in_reach = [thing for thing in graph.layout.things if _is_reachable(graph, thing.position)]
    if not any(_gives_a_weapon(kind, rules) for kind in {thing.kind for thing in in_reach}):
        text = "the map's `weapons` run out and no more lie within reach, so fighters must wait for a reload"
        cure = "put a weapon on the map, or list one with `ammo: 0`"
        yield _Advice(graph.layout.spawns[0].position, f"{text}; {cure}")


def _gives_a_weapon(kind: str, rules: Rules) -> bool:
    """When it is taken, or by what it drops."""
    kinds = rules.thing_kinds()
    names = [kind]
    if kind in kinds:
        names += dropped_by(kinds[kind])
    gifts = [kinds[name].components.gives for name in names if name in kinds]
    return bool(rules.weapons.keys() & names) or any(gift and gift.weapon for gift in gifts)
