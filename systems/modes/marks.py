"""Tells everyone roughly where the marked are."""

import math

import esper

from components.units import ticks
from components.world.body import Body
from components.world.health import Health
from components.world.marked import Marked
from components.world.player import Player
from systems.roles import figures_for
from systems.tick import Tick
from systems.world import add, query, remove

MARK_EVERY = ticks(0.3)


class Marks(esper.Processor):
    """Keeps a mark on each living fighter whose role is `marked`."""

    def process(self, tick: Tick) -> None:
        if tick.now % MARK_EVERY:
            return
        roles = tick.arena.rules.mode.roles
        for entity, (player, body, health) in query(Player, Body, Health):
            role = roles.get(player.record.role)
            mark = esper.try_component(entity, Marked)
            if role and role.marked:
                percent = math.ceil(100 * health.points / figures_for(tick, player).health)
                _mark(entity, mark, Marked(int(body.motion.x), int(body.motion.y), percent))
            elif mark:
                remove(entity, Marked)


def _mark(entity: int, old: Marked | None, new: Marked) -> None:
    """In place where it can be, since adding a component makes every snapshot's tables be looked over."""
    if old is None:
        add(entity, new)
    elif old != new:
        old.x = new.x
        old.y = new.y
        old.health = new.health
