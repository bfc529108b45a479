"""Copies the world out as plain values."""

from typing import Any

import esper

from components.catalogue import declarations
from components.events import Event
from components.seen import Declaration
from components.snapshot import FighterView, ProjectileView, Snapshot
from components.things import NO_THINGS, Changes, Table, Things
from components.units import ticks
from components.world.arsenal import Arsenal
from components.world.body import Body
from components.world.health import Health
from components.world.player import Controls, Player
from components.world.projectile import Projectile
from components.world.standing import Standing
from components.world.thing import Thing
from systems.effects import effects_in_force
from systems.players import players
from systems.tick import Tick
from systems.world import kept_until_change, query, single


def clock_reading(played: int, limit: int) -> int:
    """Ticks left of the countdown or of the match; ticks played where there is no limit."""
    if played < 0:
        return -played
    return limit - played if limit and played <= limit else played


def shot_views(first_id: int = 0) -> list[ProjectileView]:
    return [
        ProjectileView(first_id + entity, shot.owner, shot.weapon, shot.x, shot.y, shot.vx, shot.vy)
        for entity, shot in query(Projectile)
    ]


class SeenTable:
    """Follows one kind of seen component."""

    def __init__(self, declaration: Declaration) -> None:
        self.declaration = declaration
        self.edits = declaration.edits  # as they stood at the last reading
        self._holders = kept_until_change(declaration.component, Thing, Player)(self._find_holders)

    def changes_to(self, table: Table) -> dict[int, Any]:
        declaration = self.declaration
        self.edits = declaration.edits
        holders = self._holders()
        rows: dict[int, Any] = dict.fromkeys(table.keys() - holders.keys())
        for number, fields in zip(holders, map(declaration.read, holders.values()), strict=True):
            if table.get(number) != fields:
                rows[number] = declaration.row(*fields)
        return rows

    def _find_holders(self) -> dict[int, Any]:
        """The component of each thing and player that has one, by number."""
        holders = {}
        found: list[tuple[int, Any]] = query(self.declaration.component)
        for entity, component in found:
            player = esper.try_component(entity, Player) if self.declaration.on_fighters else None
            if owner := player or esper.try_component(entity, Thing):
                holders[owner.number] = component
        return holders


class Snapshots:
    """Takes one match's snapshots. What has not changed since the last is shared with it."""

    def __init__(self) -> None:
        self._things = NO_THINGS
        self._tables = {name: SeenTable(declaration) for name, declaration in declarations().items()}
        kinds = (declaration.component for declaration in declarations().values())
        # Gives a new object whenever a seen component has been added, replaced or removed.
        self._revision = kept_until_change(Thing, Player, *kinds)(lambda: object())
        self._last_revision: object = None

    def take(self, tick: Tick, events: tuple[Event, ...]) -> Snapshot:
        standing = single(Standing)
        return Snapshot(
            tick.now,
            tick.phase,
            _clock(tick, standing),
            {number: player.record for number, player in players().items()},
            _fighter_views(),
            tuple(shot_views()),
            self._look_at_things(),
            standing.score,
            standing.winners,
            events,
        )

    def _look_at_things(self) -> Things:
        revision = self._revision()
        changes: Changes = {}
        for name, table in self._tables.items():
            if revision is not self._last_revision or table.edits != table.declaration.edits:
                rows = table.changes_to(self._things.get(name, {}))
                if rows:
                    changes[name] = rows
        self._last_revision = revision
        if changes:
            self._things = self._things.changed(changes)
        return self._things


def _clock(tick: Tick, standing: Standing) -> int:
    if tick.phase == "over" and tick.snapshot.phase == "over":
        return tick.snapshot.clock
    if standing.draw_at is not None:
        return standing.draw_at - tick.now
    return clock_reading(tick.now - tick.starts_at, ticks(tick.arena.rules.mode.time_limit))


def _fighter_views() -> dict[int, FighterView]:
    effects = effects_in_force()
    return {
        player.number: FighterView(
            player.number,
            player.team,
            player.life,
            body.motion,
            controls.command,
            health.points,
            health.armour,
            arsenal.weapon,
            arsenal.ammo,
            entity in effects and effects[entity].protected,
        )
        for entity, (player, controls, body, health, arsenal) in query(Player, Controls, Body, Health, Arsenal)
    }
