"""Copies the world out as plain values."""

from dataclasses import dataclass

import esper

from components.events import Event
from components.snapshot import FighterView, ProjectileView, Snapshot
from components.world.arsenal import Arsenal
from components.world.body import Body
from components.world.effects import Effects
from components.world.health import Health
from components.world.player import Controls, Player
from components.world.projectile import Projectile
from components.world.standing import Standing
from systems.clock import clock_reading
from systems.effects import effects_in_force
from systems.players import players
from systems.thing_watcher import ThingWatcher
from systems.tick import Tick
from systems.world import kept_until_change, query, single


def shot_views(first_id: int = 0) -> list[ProjectileView]:
    return [
        ProjectileView(first_id + entity, shot.owner, shot.weapon, shot.x, shot.y, shot.vx, shot.vy)
        for entity, shot in query(Projectile)
    ]


FighterParts = tuple[int, Player, Controls, Body, Health, Arsenal]


@dataclass(slots=True)
class Subjects:
    """The components that every snapshot reads, found once for many."""

    standing: Standing
    players: list[Player]
    fighters: list[FighterParts]
    protected: set[int]  # entities


class Snapshots:
    """Takes one match's snapshots. What has not changed since the last is shared with it."""

    def __init__(self) -> None:
        self._things = ThingWatcher()

    def take(self, tick: Tick, events: tuple[Event, ...]) -> Snapshot:
        subjects = _subjects()
        standing = subjects.standing
        return Snapshot(
            tick.now,
            tick.phase,
            _clock(tick, standing),
            {player.number: player.record for player in subjects.players},
            _fighter_views(subjects),
            tuple(shot_views()),
            self._things.look(),
            standing.score,
            standing.winners,
            events,
            standing.round,
        )


def _clock(tick: Tick, standing: Standing) -> int:
    if tick.phase == "over" and tick.snapshot.phase == "over":
        return tick.snapshot.clock
    if standing.draw_at is not None:
        return standing.draw_at - tick.now
    return clock_reading(tick.now - tick.starts_at, tick.arena.time_limit)


def _fighter_views(subjects: Subjects) -> dict[int, FighterView]:
    views = {}
    for entity, player, controls, body, health, arsenal in subjects.fighters:
        views[player.number] = FighterView(
            player.number,
            player.team,
            player.life,
            body.motion,
            controls.command,
            health.points,
            health.armour,
            arsenal.weapon,
            arsenal.ammo,
            entity in subjects.protected,
        )
    return views


@kept_until_change(Standing, Player, Controls, Body, Health, Arsenal, Effects)
def _subjects() -> Subjects:
    return Subjects(
        single(Standing),
        list(players().values()),
        [_fighter(entity, *parts) for entity, parts in query(Player, Controls, Body)],
        {entity for entity, effect in effects_in_force().items() if effect.protected},
    )


def _fighter(entity: int, player: Player, controls: Controls, body: Body) -> FighterParts:
    """A player with a body is seen, even one who cannot be hurt or has no weapons."""
    health = esper.try_component(entity, Health) or Health(0)
    arsenal = esper.try_component(entity, Arsenal) or Arsenal("", {})
    return entity, player, controls, body, health, arsenal
