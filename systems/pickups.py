"""Taking pickups."""

import esper

from components.body import Motion
from components.events import PickedUp
from components.specs.mode import ModeSpec
from components.world.arsenal import ENDLESS, Arsenal
from components.world.body import Body
from components.world.gives import Gives
from components.world.health import Health
from components.world.player import Controls, Player
from components.world.thing import Thing
from systems.effects import give_effect_for
from systems.nearby_things import NearbyThings
from systems.roles import figures_for
from systems.things import touches, use_up
from systems.tick import Tick
from systems.weapons import take_in_hand


class Pickups(esper.Processor):
    """Gives a pickup to a fighter who touches it and has a use for it."""

    def __init__(self) -> None:
        self._nearby = NearbyThings(Gives)

    def process(self, tick: Tick) -> None:
        for meeting in self._nearby.meetings(tick):
            self._offer(tick, *meeting)

    def _offer(self, tick: Tick, entity: int, fighter: int, player: Player, motion: Motion) -> None:
        pickup = esper.try_component(entity, Gives)  # unless it has just been taken
        if pickup is None:
            return
        thing = esper.component_for_entity(entity, Thing)
        if touches(tick, motion, thing.x, thing.y) and give(tick, fighter, pickup):
            tick.emit(PickedUp(player.number, thing.number, thing.kind, thing.x, thing.y))
            use_up(tick, entity)


def give(tick: Tick, fighter: int, pickup: Gives) -> bool:
    """Whether it did the fighter any good."""
    player = esper.component_for_entity(fighter, Player)
    health = esper.try_component(fighter, Health)
    healed = health is not None and _heal(figures_for(tick, player), health, pickup)
    armed = pickup.weapon is not None and _arm(tick, fighter, pickup.weapon)
    affected = pickup.effect is not None and give_effect_for(tick, fighter, pickup.effect, pickup.seconds)
    return healed or armed or affected


def _heal(mode: ModeSpec, health: Health, pickup: Gives) -> bool:
    points = max(min(round(pickup.health * mode.healing), mode.health - health.points), 0)
    armour = max(min(round(pickup.armour * mode.healing), mode.max_armour - health.armour), 0)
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
    if arsenal.ammo.get(weapon) in (shots, ENDLESS):
        return False
    # A new weapon replaces one that everyone starts with, but never one that was chosen since.
    # One that only leaves things is no weapon to be caught with.
    replaced = [] if rules.weapons[weapon].leaves else figures_for(tick, player).weapons[:1]
    is_better = weapon not in arsenal.ammo and arsenal.weapon in ("", *replaced)
    arsenal.ammo = arsenal.ammo | {weapon: shots}
    if is_better and not controls.command.weapon:
        take_in_hand(tick, player, body, arsenal, weapon)
    return True
