"""Taking pickups."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product

import esper

from components.body import Motion
from components.events import PickedUp
from components.units import TOUCH_RADIUS, Point
from components.world.arsenal import ENDLESS, Arsenal
from components.world.body import Body
from components.world.health import Health
from components.world.pickup import Pickup
from components.world.player import Controls, Player
from components.world.thing import Thing
from systems.things import touches, use_up
from systems.tick import Tick
from systems.weapons import take_in_hand
from systems.world import kept_until_change, query

Tile = tuple[int, int]
LoosePickups = list[tuple[int, tuple[Thing, Pickup, Body]]]  # they may be anywhere by now


class NearbyThings:
    """The things with no body, by each tile from which a fighter might touch them."""

    def __init__(self) -> None:
        self.by_tile: defaultdict[Tile, set[int]] = defaultdict(set)
        self.places: dict[int, Point] = {}

    def follow(self, places: dict[int, Point]) -> None:
        """Files afresh only those that have come, gone or moved."""
        before = self.places
        self.places = places
        if places == before:
            return
        for entity, place in before.items() - places.items():
            for tile in _tiles_within_touch(*place):
                self.by_tile[tile].remove(entity)
        for entity, place in places.items() - before.items():
            for tile in _tiles_within_touch(*place):
                self.by_tile[tile].add(entity)


class Pickups(esper.Processor):
    """Gives a pickup to a fighter who touches it and has a use for it."""

    def __init__(self) -> None:
        self._nearby = NearbyThings()

    def process(self, tick: Tick) -> None:
        fighters, places, loose = _takers_and_things()
        if places is not self._nearby.places:
            self._nearby.follow(places)
        for fighter, (player, body) in fighters:
            motion = body.motion
            near = self._nearby.by_tile.get((int(motion.x), int(motion.y)))
            if loose:
                near = _near_to(motion, loose).union(near or ())
            if near:
                for entity in sorted(near):
                    self._offer(tick, entity, fighter, player, motion)

    def _offer(self, tick: Tick, entity: int, fighter: int, player: Player, motion: Motion) -> None:
        pickup = esper.try_component(entity, Pickup)  # unless it is another thing, or has been taken
        if pickup is None:
            return
        thing = esper.component_for_entity(entity, Thing)
        if touches(tick, motion, thing.x, thing.y) and _give(tick, fighter, pickup):
            tick.emit(PickedUp(player.number, thing.number, thing.kind, thing.x, thing.y))
            use_up(tick, entity)


def _give(tick: Tick, fighter: int, pickup: Pickup) -> bool:
    """Whether it did the fighter any good."""
    health = esper.try_component(fighter, Health)
    healed = health is not None and _heal(tick, health, pickup)
    armed = pickup.weapon is not None and _arm(tick, fighter, pickup.weapon)
    return healed or armed


def _heal(tick: Tick, health: Health, pickup: Pickup) -> bool:
    mode = tick.arena.rules.mode
    points = max(min(pickup.health, mode.health - health.points), 0)
    armour = max(min(pickup.armour, mode.max_armour - health.armour), 0)
    health.points += points
    health.armour += armour
    return points > 0 or armour > 0


def _arm(tick: Tick, fighter: int, weapon: str) -> bool:
    rules = tick.arena.rules
    parts = esper.try_components(fighter, Player, Controls, Body, Arsenal)
    if not parts:
        return False
    player, controls, body, arsenal = parts
    shots = rules.weapons[weapon].ammo or ENDLESS
    if arsenal.ammo.get(weapon) == shots:
        return False
    # A new weapon replaces one that everyone starts with, but never one that was chosen since.
    is_better = weapon not in arsenal.ammo and arsenal.weapon in ("", *rules.mode.weapons[:1])
    arsenal.ammo = arsenal.ammo | {weapon: shots}
    if is_better and not controls.command.weapon:
        take_in_hand(tick, player, body, arsenal, weapon)
    return True


@kept_until_change(Player, Thing, Pickup, Body)
def _takers_and_things() -> tuple[list[tuple[int, tuple[Player, Body]]], dict[int, Point], LoosePickups]:
    return query(Player, Body), _fixed_places(), query(Thing, Pickup, Body)


@kept_until_change(Thing, Body)
def _fixed_places() -> dict[int, Point]:
    bodies = dict(query(Body))
    return {entity: (thing.x, thing.y) for entity, thing in query(Thing) if entity not in bodies}


def _tiles_within_touch(x: float, y: float) -> Iterator[Tile]:
    columns = range(int(x - TOUCH_RADIUS), int(x + TOUCH_RADIUS) + 1)
    rows = range(int(y - TOUCH_RADIUS), int(y + TOUCH_RADIUS) + 1)
    return product(columns, rows)


def _near_to(motion: Motion, loose: LoosePickups) -> set[int]:
    return {entity for entity, (thing, _, _) in loose if abs(thing.x - motion.x) <= TOUCH_RADIUS}
