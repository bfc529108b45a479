"""Flags: taking, returning and capturing."""

import esper

from components.units import TOUCH_RADIUS
from components.world.body import Body
from components.world.flag import Carried, Dropped, Flag
from components.world.player import Player
from components.world.thing import Thing
from systems.carrying import carried_by, send_home, take_up
from systems.players import tally
from systems.things import touches
from systems.tick import Tick
from systems.world import query


def touching_home(tick: Tick, thing: Thing) -> set[int]:
    """The players who are at the thing's home."""
    return {player.number for _, (player, body) in query(Player, Body) if touches(tick, body.motion, *thing.home)}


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
                take_up(tick, entity, fighter, player)
        elif esper.has_component(entity, Dropped):
            send_home(tick, entity, "returned", player.number)
        else:
            for prize in carried_by(player.number):
                if esper.has_component(prize, Flag):
                    tally(player, "captures")
                    send_home(tick, prize, "captured", player.number)
