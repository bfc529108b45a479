"""Taking pickups."""

from typing import NamedTuple

import esper

from components.events import PickedUp
from components.units import TOUCH_RADIUS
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

PickupList = list[tuple[int, Thing]]


class LyingPickups(NamedTuple):
    """Arranged so that a fighter need not look at them all. Each list has the oldest first."""

    by_column: dict[int, PickupList]  # all that a fighter there might touch
    loose: PickupList  # those with a body, which may be anywhere by now


class Pickups(esper.Processor):
    """Gives a pickup to a fighter who touches it and has a use for it."""

    def process(self, tick: Tick) -> None:
        by_column, loose = _lying_pickups()
        for fighter, (player, body) in query(Player, Body):
            motion = body.motion
            for entity, thing in by_column.get(int(motion.x), loose):
                if abs(thing.y - motion.y) <= TOUCH_RADIUS and touches(tick, motion, thing.x, thing.y):
                    self._offer(tick, entity, thing, fighter, player)

    def _offer(self, tick: Tick, entity: int, thing: Thing, fighter: int, player: Player) -> None:
        pickup = esper.try_component(entity, Pickup)  # unless someone has just taken it
        if pickup and _give(tick, fighter, pickup):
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


@kept_until_change(Thing, Pickup, Body)
def _lying_pickups() -> LyingPickups:
    lying = LyingPickups({}, [])
    for entity, (thing, _) in query(Thing, Pickup):
        if esper.has_component(entity, Body):
            lists = [lying.loose, *lying.by_column.values()]
        else:
            columns = range(int(thing.x - TOUCH_RADIUS), int(thing.x + TOUCH_RADIUS) + 1)
            lists = [lying.by_column.setdefault(column, lying.loose.copy()) for column in columns]
        for pickups in lists:
            pickups.append((entity, thing))
    return lying
