"""Where a fighter spawns."""

import math
from collections.abc import Iterator

from components.layout import TeamSpot
from components.tiles import NO_LANDING, Terrain
from components.units import BODY_HALF, Point, ticks
from components.world.player import Player
from systems.players import are_enemies, fighter_positions
from systems.tick import Tick

ELBOW_ROOM = 1.0
LONGEST_SHUFFLE = 8
SETTLING_DEPTH = 4
FRIEND_WEIGHT = 0.5
FALSE_START = ticks(40)


def shun_last_spawn(tick: Tick, player: Player) -> None:
    """One who gives up soon after spawning may have begun in a trap that the tiles alone do not show."""
    if player.spawned:
        spot, since = player.spawned
        if tick.now - since <= FALSE_START:
            player.shunned[spot] += 1


def safest_spawn(tick: Tick, player: Player) -> TeamSpot:
    """Of the side's spawns that the player shuns least, the one least pressed by other fighters."""
    choices = list(tick.arena.spawns[player.team])
    tick.random.shuffle(choices)
    others = [
        (position, 1.0 if are_enemies(number, player.number) else FRIEND_WEIGHT)
        for number, position in fighter_positions().items()
    ]

    def pressure(spot: TeamSpot) -> float:
        return sum(weight / (math.dist(spot.position, position) + 0.01) for position, weight in others)

    return min(choices, key=lambda spot: (player.shunned[spot], pressure(spot)))


def free_place_at(tick: Tick, spot: TeamSpot) -> Point:
    """The spawn; beside it, if someone is standing there."""
    others = fighter_positions().values()
    rooms = {}
    for place in _places_round(tick.arena.layout.terrain, spot):
        rooms[place] = min([math.dist(place, other) for other in others], default=ELBOW_ROOM)
        if rooms[place] >= ELBOW_ROOM:
            return place
    return max(rooms, key=rooms.__getitem__)


def _places_round(terrain: Terrain, spot: TeamSpot) -> Iterator[Point]:
    """Nearest first."""
    footing = _footing(terrain, int(spot.x), int(spot.y))
    yield footing or spot.position
    yield from _places_beside(terrain, spot, need_footing=footing is not None)
    yield from _places_above(terrain, spot)


def _places_beside(terrain: Terrain, spot: TeamSpot, need_footing: bool) -> Iterator[Point]:
    row = int(spot.y)
    sides = [-1, 1]
    for distance in range(1, LONGEST_SHUFFLE + 1):
        for side in sides.copy():
            column = int(spot.x) + side * distance
            place = None
            if terrain.kind_at(column, row).is_empty:
                place = _footing(terrain, column, row) if need_footing else (column + 0.5, spot.y)
            if place:
                yield place
            else:
                sides.remove(side)


def _places_above(terrain: Terrain, spot: TeamSpot) -> Iterator[Point]:
    column, row = int(spot.x), int(spot.y)
    for above in range(row + 1, row + LONGEST_SHUFFLE):
        if not terrain.kind_at(column, above).is_empty:
            return
        yield spot.x, above + 0.5


def _footing(terrain: Terrain, column: int, row: int) -> Point | None:
    """Where a fighter would stand after a short drop from this tile."""
    landing = terrain.landing_rows.item(row, column)
    if landing == NO_LANDING or row - landing >= SETTLING_DEPTH:
        return None
    return column + 0.5, landing + BODY_HALF
