"""Taking pickups."""

from typing import NamedTuple

import esper

from components.body import Motion
from components.events import PickedUp
from components.specs.mode import ModeSpec
from components.units import TOUCH_RADIUS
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
from systems.world import kept_until_change, query

LoosePickups = list[tuple[int, tuple[Thing, Gives, Body]]]


class Movers(NamedTuple):
    """What has a body, and so may be anywhere by now."""

    fighters: list[tuple[int, tuple[Player, Body]]]
    loose: LoosePickups


class Pickups(esper.Processor):
    """Gives a pickup to a fighter who touches it and has a use for it."""

    def __init__(self) -> None:
        self._nearby = NearbyThings()
        self._movers: Movers | None = None

    def process(self, tick: Tick) -> None:
        movers = _movers()
        if movers is not self._movers:
            self._movers = movers
            self._nearby.catch_up()
        loose = movers.loose
        for fighter, (player, body) in movers.fighters:
            motion = body.motion
            near = self._nearby.by_tile.get((int(motion.x), int(motion.y)))
            if loose:
                near = _near_to(motion, loose).union(near or ())
            if near:
                for entity in sorted(near):
                    self._offer(tick, entity, fighter, player, motion)

    def _offer(self, tick: Tick, entity: int, fighter: int, player: Player, motion: Motion) -> None:
        pickup = esper.try_component(entity, Gives)  # unless it is another thing, or has been taken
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


@kept_until_change(Player, Thing, Gives, Body)
def _movers() -> Movers:
    return Movers(query(Player, Body), query(Thing, Gives, Body))


def _near_to(motion: Motion, loose: LoosePickups) -> set[int]:
    return {entity for entity, (thing, _, _) in loose if abs(thing.x - motion.x) <= TOUCH_RADIUS}
