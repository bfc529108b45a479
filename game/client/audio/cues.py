"""Which sounds a tick makes."""

from collections.abc import Iterator
from typing import NamedTuple

from components import events
from components.config import Rules
from components.snapshot import Snapshot
from components.units import TICK_RATE, Point

STEP_TICKS = 8
LAST_SECONDS = 10


class Cue(NamedTuple):
    sound: str
    at: Point | None = None  # None for news, which is heard everywhere
    spare: str = ""  # played if there is no such sound


def _pickup_sound(rules: Rules, kind: str) -> str:
    spec = rules.pickups.get(kind)
    return "weapon" if spec is None or spec.weapon else "health" if spec.health else "armour"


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


def event_cues(snapshot: Snapshot, rules: Rules, viewer: int | None) -> Iterator[Cue]:
    for event in snapshot.events:
        match event:
            case events.Did(_, feat, x, y):
                yield Cue(feat, (x, y))
            case events.Fired(_, name, x, y, _):
                yield Cue(rules.weapons[name].sound if name in rules.weapons else name, (x, y), "blaster")
            case events.Struck(name, x, y, _, _):
                bounced = name in rules.weapons and rules.weapons[name].behaviour == "grenade"
                yield Cue("bounce" if bounced else "impact", (x, y))
            case events.Blasted(_, _, x, y):
                yield Cue("blast", (x, y))
            case events.Hurt(player, by, _, _, x, y, _, _):
                yield Cue("hurt", (x, y))
                if by == viewer != player:
                    yield Cue("hit")
            case events.Died(player, by, _, x, y, _):
                yield Cue("death", (x, y))
                if by == viewer != player:
                    yield Cue("kill")
            case events.Spawned(_, x, y):
                yield Cue("spawn", (x, y))
            case events.PickedUp(_, _, kind, x, y):
                yield Cue(_pickup_sound(rules, kind), (x, y))
            case events.PickupReturned(_, x, y):
                yield Cue("restock", (x, y))
            case events.FlagChanged():
                yield Cue(_flag_sound(event, snapshot, viewer))
    for player, fighter in snapshot.fighters.items():
        if (snapshot.tick + player) % STEP_TICKS == 0 and fighter.motion.on_ground and abs(fighter.motion.vx) > 6:
            yield Cue("step", (fighter.motion.x, fighter.motion.y))


def clock_cues(before: Snapshot | None, now: Snapshot, viewer: int | None) -> Iterator[Cue]:
    """`before` is the snapshot heard last, if this one follows on from it."""
    new_second = before is None or (before.clock - 1) // TICK_RATE != (now.clock - 1) // TICK_RATE
    if now.phase == "countdown":
        if new_second and now.clock > 0:
            yield Cue("countdown")
    elif before is None:
        return
    elif now.phase != before.phase:
        won = bool(now.winners) and (viewer is None or viewer in now.winners)
        yield Cue({"playing": "go", "sudden_death": "sudden_death", "over": "win" if won else "lose"}[now.phase])
    elif new_second and 0 < now.clock < before.clock and now.clock <= LAST_SECONDS * TICK_RATE:
        yield Cue("time_low")
