"""Which sounds a tick makes."""

from collections.abc import Iterator
from typing import NamedTuple

from components import events
from components.config import Rules
from components.snapshot import Snapshot
from components.units import TICK_RATE, Point
from components.world.effects import effects_of
from components.world.proximity import Proximity
from components.world.thing import Thing

STEP_TICKS = 8
STEP_SPEED = 6  # a slower fighter is not heard
LAST_SECONDS = 10
WALL_SOUNDS = {"grenade": "bounce", "swing": "knock"}  # by behaviour


class Cue(NamedTuple):
    sound: str
    at: Point | None = None  # None for news, which is heard everywhere
    spare: str = ""  # played if there is no such sound


def _behaviour(rules: Rules, weapon: str) -> str:
    return rules.weapons[weapon].behaviour if weapon in rules.weapons else ""


def _pickup_sound(rules: Rules, kind: str) -> str:
    spec = rules.thing_kinds().get(kind)
    gift = spec.components.gives if spec else None
    if gift is None or gift.weapon:
        return "weapon"
    if gift.effect and not (gift.health or gift.armour):
        return "power_up"
    return "health" if gift.health else "armour"


def _flag_sound(event: events.FlagChanged, snapshot: Snapshot, viewer: int | None) -> str:
    watching = snapshot.players.get(viewer) if viewer is not None else None
    ours = watching is not None and watching.team == event.team
    match event.news:
        case "taken":
            return "flag_stolen" if ours else "flag_taken"
        case "captured":
            return "conceded" if ours else "capture"
        case "recalled":
            return "flag_returned"
    return f"flag_{event.news}"


def _cues_of(event: events.Event, snapshot: Snapshot, rules: Rules, viewer: int | None) -> Iterator[Cue]:
    if isinstance(event, events.Beamed):  # its shot is heard already
        return
    at = (event.x, event.y)
    match event:
        case events.Did():
            yield Cue(event.feat, at)
        case events.Fired():
            weapon = rules.weapons.get(event.weapon)
            yield Cue(weapon.sound if weapon else event.weapon, at, spare="blaster")
        case events.Struck():
            yield Cue(WALL_SOUNDS.get(_behaviour(rules, event.weapon), "impact"), at)
        case events.Blasted():
            yield Cue("blast", at)
        case events.Hurt():
            yield Cue("hurt", at)
            if _behaviour(rules, event.weapon) == "swing":
                yield Cue("thump", at)
            if _dealt_by(event, viewer):
                yield Cue("hit")
        case events.Died():
            yield Cue("death", at)
            if _dealt_by(event, viewer):
                yield Cue("kill")
        case events.Spawned():
            yield Cue("spawn", at)
        case events.PickedUp():
            yield Cue(_pickup_sound(rules, event.kind), at)
        case events.EffectEnded() if event.player == viewer:
            yield Cue("power_down", at)
        case events.ThingHurt():
            yield Cue("knock", at)
        case events.ThingBroke() if not rules.thing_kind(event.kind).components.explodes:
            yield Cue("smash", at)
        case events.ThingReturned():
            yield Cue("restock", at)
        case events.FlagChanged():
            yield Cue(_flag_sound(event, snapshot, viewer))
        case events.Announced() if event.to in (None, viewer):
            yield Cue("notice")


def _dealt_by(event: events.Hurt | events.Died, viewer: int | None) -> bool:
    return event.by == viewer and event.player != viewer


def event_cues(snapshot: Snapshot, rules: Rules, viewer: int | None) -> Iterator[Cue]:
    """Those of the tick's events, and footsteps."""
    for event in snapshot.events:
        yield from _cues_of(event, snapshot, rules, viewer)
    for player, fighter in snapshot.fighters.items():
        motion = fighter.motion
        if (snapshot.tick + player) % STEP_TICKS == 0 and motion.on_ground and abs(motion.vx) > STEP_SPEED:
            yield Cue("step", motion.position)


def proximity_cues(before: Snapshot | None, now: Snapshot) -> Iterator[Cue]:
    """A thing that waits for an enemy beeps as it arms, and as it is set off."""
    states = now.things.of(Proximity)
    earlier = before.things.of(Proximity) if before else states
    if earlier is states:
        return
    for number in states.keys() & earlier.keys():
        if states[number].state not in ("arming", earlier[number].state):
            thing = now.things.of(Thing)[number]
            yield Cue(states[number].state, (thing.x, thing.y))


def effect_cues(before: Snapshot | None, now: Snapshot, rules: Rules) -> Iterator[Cue]:
    """The sound of each effect that has just begun."""
    if before is None or now.things is before.things:
        return
    for player, fighter in now.fighters.items():
        for name in effects_of(now.things, player):
            spec = rules.effects.get(name)
            if spec and spec.sound and name not in effects_of(before.things, player):
                yield Cue(spec.sound, fighter.motion.position)


def _phase_sound(snapshot: Snapshot, viewer: int | None) -> str:
    """Of a phase that has just begun. A spectator is on the winner's side."""
    if snapshot.phase == "playing":
        return "go"
    if snapshot.phase == "sudden_death":
        return "sudden_death"
    ranked_winners = [line for line in snapshot.players.values() if line.player in snapshot.winners and not line.extra]
    won = bool(ranked_winners) if viewer is None else viewer in snapshot.winners
    return "win" if won else "lose"


def clock_cues(before: Snapshot | None, now: Snapshot, viewer: int | None) -> Iterator[Cue]:
    """`before` is the snapshot heard last, if this one follows on from it."""
    new_second = before is None or (before.clock - 1) // TICK_RATE != (now.clock - 1) // TICK_RATE
    if now.phase == "countdown":
        if new_second and now.clock > 0:
            yield Cue("countdown")
    elif before is None:
        return
    elif now.phase != before.phase:
        yield Cue(_phase_sound(now, viewer))
    elif new_second and 0 < now.clock < before.clock and now.clock <= LAST_SECONDS * TICK_RATE:
        yield Cue("time_low")
