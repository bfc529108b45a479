"""Who is holding whom."""

import esper

from components.body import HOOK_ON_FIGHTER, HOOK_SPENT
from components.world.body import Body
from components.world.health import Health
from components.world.hook import Hook
from components.world.player import Player
from systems.health import blame
from systems.players import part_of
from systems.tick import Tick
from systems.world import query


class HookHold(esper.Processor):
    """Makes a fighter answer for the one it drags, and lets go of one that is gone."""

    def process(self, tick: Tick) -> None:
        for _, (player, body, hook) in query(Player, Body, Hook):
            motion = body.motion
            if motion.hook != HOOK_ON_FIGHTER:
                hook.holding = None
                continue
            held = hook.holding = motion.hook_target
            if not part_of(held, Body):
                body.motion = motion._replace(hook=HOOK_SPENT)
            elif health := part_of(held, Health):
                blame(tick, held, health, player.number)
