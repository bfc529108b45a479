"""Copies the world out as plain values."""

from components.events import Event
from components.flag import Flag
from components.projectile import Projectile
from components.snapshot import FighterView, FlagView, ProjectileView, Snapshot
from components.units import ticks
from systems.tick import Tick, in_id_order

RECALL_WARNING = ticks(15)


def _clock(tick: Tick) -> int:
    if tick.draw_at is not None:
        return tick.draw_at - tick.now
    played = tick.now - tick.starts_at
    limit = ticks(tick.arena.rules.mode.time_limit)
    if played < 0:
        return -played
    return limit - played if played <= limit and limit else played


def _recall_at(tick: Tick, flag: Flag) -> int:
    if flag.stall is None or tick.phase == "over":
        return 0
    recall_at = flag.stall.since + ticks(tick.arena.rules.mode.flag_recall)
    return recall_at if recall_at - tick.now <= RECALL_WARNING else 0


def _flag_view(tick: Tick, flag: Flag) -> FlagView:
    if flag.is_home:
        return FlagView(flag.team, flag.x, flag.y, "home", None)
    recall_at = _recall_at(tick, flag)
    return FlagView(
        flag.team, flag.x, flag.y, "dropped" if flag.carrier is None else "carried", flag.carrier, recall_at
    )


def take_snapshot(tick: Tick, events: tuple[Event, ...]) -> Snapshot:
    now = tick.now
    fighters = {}
    for number, (_, player, controls, body, health, _, arsenal) in tick.fighters.items():
        # The same as FighterView(...), in half the time.
        fighters[number] = tuple.__new__(
            FighterView,
            (
                number,
                player.team,
                player.life,
                body.motion,
                controls.command,
                health.points,
                health.armour,
                arsenal.weapon,
                arsenal.ammo,
                now < health.protected_until,
            ),
        )
    shots = [
        tuple.__new__(ProjectileView, (entity, shot.owner, shot.weapon, shot.x, shot.y, shot.vx, shot.vy))
        for entity, shot in in_id_order(Projectile)
    ]
    stopped = tick.phase == "over" and tick.snapshot.phase == "over"
    return Snapshot(
        now,
        tick.phase,
        tick.snapshot.clock if stopped else _clock(tick),
        {number: player.record for number, (_, player) in tick.players.items()},
        fighters,
        tuple(shots),
        tick.pickups,
        tuple(_flag_view(tick, flag) for _, flag in in_id_order(Flag)) if tick.score else (),
        tick.score,
        tick.winners,
        events,
    )
