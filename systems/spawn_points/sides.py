"""Deals a map's sound spawns to the sides."""

import math
from collections import deque
from collections.abc import Iterable

from components.config import Rules
from components.layout import Layout, TeamSpot
from components.units import TEAMS, Team
from systems.objectives import objective_of
from systems.spawn_points.flaws import find_flaws


def spawns_by_side(layout: Layout, rules: Rules) -> dict[Team, list[TeamSpot]]:
    """Never an empty list. The side "" is that of a fighter with no team."""
    flaws = find_flaws(layout, rules.tuning)
    sound = [spawn for spawn in layout.spawns if spawn not in flaws]
    anywhere = sound or list(layout.spawns)
    marked = {team: [spawn for spawn in sound if spawn.team == team] for team in TEAMS}
    neutral = [spawn for spawn in sound if not spawn.team]
    bases: dict[Team, list[TeamSpot]] = {}
    centres = objective_of(rules.mode).bases(layout)
    if centres and not all(marked.values()):
        bases = _halves(layout, centres, neutral)
        if not all(marked[team] or bases[team] for team in TEAMS):
            # Both sides then, or one would start nearer to the enemy than the other.
            bases |= {centre.team: [centre] for centre in centres if centre not in flaws}
    sides: dict[Team, list[TeamSpot]] = {"": anywhere}
    for team in TEAMS:
        own = [spawn for spawn in anywhere if spawn.team == team]
        sides[team] = marked[team] or bases.get(team) or own or neutral or anywhere
    return sides


def steps_to_bases(
    layout: Layout, bases: Iterable[TeamSpot], spots: Iterable[TeamSpot]
) -> dict[TeamSpot, dict[Team, float]]:
    """Tiles from each spot to each team's base, by the shortest way round the walls or through gates.

    Infinite where there is none.
    """
    fields = {base.team: _steps_from(layout, base) for base in bases}
    steps = {}
    for spot in spots:
        tile = int(spot.x), int(spot.y)
        steps[spot] = {team: field.get(tile, math.inf) for team, field in fields.items()}
    return steps


def _halves(layout: Layout, bases: Iterable[TeamSpot], spawns: list[TeamSpot]) -> dict[Team, list[TeamSpot]]:
    """For each team, the spawns that are nearer to its own base than to the enemy's."""
    steps = steps_to_bases(layout, bases, spawns)
    halves = {}
    for team, enemy in zip(TEAMS, reversed(TEAMS), strict=True):
        halves[team] = [spawn for spawn in spawns if steps[spawn][team] < steps[spawn][enemy]]
    return halves


def _steps_from(layout: Layout, start: TeamSpot) -> dict[tuple[int, int], int]:
    is_open = layout.terrain.open.tolist()
    width = layout.width
    height = layout.height
    exits = layout.terrain.exits
    steps = {(int(start.x), int(start.y)): 0}
    queue = deque(steps)
    while queue:
        here = queue.popleft()
        column, row = here
        beside = (column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)
        for x, y in (*beside, exits[here]) if here in exits else beside:
            if 0 <= x < width and 0 <= y < height and is_open[y][x] and (x, y) not in steps:
                steps[x, y] = steps[here] + 1
                queue.append((x, y))
    return steps
