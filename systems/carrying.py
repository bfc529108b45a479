"""Things that fighters carry, flags among them: taken up, borne along, dropped and sent home."""

from operator import attrgetter

import esper

from components.body import Motion
from components.events import FlagChanged, FlagNews, PickedUp
from components.seen import PlayerNumber
from components.tiles import tile_at
from components.units import Point, ticks
from components.world.body import Body
from components.world.flag import Carried, Dropped, Flag
from components.world.player import Player
from components.world.portable import Portable
from components.world.thing import Thing
from systems.effects import effect_on, end_effects_of_attacker
from systems.nearby_things import NearbyThings
from systems.players import part_of
from systems.space import PASSES_PLATFORMS, RESTS_ON_PLATFORMS, RigidBody
from systems.things import touches
from systems.tick import Tick
from systems.world import add, kept_until_change, query, remove

RADIUS = 0.4
ELASTICITY = 0.4
THROW = 0.3  # the share of its carrier's speed that a dropped thing keeps
FUMBLE = ticks(1)  # for which one who let go of a portable thing cannot take it again
MOST_DROPPED = 48  # portable things at once; the one that has lain longest then goes home


@kept_until_change(Thing, Carried, Dropped)
def things_away() -> dict[int, Thing]:
    """Those that are carried or dropped, by entity."""
    away = sorted(entity for entity, _ in (*query(Thing, Carried), *query(Thing, Dropped)))
    return {entity: esper.component_for_entity(entity, Thing) for entity in away}


def carried_by(carrier: int) -> list[int]:
    return [entity for entity, carried in query(Carried) if carried.by == carrier]


def take_up(tick: Tick, load: int, fighter: int, player: Player) -> None:
    remove(load, Dropped, RigidBody)
    add(load, Carried(PlayerNumber(player.number)))
    end_effects_of_attacker(fighter)
    _announce(tick, load, "taken", player.number)


def send_home(tick: Tick, load: int, news: FlagNews, by: int | None) -> None:
    _announce(tick, load, news, by)
    remove(load, Carried, Dropped, RigidBody)
    thing = esper.component_for_entity(load, Thing)
    thing.x, thing.y = thing.home


def forfeit_load_of(tick: Tick, carrier: int) -> None:
    """Home at once, so that it is neither left in a trap nor handed to a fresher team-mate."""
    for load in carried_by(carrier):
        send_home(tick, load, "returned", None)


def drop_load_of(tick: Tick, carrier: int) -> None:
    for load in carried_by(carrier):
        last_seen = tick.snapshot.fighters.get(carrier)
        velocity = (last_seen.motion.vx * THROW, last_seen.motion.vy * THROW) if last_seen else (0.0, 0.0)
        let_fall(tick, load, velocity, carrier)
        _announce(tick, load, "dropped", carrier)
    if len(lying := query(Dropped, Portable)) > MOST_DROPPED:
        _, longest = min((dropped.at, load) for load, (dropped, _) in lying)
        send_home(tick, longest, "returned", None)


def let_fall(tick: Tick, load: int, velocity: Point, by: int | None) -> None:
    rules = tick.arena.rules
    position = esper.component_for_entity(load, Thing).position
    portable = esper.try_component(load, Portable)
    wait = portable.returns_after if portable else ticks(rules.mode.flag_return)
    remove(load, Carried)
    add(load, Dropped(tick.now + wait, by, tick.now))
    add(load, RigidBody(position, velocity, RADIUS, ELASTICITY, rules.tuning.gravity))


def _announce(tick: Tick, load: int, news: FlagNews, by: int | None) -> None:
    thing = esper.component_for_entity(load, Thing)
    if flag := esper.try_component(load, Flag):
        tick.emit(FlagChanged(flag.team, news, by, thing.x, thing.y))
    elif news == "taken" and by is not None:
        tick.emit(PickedUp(by, thing.number, thing.kind, thing.x, thing.y))


class Carrying(esper.Processor):
    """A load follows its carrier. Dropped, it falls and bounces, and goes home if it is lost or lies too long."""

    def process(self, tick: Tick) -> None:
        for entity, thing in things_away().items():
            if carried := esper.try_component(entity, Carried):
                self._follow(tick, thing, carried)
            elif dropped := esper.try_component(entity, Dropped):
                self._fall(tick, entity, thing, dropped)

    def _follow(self, tick: Tick, thing: Thing, carried: Carried) -> None:
        if body := part_of(carried.by, Body):
            thing.x, thing.y = body.motion.position
        else:
            drop_load_of(tick, carried.by)

    def _fall(self, tick: Tick, entity: int, thing: Thing, dropped: Dropped) -> None:
        ball = esper.component_for_entity(entity, RigidBody)
        ball.shape.filter = RESTS_ON_PLATFORMS if ball.vy < 1 else PASSES_PLATFORMS
        terrain = tick.arena.layout.terrain
        if terrain.enters_gate((thing.x, thing.y), ball.body.position):
            column, row = terrain.exits[tile_at(ball.body.position)]
            ball.body.position = column + 0.5, row + 0.5
        thing.x, thing.y = ball.body.position
        if tick.now >= dropped.returns_at or self._is_lost(tick, thing):
            send_home(tick, entity, "returned", None)

    def _is_lost(self, tick: Tick, thing: Thing) -> bool:
        return thing.y < 0 or not tick.arena.layout.terrain.kind_at(thing.x, thing.y).is_open


class PortableTouch(esper.Processor):
    """Whoever touches a portable thing with free hands carries it."""

    def __init__(self) -> None:
        self._nearby = NearbyThings(Portable)

    def process(self, tick: Tick) -> None:
        if not tick.in_play:
            return
        for load, fighter, player, motion in sorted(self._nearby.meetings(tick), key=attrgetter("thing")):
            if not esper.has_component(load, Carried) and self._may_take(tick, load, fighter, player, motion):
                take_up(tick, load, fighter, player)

    def _may_take(self, tick: Tick, load: int, fighter: int, player: Player, motion: Motion) -> bool:
        dropped = esper.try_component(load, Dropped)
        has_fumbled = dropped and dropped.by == player.number and tick.now < dropped.at + FUMBLE
        if has_fumbled or carried_by(player.number) or effect_on(fighter).helpless:
            return False
        thing = esper.component_for_entity(load, Thing)
        side = esper.component_for_entity(load, Portable).side
        return side in ("", player.team) and touches(tick, motion, thing.x, thing.y)
