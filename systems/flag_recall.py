"""Sends flags home when carrying them has stopped leading to a capture."""

import math

import esper

from components.units import ticks
from components.world.flag import Carried, Flag, Stall
from components.world.thing import Thing
from systems.carrying import send_home, things_away
from systems.flags import touching_home
from systems.tick import Tick
from systems.world import query

HEADWAY = 10  # tiles that a lone carrier must move for the flag's time to start again
WARNING = ticks(15)


class FlagRecall(esper.Processor):
    """Recalls both flags from a long stand-off, and one flag from a carrier who goes nowhere with it."""

    def process(self, tick: Tick) -> None:
        flags = query(Thing, Flag)
        if not flags or tick.phase == "over":
            return
        limit = ticks(tick.arena.rules.mode.flag_recall)
        away = things_away()
        stand_off = bool(away) and all(entity in away for entity, _ in flags)
        for entity, (thing, flag) in flags:
            may_stall = limit and (stand_off or esper.has_component(entity, Carried))
            flag.stall = _stall(tick, thing, flag, stand_off) if may_stall else None
            if flag.stall and tick.now >= flag.stall.since + limit:
                send_home(tick, entity, "recalled", None)
                flag.stall = None
                flag.barred = touching_home(tick, thing)


class RecallWarning(esper.Processor):
    """Lets everyone know when a flag will be recalled, once that is near."""

    def process(self, tick: Tick) -> None:
        for _, flag in query(Flag):
            recall_at = self._recall_at(tick, flag.stall) if flag.stall else 0
            if recall_at != flag.recall_at:
                flag.recall_at = recall_at

    def _recall_at(self, tick: Tick, stall: Stall) -> int:
        if tick.phase == "over":
            return 0
        recall_at = stall.since + ticks(tick.arena.rules.mode.flag_recall)
        return recall_at if recall_at - tick.now <= WARNING else 0


def _stall(tick: Tick, thing: Thing, flag: Flag, stand_off: bool) -> Stall:
    stall = flag.stall
    if stall and stall.stand_off == stand_off and (stand_off or math.dist(thing.position, stall.place) < HEADWAY):
        return stall
    return Stall(tick.now, thing.position, stand_off)
