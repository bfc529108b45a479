"""The order of a tick."""

import esper

from systems.arena import Arena
from systems.flag_recall import FlagRecall
from systems.flags import FlagMotion, FlagTouch
from systems.giving_up import GivingUp
from systems.health import Wounds
from systems.hook import HookHold
from systems.input import Input, Thinking
from systems.moving import Movement
from systems.pickups import PickupReturn, Pickups
from systems.projectiles import LooseBodies, Projectiles
from systems.reloading import DryReload, can_run_dry
from systems.scoring import Referee, Scoring
from systems.spawning import Spawning
from systems.weapons import Weapons


def schedule(arena: Arena) -> list[esper.Processor]:
    return [
        Thinking(),
        Input(),
        Movement(),
        Weapons(),
        LooseBodies(),
        Projectiles(),
        Wounds(),
        HookHold(),
        GivingUp(),
        PickupReturn(),
        Pickups(arena.layout),
        *([DryReload()] if can_run_dry(arena.rules) else []),
        *([FlagMotion(), FlagTouch(), FlagRecall()] if arena.rules.mode.goal == "captures" else []),
        Spawning(),
        Scoring(),
        Referee(),
    ]
