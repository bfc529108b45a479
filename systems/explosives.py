"""Things that are set off by nearness, and the blasts of those that explode."""

import math

import esper

from components.events import ThingBroke
from components.units import Point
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

# In the steps of systems/workload.py.
LOOKING_WORK = 3
SENSING_WORK = 1  # for each fighter who is near
DETONATION_WORK = 60


class ProximityFuses(esper.Processor):
    """Arms each thing that waits for an enemy, trips it when one comes near, and uses it up when its fuse has burnt."""

    def process(self, tick: Tick) -> None:
        if not tick.in_play:
            return
        waiting = []
        for entity, (thing, proximity) in query(Thing, Proximity):
            if proximity.ticks_left:
                proximity.ticks_left -= 1
            elif proximity.state == "arming":
                proximity.state = "armed"
            elif proximity.state == "armed":
                waiting.append((entity, thing, proximity))
            elif tick.work.allows("things"):
                tick.emit(ThingBroke(thing.number, thing.kind, thing.x, thing.y))
                use_up(tick, entity)
        if waiting:
            _trip(tick, waiting)


def _trip(tick: Tick, waiting: list[tuple[int, Thing, Proximity]]) -> None:
    """Not for one who is protected, and so could clear them at no cost."""
    fighters = [
        (body.motion.position, player)
        for entity, (player, body) in query(Player, Body)
        if not effect_on(entity).protected
    ]
    for entity, thing, proximity in tick.work.share_of("fuses", waiting, LOOKING_WORK):
        near = [
            (place, player) for place, player in fighters if math.dist(place, (thing.x, thing.y)) <= proximity.radius
        ]
        if (
            near
            and tick.work.grants("sensing", SENSING_WORK * len(near))
            and _senses_an_enemy(tick, entity, thing, near)
        ):
            proximity.state = "tripped"
            proximity.ticks_left = proximity.fuse


def _senses_an_enemy(tick: Tick, entity: int, thing: Thing, near: list[tuple[Point, Player]]) -> bool:
    owner = esper.try_component(entity, Owner)
    return any(
        not is_on_side_of(owner, player.number, player.team) and tick.arena.physics.clear_line(*place, thing.x, thing.y)
        for place, player in near
    )


class Detonations(esper.Processor):
    """Sets off the blast of each thing that has exploded."""

    def process(self, tick: Tick) -> None:
        for entity, detonation in query(Detonation):
            destroy(entity)
            if not tick.work.grants("detonations", DETONATION_WORK):
                continue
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
