"""Who is holding whom."""

import esper

from components.body import HOOK_ON_FIGHTER, HOOK_SPENT
from systems.health import blame
from systems.tick import Tick


class HookHold(esper.Processor):
    """Makes a fighter answer for the one it drags, and lets go of one that is gone."""

    def process(self, tick: Tick) -> None:
        for number, fighter in tick.fighters.items():
            motion = fighter.body.motion
            fighter.hook.holding = motion.hook_target if motion.hook == HOOK_ON_FIGHTER else None
            if fighter.hook.holding is None:
                continue
            if held := tick.fighters.get(fighter.hook.holding):
                blame(tick, held, number)
            else:
                fighter.body.motion = motion._replace(hook=HOOK_SPENT)
