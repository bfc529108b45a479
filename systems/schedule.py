"""The order of a tick."""

import esper

from systems.arena import Arena
from systems.effects import EffectExpiry
from systems.flag_recall import FlagRecall, RecallWarning
from systems.flags import FlagMotion, FlagTouch
from systems.giving_up import GivingUp
from systems.health import Wounds
from systems.hook import HookHold
from systems.input import Input, Thinking
from systems.moving import Falling, Movement, Trails
from systems.pickups import Pickups
from systems.projectiles import Projectiles, RigidBodies
from systems.reloading import DryReload
from systems.scoring import Referee, Scoring
from systems.spawning import Spawning
from systems.things import ThingTimers
from systems.weapons import Weapons


def shooting() -> list[esper.Processor]:
    """From the trigger to the blows. An online client runs these too, to show its own shots at once."""
    return [Weapons(), RigidBodies(), Projectiles()]


def flag_play(arena: Arena) -> list[esper.Processor]:
    """A match with no flags is spared asking after them."""
    kinds = (arena.kinds[spot.kind] for spot in arena.objective.things(arena.layout))
    has_flags = any(kind.components.flag for kind in kinds)
    return [FlagMotion(), FlagTouch(), FlagRecall()] if has_flags else []


def schedule(arena: Arena) -> list[esper.Processor]:
    return [
        EffectExpiry(),
        Thinking(),
        Input(),
        Movement(),
        Falling(),
        *shooting(),
        Wounds(),
        HookHold(),
        GivingUp(),
        ThingTimers(),
        Pickups(),
        DryReload(arena.rules),
        *flag_play(arena),
        Spawning(),
        Scoring(),
        Referee(),
        RecallWarning(),
        Trails(),
    ]
