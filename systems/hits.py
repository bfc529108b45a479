"""What a shot touches, and what a blast reaches."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import esper

from components.body import Motion, has_leapt
from components.events import Blasted
from components.units import Point
from components.world.body import Body
from components.world.health import Blow, Health
from components.world.owner import Owner
from components.world.player import Player
from components.world.projectile import Projectile
from components.world.thing import Thing
from systems.effects import effect_on
from systems.ownership import is_on_side_of
from systems.players import are_enemies, players
from systems.space import HITBOX_RADIUS
from systems.tick import Tick
from systems.world import create, kept_until_change, query


class TickPart(NamedTuple):
    """From and to, as shares of a tick."""

    begins: float
    ends: float


class Target(NamedTuple):
    entity: int
    player: int | None
    place: Body | Thing
    owner: Owner | None  # of a thing


class ShotHit(NamedTuple):
    share: float  # of the way that the shot was to go
    victim: int


Sweep = tuple[float, float, float, float, Target]  # x and y as the tick began, and how far each moved in it


def path_as_seen(body: Body, lag: int) -> tuple[Motion, Motion]:
    """Where the body began and ended this tick, for a shooter who sees it `lag` ticks late."""
    if 0 < lag < len(body.trail):
        return body.trail[-lag - 1], body.trail[-lag]
    return body.before, body.motion


def motion_as_seen(body: Body, lag: int) -> Motion:
    _, end = path_as_seen(body, lag)
    return end


class Targets:
    """Everything that has health, as shots meet it in one tick."""

    def __init__(self, tick: Tick) -> None:
        self._tick = tick
        self._sweeps: dict[int, list[Sweep]] = {}  # by lag

    def first_in_the_way(self, shot: Projectile, x: float, y: float, during: TickPart) -> ShotHit | None:
        """What the shot first touches on its way to (x, y).

        Both shot and targets are swept, so neither can slip through the other.
        """
        reach = HITBOX_RADIUS + shot.spec.radius
        begins, ends = during
        first: ShotHit | None = None
        for from_x, from_y, moved_x, moved_y, target in self._swept(shot.lag):
            start_x = shot.x - from_x - moved_x * begins
            end_x = x - from_x - moved_x * ends
            if (start_x > reach and end_x > reach) or (start_x < -reach and end_x < -reach):
                continue
            start_y = shot.y - from_y - moved_y * begins
            end_y = y - from_y - moved_y * ends
            if (start_y > reach and end_y > reach) or (start_y < -reach and end_y < -reach):
                continue
            if self._lets_pass(target, shot):
                continue
            share = self._tick.space.sweep((start_x, start_y), (end_x, end_y), shot.spec.radius)
            if share is not None and (first is None or share < first.share):
                first = ShotHit(share, target.entity)
        return first

    def open_to(self, shot: Projectile) -> Iterator[tuple[int, Point]]:
        """Each entity that the shot would not pass through, and where its owner sees it."""
        for from_x, from_y, moved_x, moved_y, target in self._swept(shot.lag):
            if not self._lets_pass(target, shot):
                yield target.entity, (from_x + moved_x, from_y + moved_y)

    def enemies_of(self, shot: Projectile) -> Iterator[Point]:
        """Where its owner sees each enemy fighter who can be hurt."""
        for from_x, from_y, moved_x, moved_y, target in self._swept(shot.lag):
            is_enemy = target.player is not None and are_enemies(shot.owner, target.player)
            if is_enemy and not effect_on(target.entity).protected:
                yield from_x + moved_x, from_y + moved_y

    def _swept(self, lag: int) -> list[Sweep]:
        if lag not in self._sweeps:
            self._sweeps[lag] = _sweeps(lag)
        return self._sweeps[lag]

    def _lets_pass(self, target: Target, shot: Projectile) -> bool:
        """Shots pass their owner, and team-mates too unless friendly fire is on."""
        if target.player is None:
            return _is_of_its_side(target.owner, shot)
        if target.player == shot.owner:
            return True
        return not self._tick.arena.rules.mode.friendly_fire and not are_enemies(shot.owner, target.player)


def _is_of_its_side(owner: Owner | None, shot: Projectile) -> bool:
    """A side's shots and blasts leave its own things alone."""
    shooter = players().get(shot.owner) if owner else None
    return shooter is not None and is_on_side_of(owner, shooter.number, shooter.team)


def strike(shot: Projectile, victim: int) -> None:
    speed = math.hypot(shot.vx, shot.vy) or 1.0
    dx, dy = shot.vx / speed, shot.vy / speed
    _deal(shot, victim, shot.spec.damage, shot.spec.knockback, (dx, dy))


def burst(tick: Tick, shot: Projectile) -> None:
    """Sets off the shot's blast, if it has one. Walls shelter those behind them."""
    spec = shot.spec
    if not spec.blast_radius:
        return
    tick.emit(Blasted(shot.owner, shot.weapon, shot.x, shot.y))
    for entity, player, place, owner in _targets():
        if _is_of_its_side(owner, shot):
            continue
        is_own = player == shot.owner
        at = place if isinstance(place, Thing) else motion_as_seen(place, 0 if is_own else shot.lag)
        distance = math.hypot(at.x - shot.x, at.y - shot.y)
        if distance < spec.blast_radius and tick.arena.physics.clear_line(at.x, at.y, shot.x, shot.y):
            force = spec.blast_force(distance)
            dx, dy = ((at.x - shot.x) / distance, (at.y - shot.y) / distance) if distance else (0.0, 1.0)
            share = spec.self_damage if is_own else 1
            damage = spec.blast_damage * force * share
            push = spec.blast_push * force
            _deal(shot, entity, damage, push, (dx, dy), afflicts=share > 0)


def _deal(shot: Projectile, victim: int, damage: float, push: float, way: Point, afflicts: bool = True) -> None:
    create(Blow(victim, shot.owner, shot.weapon, shot.shot, damage, push, *way, afflicts, shot.bounces > 0))


def _sweeps(lag: int) -> list[Sweep]:
    sweeps = []
    for target in _targets():
        place = target.place
        if isinstance(place, Body):
            start, end = path_as_seen(place, lag)
            if has_leapt(start, end):
                start = end
            sweeps.append((start.x, start.y, end.x - start.x, end.y - start.y, target))
        else:
            sweeps.append((place.x, place.y, 0.0, 0.0, target))
    return sweeps


@kept_until_change(Health, Body, Thing, Player, Owner)
def _targets() -> list[Target]:
    targets = []
    for entity, _ in query(Health):
        player = esper.try_component(entity, Player)
        if place := esper.try_component(entity, Body) or esper.try_component(entity, Thing):
            targets.append(Target(entity, player.number if player else None, place, esper.try_component(entity, Owner)))
    return targets
