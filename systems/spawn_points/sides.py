"""Deals a map's sound spawns to the sides."""

import math
from collections import deque
from collections.abc import Iterable

from components.config import Rules
from components.layout import Layout, TeamSpot
from components.units import TEAMS, Team
from systems.spawn_points.flaws import find_flaws


def spawns_by_side(layout: Layout, rules: Rules) -> dict[Team, list[TeamSpot]]:
    """Never an empty list. The side "" is that of a fighter with no team."""
    flaws = find_flaws(layout, rules.tuning)
    sound = [spawn for spawn in layout.spawns if spawn not in flaws]
    anywhere = sound or list(layout.spawns)
    marked = {team: [spawn for spawn in sound if spawn.team == team] for team in TEAMS}
    neutral = [spawn for spawn in sound if not spawn.team]
    bases: dict[Team, list[TeamSpot]] = {}
    if rules.mode.goal == "captures" and not all(marked.values()):
        bases = _halves(layout, neutral)
        if not all(marked[team] or bases[team] for team in TEAMS):
            # Both sides then, or one would start nearer to the enemy than the other.
            bases |= {flag.team: [flag] for flag in layout.flags if flag not in flaws}
    sides: dict[Team, list[TeamSpot]] = {"": anywhere}
    for team in TEAMS:
        own = [spawn for spawn in anywhere if spawn.team == team]
        sides[team] = marked[team] or bases.get(team) or own or neutral or anywhere
    return sides


def steps_to_flags(layout: Layout, spots: Iterable[TeamSpot]) -> dict[TeamSpot, dict[Team, float]]:
    """Tiles from each spot to each flag, by the shortest way round the walls. Infinite where there is none."""
    fields = {flag.team: _steps_from(layout, flag) for flag in layout.flags}
    steps = {}
    for spot in spots:
        tile = int(spot.x), int(spot.y)
        steps[spot] = {team: field.get(tile, math.inf) for team, field in fields.items()}
    return steps


def _halves(layout: Layout, spawns: list[TeamSpot]) -> dict[Team, list[TeamSpot]]:
    """For each team, the spawns that are nearer to its own flag than to the enemy's."""
    steps = steps_to_flags(layout, spawns)
    halves = {}
    for team, enemy in zip(TEAMS, reversed(TEAMS), strict=True):
        halves[team] = [spawn for spawn in spawns if steps[spawn][team] < steps[spawn][enemy]]
    return halves


def _steps_from(layout: Layout, start: TeamSpot) -> dict[tuple[int, int], int]:
    is_open = layout.terrain.open.tolist()
    width = layout.width
    height = layout.height
    steps = {(int(start.x), int(start.y)): 0}
    queue = deque(steps)
    while queue:
        here = queue.popleft()
        column, row = here
        for x, y in ((column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)):
            if 0 <= x < width and 0 <= y < height and is_open[y][x] and (x, y) not in steps:
                steps[x, y] = steps[here] + 1
                queue.append((x, y))
    return steps
