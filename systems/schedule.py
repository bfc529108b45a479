"""The order of a tick."""

import esper

from systems.ammunition import can_run_dry
from systems.arena import Arena
from systems.effects import EffectExpiry
from systems.explosives import Detonations, ProximityFuses
from systems.flag_recall import FlagRecall, RecallWarning
from systems.flags import FlagMotion, FlagTouch
from systems.giving_up import GivingUp
from systems.health import Wounds
from systems.hook import HookHold
from systems.input import Input, Thinking
from systems.laying import Disowning
from systems.moving import Falling, Movement, Trails
from systems.pickups import Pickups
from systems.projectiles import Projectiles, RigidBodies
from systems.reloading import DryReload
from systems.scoring import Referee, Scoring
from systems.spawning import Spawning
from systems.speech import Speaking
from systems.things import ThingTimers
from systems.weapons import Weapons


def shooting() -> list[esper.Processor]:
    """From the trigger to the blows. An online client runs these too, to show its own shots at once."""
    return [Weapons(), RigidBodies(), Projectiles()]


def _has_flags(arena: Arena) -> bool:
    kinds = (arena.kinds[spot.kind] for spot in arena.objective.things(arena.layout))
    return any(kind.components.flag for kind in kinds)


def schedule(arena: Arena) -> list[esper.Processor]:
    """Without the systems that these rules give nothing to do."""
    order = [
        EffectExpiry(),
        Thinking(),
        Input(),
        Movement(),
        Falling(),
        Disowning(),
        *shooting(),
        ProximityFuses(),
        Detonations(),
        Wounds(),
        HookHold(),
        GivingUp(),
        ThingTimers(),
        Pickups(),
        DryReload(),
        FlagMotion(),
        FlagTouch(),
        FlagRecall(),
        Spawning(),
        Scoring(),
        Referee(),
        RecallWarning(),
        Trails(),
        Speaking(),
    ]
    idle: list[type] = []
    if not can_run_dry(arena.rules):
        idle.append(DryReload)
    if not _has_flags(arena):
        idle += [FlagMotion, FlagTouch, FlagRecall, RecallWarning]
    return [system for system in order if type(system) not in idle]
