"""The order of a tick."""

import esper

from components.autopilot import Autopilot
from components.world.body import Body
from components.world.effects import Effects
from components.world.explodes import Detonation, Explodes
from components.world.laid import Laid
from components.world.player import Player, Respawning
from systems.ammunition import can_run_dry
from systems.arena import Arena
from systems.carrying import Carrying, PortableTouch
from systems.effects import EffectExpiry
from systems.explosives import Detonations, ProximityFuses
from systems.flag_recall import FlagRecall, RecallWarning
from systems.flags import FlagTouch
from systems.giving_up import GivingUp
from systems.health import Wounds
from systems.hook import HookHold
from systems.input import Input, Thinking
from systems.kinds_in_play import kinds_in_play
from systems.laying import Disowning
from systems.modes.extras import Extras, SeatBot
from systems.modes.marks import Marks
from systems.modes.rounds import CLOCK_EVENTS, RoundClock
from systems.modes.runner import RuleRunner
from systems.modes.touches import Touches
from systems.modes.zones import Zones
from systems.moving import Falling, Movement, Trails, loose_bodies
from systems.pickups import Pickups
from systems.projectiles import Projectiles, RigidBodies
from systems.referee import Referee
from systems.reloading import DryReload
from systems.spawning import Spawning
from systems.speech import Speaking
from systems.things import ThingTimers
from systems.weapons import Weapons
from systems.world import kept_until_change, query


def shooting() -> list[esper.Processor]:
    """From the trigger to the blows. An online client runs these too, to show its own shots at once."""
    return [Weapons(), RigidBodies(), Projectiles()]


def schedule(arena: Arena, seat_bot: SeatBot) -> list[esper.Processor]:
    """Without the systems that these rules give nothing to do."""
    book = arena.objective.book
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
        Carrying(),
        PortableTouch(),
        FlagTouch(),
        FlagRecall(),
        Spawning(),
        RoundClock(book),
        Extras(seat_bot),
        Zones(),
        Touches(book),
        RuleRunner(book),
        Marks(),
        Referee(),
        RecallWarning(),
        Trails(),
        Speaking(),
    ]
    idle: list[type] = []
    mode = arena.rules.mode
    if not any(can_run_dry(arena.rules_for(role)) for role in ("", *mode.roles)):
        idle.append(DryReload)
    has_portables = any(kind.components.portable for kind in kinds_in_play(arena.rules, arena.layout).values())
    has_work = {
        Carrying: mode.flags or has_portables,
        PortableTouch: has_portables,
        FlagTouch: mode.flags,
        FlagRecall: mode.flags,
        RecallWarning: mode.flags,
        RoundClock: book.has_rounds or book.by_event.keys() & CLOCK_EVENTS,
        Extras: book.does("add_bots"),
        Zones: arena.zones,
        Touches: "touch" in book.by_event,
        Marks: any(role and role.marked for role in mode.roles.values()),
    }
    idle += [system for system, work in has_work.items() if not work]
    return [system for system in order if type(system) not in idle]


@kept_until_change(Autopilot, Body, Player, Effects, Laid, Explodes, Detonation, Respawning)
def resting_systems() -> frozenset[type]:
    """Those with nothing to work on. List only one for which what appears in mid-tick can wait for the next."""
    work: dict[type, object] = {
        EffectExpiry: query(Effects),
        Thinking: query(Autopilot),
        Falling: loose_bodies(),
        Disowning: query(Laid),
        Detonations: query(Explodes) or query(Detonation),
        Spawning: query(Respawning),
        Speaking: query(Autopilot),
    }
    return frozenset(system for system, entities in work.items() if not entities)
