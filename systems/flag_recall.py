"""Sends flags home when carrying them has stopped leading to a capture."""

import math

import esper

from components.flag import Flag, Stall
from components.units import ticks
from systems.flags import send_home
from systems.pickups import touches
from systems.tick import Tick, in_id_order

HEADWAY = 10  # tiles that a lone carrier must move for the flag's time to start again


class FlagRecall(esper.Processor):
    """Recalls both flags from a long stand-off, and one flag from a carrier who goes nowhere with it."""

    def process(self, tick: Tick) -> None:
        if tick.phase == "over":
            return
        limit = ticks(tick.arena.rules.mode.flag_recall)
        flags = in_id_order(Flag)
        stand_off = not any(flag.is_home for _, flag in flags)
        for entity, flag in flags:
            flag.stall = _stall(tick, flag, stand_off) if limit else None
            if flag.stall and tick.now >= flag.stall.since + limit:
                send_home(tick, entity, flag, "recalled", None)
                flag.stall = None
                flag.barred = {number for number, it in tick.fighters.items() if touches(tick, it, *flag.home)}


def _stall(tick: Tick, flag: Flag, stand_off: bool) -> Stall | None:
    if not stand_off and flag.carrier is None:
        return None
    stall = flag.stall
    place = (flag.x, flag.y)
    if stall and stall.stand_off == stand_off and (stand_off or math.dist(place, stall.place) < HEADWAY):
        return stall
    return Stall(tick.now, place, stand_off)
