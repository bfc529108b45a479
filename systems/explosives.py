"""Things that are set off by nearness, and the blasts of those that explode."""

import math

import esper

from components.events import ThingBroke
from components.world.body import Body
from components.world.explodes import Detonation
from components.world.owner import Owner
from components.world.player import Player
from components.world.projectile import Projectile
from components.world.proximity import Proximity
from components.world.thing import Thing
from systems.effects import effect_on
from systems.hits import burst
from systems.ownership import is_on_side_of
from systems.players import fighter_positions, players
from systems.things import use_up
from systems.tick import Tick
from systems.world import destroy, query


class ProximityFuses(esper.Processor):
    """Arms each thing that waits for an enemy, trips it when one comes near, and uses it up when its fuse has burnt."""

    def process(self, tick: Tick) -> None:
        if not tick.in_play:
            return
        for entity, (thing, proximity) in query(Thing, Proximity):
            if proximity.ticks_left:
                proximity.ticks_left -= 1
            elif proximity.state == "arming":
                proximity.state = "armed"
            elif proximity.state == "tripped":
                tick.emit(ThingBroke(thing.number, thing.kind, thing.x, thing.y))
                use_up(tick, entity)
            elif _senses_an_enemy(tick, entity, thing, proximity.radius):
                proximity.state = "tripped"
                proximity.ticks_left = proximity.fuse


def _senses_an_enemy(tick: Tick, entity: int, thing: Thing, radius: float) -> bool:
    """Not one who is protected, and so could clear it at no cost."""
    for fighter, (player, body) in query(Player, Body):
        x, y = body.motion.position
        if math.hypot(x - thing.x, y - thing.y) > radius or effect_on(fighter).protected:
            continue
        is_friend = is_on_side_of(esper.try_component(entity, Owner), player.number, player.team)
        if not is_friend and tick.arena.physics.clear_line(x, y, thing.x, thing.y):
            return True
    return False


class Detonations(esper.Processor):
    """Sets off the blast of each thing that has exploded."""

    def process(self, tick: Tick) -> None:
        for entity, detonation in query(Detonation):
            destroy(entity)
            spec = tick.arena.rules.weapons.get(detonation.weapon)
            by = detonation.by
            if spec and by is None:
                # It is the doing of whoever went too near, who is spared none of it.
                by = _nearest_fighter(detonation)
                spec = spec.model_copy(update={"self_damage": 1.0})
            if spec and by is not None and by in players():
                x = detonation.x
                y = detonation.y
                burst(tick, Projectile(by, detonation.weapon, spec, detonation.shot, 0, x, y, 0.0, 0.0, tick.now))


def _nearest_fighter(detonation: Detonation) -> int | None:
    places = fighter_positions()
    return min(places, key=lambda number: math.dist(places[number], (detonation.x, detonation.y)), default=None)
