"""Flags: taking, carrying, dropping, returning and capturing."""

import esper

from components.events import FlagChanged, FlagNews
from components.seen import PlayerNumber
from components.tiles import tile_at
from components.units import TOUCH_RADIUS, ticks
from components.world.body import Body
from components.world.flag import Carried, Dropped, Flag
from components.world.player import Player
from components.world.thing import Thing
from systems.effects import end_effects_of_attacker
from systems.players import part_of
from systems.space import PASSES_PLATFORMS, RESTS_ON_PLATFORMS, RigidBody
from systems.things import touches
from systems.tick import Tick
from systems.world import add, kept_until_change, query, remove

FLAG_RADIUS = 0.4
FLAG_ELASTICITY = 0.4
THROW = 0.3  # the share of its carrier's speed that a dropped flag keeps


@kept_until_change(Thing, Flag, Carried, Dropped)
def flags_away() -> dict[int, Thing]:
    """Those that are carried or dropped, by entity."""
    return {
        entity: thing
        for entity, (thing, _) in query(Thing, Flag)
        if esper.has_component(entity, Carried) or esper.has_component(entity, Dropped)
    }


def send_home(tick: Tick, flag: int, news: FlagNews, by: int | None) -> None:
    _announce(tick, flag, news, by)
    remove(flag, Carried, Dropped, RigidBody)
    thing = esper.component_for_entity(flag, Thing)
    thing.x, thing.y = thing.home


def touching_home(tick: Tick, thing: Thing) -> set[int]:
    """The players who are at the thing's home."""
    return {player.number for _, (player, body) in query(Player, Body) if touches(tick, body.motion, *thing.home)}


def forfeit_flag_of(tick: Tick, carrier: int) -> None:
    """Home at once, so that it is neither left in a trap nor handed to a fresher team-mate."""
    for flag in _carried_by(carrier):
        send_home(tick, flag, "returned", None)


def drop_flag_of(tick: Tick, carrier: int) -> None:
    rules = tick.arena.rules
    for flag in _carried_by(carrier):
        last_seen = tick.snapshot.fighters.get(carrier)
        velocity = (last_seen.motion.vx * THROW, last_seen.motion.vy * THROW) if last_seen else (0.0, 0.0)
        position = esper.component_for_entity(flag, Thing).position
        remove(flag, Carried)
        add(flag, Dropped(tick.now + ticks(rules.mode.flag_return)))
        add(flag, RigidBody(position, velocity, FLAG_RADIUS, FLAG_ELASTICITY, rules.tuning.gravity))
        _announce(tick, flag, "dropped", carrier)


def _carried_by(carrier: int) -> list[int]:
    return [entity for entity, (_, carried) in query(Flag, Carried) if carried.by == carrier]


def _announce(tick: Tick, flag: int, news: FlagNews, by: int | None) -> None:
    team = esper.component_for_entity(flag, Flag).team
    thing = esper.component_for_entity(flag, Thing)
    tick.emit(FlagChanged(team, news, by, thing.x, thing.y))


class FlagMotion(esper.Processor):
    """A flag follows its carrier. Dropped, it falls and bounces, and goes home if it is lost or lies too long."""

    def process(self, tick: Tick) -> None:
        for entity, thing in flags_away().items():
            if carried := esper.try_component(entity, Carried):
                self._follow(tick, thing, carried)
            elif dropped := esper.try_component(entity, Dropped):
                self._fall(tick, entity, thing, dropped)

    def _follow(self, tick: Tick, thing: Thing, carried: Carried) -> None:
        if body := part_of(carried.by, Body):
            thing.x, thing.y = body.motion.position
        else:
            drop_flag_of(tick, carried.by)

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


class FlagTouch(esper.Processor):
    """An enemy's touch takes a flag. A friend's returns it or, when it is at home, captures the one they carry."""

    def process(self, tick: Tick) -> None:
        if not tick.in_play:
            return
        for entity, (thing, flag) in query(Thing, Flag):
            if flag.barred:
                flag.barred &= touching_home(tick, thing)
            if not esper.has_component(entity, Carried):
                self._offer(tick, entity, thing, flag)

    def _offer(self, tick: Tick, entity: int, thing: Thing, flag: Flag) -> None:
        for fighter, (player, body) in query(Player, Body):
            is_near = abs(body.motion.x - thing.x) <= TOUCH_RADIUS
            if is_near and touches(tick, body.motion, thing.x, thing.y) and not esper.has_component(entity, Carried):
                self._touch(tick, entity, flag, fighter, player)

    def _touch(self, tick: Tick, entity: int, flag: Flag, fighter: int, player: Player) -> None:
        if player.team != flag.team:
            if player.number not in flag.barred:
                remove(entity, Dropped, RigidBody)
                add(entity, Carried(PlayerNumber(player.number)))
                end_effects_of_attacker(fighter)
                _announce(tick, entity, "taken", player.number)
        elif esper.has_component(entity, Dropped):
            send_home(tick, entity, "returned", player.number)
        else:
            for prize in _carried_by(player.number):
                send_home(tick, prize, "captured", player.number)
