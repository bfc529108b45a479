"""Capture the flag: taking, carrying, dropping, returning and capturing."""

import math

import esper

from components.events import FlagChanged, FlagNews
from components.flag import Flag
from components.layout import DEADLY
from components.units import ticks
from systems.pickups import touches
from systems.space import PASSES_PLATFORMS, RESTS_ON_PLATFORMS, RigidBody
from systems.tick import Tick, in_id_order

FLAG_RADIUS = 0.4
FLAG_ELASTICITY = 0.4
THROW = 0.3  # the share of its carrier's speed that a dropped flag keeps


def _announce(tick: Tick, flag: Flag, news: FlagNews, by: int | None) -> None:
    tick.emit(FlagChanged(flag.team, news, by, flag.x, flag.y))


def _lift(entity: int, flag: Flag, carrier: int | None) -> None:
    if flag.returns_at is not None:
        esper.remove_component(entity, RigidBody)
    flag.carrier = carrier
    flag.returns_at = None


def send_home(tick: Tick, entity: int, flag: Flag, news: FlagNews, by: int | None) -> None:
    _announce(tick, flag, news, by)
    _lift(entity, flag, None)
    flag.x, flag.y = flag.home


def forfeit_flag_of(tick: Tick, carrier: int) -> None:
    """Home at once, so that it is neither left in a trap nor handed to a fresher team-mate."""
    for entity, flag in in_id_order(Flag):
        if flag.carrier == carrier:
            send_home(tick, entity, flag, "returned", None)


def drop_flag_of(tick: Tick, carrier: int) -> None:
    for entity, flag in in_id_order(Flag):
        if flag.carrier == carrier:
            rules = tick.arena.rules
            last_seen = tick.snapshot.fighters.get(carrier)
            velocity = (last_seen.motion.vx * THROW, last_seen.motion.vy * THROW) if last_seen else (0.0, 0.0)
            ball = RigidBody((flag.x, flag.y), velocity, FLAG_RADIUS, FLAG_ELASTICITY, rules.tuning.gravity)
            esper.add_component(entity, ball)
            flag.carrier = None
            flag.returns_at = tick.now + ticks(rules.mode.flag_return)
            _announce(tick, flag, "dropped", carrier)


class FlagMotion(esper.Processor):
    """A flag follows its carrier. Dropped, it falls and bounces, and goes home if it is lost or lies too long."""

    def process(self, tick: Tick) -> None:
        for entity, flag in in_id_order(Flag):
            if flag.carrier in tick.fighters:
                flag.x, flag.y = tick.fighters[flag.carrier].body.motion.position
            elif flag.carrier is not None:
                drop_flag_of(tick, flag.carrier)
            elif flag.returns_at is not None:
                ball = esper.component_for_entity(entity, RigidBody)
                ball.shape.filter = RESTS_ON_PLATFORMS if ball.vy < 1 else PASSES_PLATFORMS
                flag.x, flag.y = ball.body.position
                if tick.now >= flag.returns_at or self._is_lost(tick, flag):
                    send_home(tick, entity, flag, "returned", None)

    def _is_lost(self, tick: Tick, flag: Flag) -> bool:
        layout = tick.arena.layout
        inside = 0 <= flag.x < layout.width and 0 <= flag.y < layout.height
        return not inside or layout.tiles[math.floor(flag.y), math.floor(flag.x)] >= DEADLY


class FlagTouch(esper.Processor):
    """An enemy's touch takes a flag. A friend's returns it or, when it is at home, captures the one they carry."""

    def process(self, tick: Tick) -> None:
        if tick.phase in ("countdown", "over"):
            return
        flags = in_id_order(Flag)
        for entity, flag in flags:
            if flag.barred:
                flag.barred &= {number for number, it in tick.fighters.items() if touches(tick, it, *flag.home)}
            for number, fighter in tick.fighters.items():
                if flag.carrier is not None or not touches(tick, fighter, flag.x, flag.y):
                    continue
                if fighter.player.team != flag.team:
                    if number in flag.barred:
                        continue
                    _lift(entity, flag, number)
                    fighter.health.protected_until = 0
                    _announce(tick, flag, "taken", number)
                elif flag.returns_at is not None:
                    send_home(tick, entity, flag, "returned", number)
                else:
                    for prize_entity, prize in flags:
                        if prize.carrier == number:
                            send_home(tick, prize_entity, prize, "captured", number)
