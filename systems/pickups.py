"""Taking pickups, and their return."""

import math
from collections import defaultdict

import esper

from components.arsenal import ENDLESS
from components.events import PickedUp, PickupReturned
from components.layout import Layout
from components.pickup import Taken
from components.player import Fighter
from components.specs.pickup import PickupSpec
from components.units import TOUCH_RADIUS, ticks
from systems.tick import Tick
from systems.weapons import take_in_hand


def touches(tick: Tick, fighter: Fighter, x: float, y: float) -> bool:
    """Near enough to take a thing, and not through a wall."""
    here = fighter.body.motion
    return math.hypot(here.x - x, here.y - y) <= TOUCH_RADIUS and tick.arena.physics.clear_line(here.x, here.y, x, y)


def _mark(tick: Tick, index: int, present: bool) -> None:
    tick.pickups = (*tick.pickups[:index], present, *tick.pickups[index + 1 :])


class Pickups(esper.Processor):
    """Gives a pickup to a fighter who touches it and has a use for it."""

    def __init__(self, layout: Layout) -> None:
        near = defaultdict(list)
        for index, spot in enumerate(layout.things):
            for dx in (-1, 0, 1):
                for dy in (-1, 0, 1):
                    near[int(spot.x) + dx, int(spot.y) + dy].append(index)
        self._near_tile = dict(near)

    def process(self, tick: Tick) -> None:
        for number, fighter in tick.fighters.items():
            motion = fighter.body.motion
            for index in self._near_tile.get((int(motion.x), int(motion.y)), ()):
                x, y, kind = tick.arena.layout.things[index]
                spec = tick.arena.rules.pickups[kind]
                if tick.pickups[index] and touches(tick, fighter, x, y) and self._give(tick, fighter, spec):
                    _mark(tick, index, False)
                    esper.create_entity(Taken(index, tick.now + ticks(spec.respawn)))
                    tick.next_pickup_at = 0
                    tick.emit(PickedUp(number, index, kind, x, y))

    def _give(self, tick: Tick, fighter: Fighter, spec: PickupSpec) -> bool:
        rules = tick.arena.rules
        health = fighter.health
        arsenal = fighter.arsenal
        before = health.points, health.armour, arsenal.ammo
        health.points = min(health.points + spec.health, rules.mode.health)
        health.armour = min(health.armour + spec.armour, rules.mode.max_armour)
        if spec.weapon:
            # A new weapon replaces one that everyone starts with, but never one that was chosen since.
            better = spec.weapon not in arsenal.ammo and arsenal.weapon in ("", *rules.mode.weapons[:1])
            arsenal.ammo = arsenal.ammo | {spec.weapon: rules.weapons[spec.weapon].ammo or ENDLESS}
            if better and not fighter.controls.command.weapon:
                take_in_hand(tick, fighter, spec.weapon)
        return before != (health.points, health.armour, arsenal.ammo)


class PickupReturn(esper.Processor):
    """Puts back each pickup whose time has come."""

    def process(self, tick: Tick) -> None:
        if tick.now < tick.next_pickup_at:
            return
        due = [(entity, taken) for entity, taken in esper.get_component(Taken) if tick.now >= taken.returns_at]
        for entity, taken in sorted(due):
            _mark(tick, taken.pickup, True)
            esper.delete_entity(entity, immediate=True)
            tick.emit(PickupReturned(taken.pickup, *tick.arena.layout.things[taken.pickup][:2]))
        tick.next_pickup_at = min((taken.returns_at for _, taken in esper.get_component(Taken)), default=math.inf)
