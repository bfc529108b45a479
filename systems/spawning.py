"""Bringing fighters into the arena, and taking them out."""

import math
from collections.abc import Iterator

import esper

from components.arsenal import ENDLESS, Arsenal
from components.body import Body
from components.events import Spawned
from components.health import Health
from components.hook import Hook
from components.layout import AIR, PLATFORM, SOLID, TeamSpot
from components.player import Controls, Fighter, Player
from components.units import BODY_HALF, Point, ticks
from systems.tick import Tick

ELBOW_ROOM = 1.0
LONGEST_SHUFFLE = 8
SETTLING_DEPTH = 4
FRIEND_WEIGHT = 0.5
FALSE_START = ticks(40)


def despawn(tick: Tick, number: int, penalty: float = 0.0) -> None:
    if fighter := tick.fighters.pop(number, None):
        for kind in (Body, Health, Hook, Arsenal):
            esper.remove_component(fighter.entity, kind)
        respawn_at = tick.now + ticks(tick.arena.rules.mode.respawn_time + penalty)
        fighter.player.record = fighter.player.record._replace(respawn_at=respawn_at)


def spawn(tick: Tick, entity: int, player: Player) -> None:
    rules = tick.arena.rules
    controls = esper.component_for_entity(entity, Controls)
    spot = safest_spawn(tick, player)
    x, y = free_place_at(tick, spot)
    motion = tick.arena.physics.at_rest(x, y, controls.command)._replace(on_ground=int(y % 1 == BODY_HALF))
    ammo = {name: rules.weapons[name].ammo or ENDLESS for name in rules.mode.weapons}
    parts = (
        Body(motion, motion),
        Health(rules.mode.health, max(tick.now, tick.starts_at) + ticks(rules.mode.spawn_protection)),
        Hook(),
        Arsenal(next(iter(ammo), ""), ammo),
    )
    for part in parts:
        esper.add_component(entity, part)
    tick.fighters = dict(sorted({**tick.fighters, player.number: Fighter(entity, player, controls, *parts)}.items()))
    player.life += 1
    player.spawned = spot, max(tick.now, tick.starts_at)
    tick.emit(Spawned(player.number, x, y))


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
        (fighter.body.motion.position, 1.0 if tick.are_enemies(number, player.number) else FRIEND_WEIGHT)
        for number, fighter in tick.fighters.items()
    ]

    def pressure(spot: TeamSpot) -> float:
        return sum(weight / (math.dist(spot[:2], at) + 0.01) for at, weight in others)

    return min(choices, key=lambda spot: (player.shunned[spot], pressure(spot)))


def free_place_at(tick: Tick, spot: TeamSpot) -> Point:
    """The spawn; beside it, if someone is standing there."""
    others = [fighter.body.motion.position for fighter in tick.fighters.values()]
    places = _places_round(tick, spot)
    return max(places, key=lambda place: min([ELBOW_ROOM, *(math.dist(place, at) for at in others)]))


def _places_round(tick: Tick, spot: TeamSpot) -> Iterator[Point]:
    """The spot, then the footing to each side of it, then the air above, nearest first."""
    tiles = tick.arena.layout.tiles
    column, row = int(spot.x), int(spot.y)

    def footing(column: int) -> Point | None:
        for below in range(row - 1, max(row - 1 - SETTLING_DEPTH, -1), -1):
            if tiles[below, column] != AIR:
                firm = tiles[below, column] >= SOLID or tiles[below, column] == PLATFORM
                return (column + 0.5, below + 1 + BODY_HALF) if firm else None
        return None

    yield (home := footing(column)) or spot[:2]
    sides = [-1, 1]
    for distance in range(1, LONGEST_SHUFFLE + 1):
        for side in sides.copy():
            beside = column + side * distance
            is_open = 0 <= beside < tiles.shape[1] and tiles[row, beside] == AIR
            if is_open and (place := footing(beside) if home else (beside + 0.5, spot.y)):
                yield place
            else:
                sides.remove(side)
    for above in range(row + 1, min(row + LONGEST_SHUFFLE, tiles.shape[0])):
        if tiles[above, column] != AIR:
            return
        yield spot.x, above + 0.5


class Spawning(esper.Processor):
    """Brings back each player whose wait is over."""

    def process(self, tick: Tick) -> None:
        if len(tick.fighters) < len(tick.players) and tick.phase != "over":
            for number, (entity, player) in tick.players.items():
                if number not in tick.fighters and tick.now >= player.record.respawn_at:
                    spawn(tick, entity, player)
