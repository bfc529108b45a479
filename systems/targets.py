"""What a shot can touch: everything that has health, where the shot's owner sees it."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from components.body import Motion, has_leapt
from components.occurrence import NOBODY
from components.units import Point
from components.world.body import Body
from components.world.health import Health
from components.world.owner import Owner
from components.world.player import Player
from components.world.projectile import Projectile
from components.world.thing import Thing
from systems.effects import effect_on
from systems.ownership import is_on_side_of
from systems.players import are_enemies, players
from systems.shot_legs import NONE_NEAR, Paths
from systems.space import HITBOX_RADIUS
from systems.tick import Tick
from systems.world import kept_until_change, query

# In the steps of systems/workload.py.
NEAR_WORK = 1  # for each target that is near a shot
SWEEP_WORK = 2
PATHS_A_STEP = 3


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


def path_as_seen(body: Body, lag: int) -> tuple[Motion, Motion]:
    """Where the body began and ended this tick, for a shooter who sees it `lag` ticks late."""
    if 0 < lag < len(body.trail):
        return body.trail[-lag - 1], body.trail[-lag]
    return body.before, body.motion


def motion_as_seen(body: Body, lag: int) -> Motion:
    _, end = path_as_seen(body, lag)
    return end


def is_of_its_side(owner: Owner | None, shot: Projectile) -> bool:
    """A side's shots and blasts leave its own things alone."""
    shooter = players().get(shot.owner) if owner else None
    return shooter is not None and is_on_side_of(owner, shooter.number, shooter.team)


class Targets:
    """As shots meet them in one tick."""

    def __init__(self, tick: Tick) -> None:
        self._tick = tick
        self._paths: dict[int, Paths] = {}  # by lag
        self._pathed: list[Target] = []  # whose paths those are
        self._enemies: dict[tuple[int, int], list[Point]] = {}  # by owner and lag

    def paths(self, lag: int) -> Paths:
        """In the order of `all_targets`. Short of work, it makes do with those of another lag."""
        if self._pathed is not all_targets():  # an earlier shot has left a thing, or cleared one away
            self._pathed = all_targets()
            self._paths.clear()
        if lag not in self._paths:
            is_shared = self._paths and not self._tick.work.grants("lags", len(all_targets()) // PATHS_A_STEP)
            self._paths[lag] = next(iter(self._paths.values())) if is_shared else _paths(lag)
        return self._paths[lag]

    def first_in_the_way(self, shot: Projectile, x: float, y: float, during: TickPart) -> ShotHit | None:
        """What the shot first touches on its way to (x, y).

        Both shot and targets are swept, so neither can slip through the other.
        """
        begins, ends = during
        first: ShotHit | None = None
        for target in self._open_near(shot, x, y, HITBOX_RADIUS + shot.spec.radius):
            self._tick.work.spend(shot.owner, SWEEP_WORK)
            from_x, from_y, moved_x, moved_y = _sweep(target, shot.lag)
            start = shot.x - from_x - moved_x * begins, shot.y - from_y - moved_y * begins
            end = x - from_x - moved_x * ends, y - from_y - moved_y * ends
            share = self._tick.space.sweep(start, end, shot.spec.radius)
            if share is not None and (first is None or share < first.share):
                first = ShotHit(share, target.entity)
        return first

    def open_to(self, shot: Projectile, reach: float) -> Iterator[tuple[int, Point]]:
        """Each entity, about so near, that the shot would not pass through, and where its owner sees it."""
        for target in self._open_near(shot, shot.x, shot.y, reach):
            from_x, from_y, moved_x, moved_y = _sweep(target, shot.lag)
            yield target.entity, (from_x + moved_x, from_y + moved_y)

    def enemies_of(self, shot: Projectile) -> list[Point]:
        """Where its owner sees each enemy fighter who can be hurt."""
        key = shot.owner, shot.lag
        if key not in self._enemies:
            self._enemies[key] = [
                motion_as_seen(body, shot.lag).position
                for entity, (player, body, _) in query(Player, Body, Health)
                if are_enemies(shot.owner, player.number) and not effect_on(entity).protected
            ]
        return self._enemies[key]

    def _open_near(self, shot: Projectile, x: float, y: float, reach: float) -> list[Target]:
        """Those near its way to (x, y) that it would not pass through."""
        paths = self.paths(shot.lag)
        first_near = self._tick.arena.shot_legs.first_near
        found = []
        place = first_near(paths, 0, shot.x, shot.y, x, y, reach, shot.owner)
        while place != NONE_NEAR:
            self._tick.work.spend(shot.owner, NEAR_WORK)
            target = all_targets()[place]
            if not self._lets_pass(target, shot):
                found.append(target)
            place = first_near(paths, place + 1, shot.x, shot.y, x, y, reach, shot.owner)
        return found

    def _lets_pass(self, target: Target, shot: Projectile) -> bool:
        """Shots pass team-mates unless friendly fire is on."""
        if target.player is None:
            return is_of_its_side(target.owner, shot)
        return not self._tick.arena.rules.mode.friendly_fire and not are_enemies(shot.owner, target.player)


def _paths(lag: int) -> Paths:
    figures: list[float] = []
    for target in all_targets():
        place = target.place
        start, end = path_as_seen(place, lag) if isinstance(place, Body) else (place, place)
        figures += start.x, start.y, end.x, end.y, NOBODY if target.player is None else target.player
    return np.array(figures, np.float64)


def _sweep(target: Target, lag: int) -> tuple[float, float, float, float]:
    """Its x and y as the tick began, and how far each moved in it. One that has leapt passed nothing between."""
    place = target.place
    if isinstance(place, Thing):
        return place.x, place.y, 0.0, 0.0
    start, end = path_as_seen(place, lag)
    if has_leapt(start, end):
        start = end
    return start.x, start.y, end.x - start.x, end.y - start.y


@kept_until_change(Health, Body, Thing, Player, Owner)
def all_targets() -> list[Target]:
    numbers = {entity: player.number for entity, player in query(Player)}
    places: dict[int, Body | Thing] = {**dict(query(Thing)), **dict(query(Body))}
    owners = dict(query(Owner))
    return [
        Target(entity, numbers.get(entity), places[entity], owners.get(entity))
        for entity, _ in query(Health)
        if entity in places
    ]
