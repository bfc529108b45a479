"""What a shot can touch: everything that has health, where the shot's owner sees it."""

from bisect import bisect
from collections.abc import Iterator
from operator import itemgetter
from typing import NamedTuple

from components.body import LEAP_SLACK, Motion, has_leapt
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
from systems.space import HITBOX_RADIUS
from systems.tick import Tick
from systems.world import kept_until_change, query

# In the steps of systems/workload.py.
LOOKS_A_STEP = 6
SWEEP_WORK = 2


class TickPart(NamedTuple):
    """From and to, as shares of a tick."""

    begins: float
    ends: float


class Target(NamedTuple):
    rank: int  # its place in `query`'s order, which settles ties
    entity: int
    player: int | None
    place: Body | Thing
    owner: Owner | None  # of a thing


class ShotHit(NamedTuple):
    share: float  # of the way that the shot was to go
    victim: Target


Sweep = tuple[float, Target, float, float, float]  # x as the tick began, whose it is, y, and how far each moved in it
Sweeps = tuple[list[Sweep], float]  # from left to right, and the furthest that any moved across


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
        self._sweeps: dict[int, Sweeps] = {}  # by lag
        self._enemies: dict[tuple[int, int], list[Point]] = {}  # by owner and lag

    def first_in_the_way(self, shot: Projectile, x: float, y: float, during: TickPart) -> ShotHit | None:
        """What the shot first touches on its way to (x, y).

        Both shot and targets are swept, so neither can slip through the other.
        """
        radius = shot.spec.radius
        reach = HITBOX_RADIUS + radius
        near = self._beside(shot, x, reach)
        if not near:
            return None
        work = len(near) // LOOKS_A_STEP
        begins, ends = during
        first: ShotHit | None = None
        for from_x, target, from_y, moved_x, moved_y in near:
            if target.player == shot.owner:
                continue
            start_y = shot.y - from_y - moved_y * begins
            end_y = y - from_y - moved_y * ends
            if (start_y > reach and end_y > reach) or (start_y < -reach and end_y < -reach):
                continue
            work += 1
            if self._lets_pass(target, shot):
                continue
            work += SWEEP_WORK
            start_x = shot.x - from_x - moved_x * begins
            end_x = x - from_x - moved_x * ends
            share = self._tick.space.sweep((start_x, start_y), (end_x, end_y), radius)
            if share is not None and (first is None or (share, target) < first):
                first = ShotHit(share, target)
        if work:
            self._tick.work.spend(shot.owner, work)
        return first

    def open_to(self, shot: Projectile, reach: float) -> Iterator[tuple[int, Point]]:
        """Each entity, about so near, that the shot would not pass through, and where its owner sees it."""
        near = self._beside(shot, shot.x, reach)
        self._tick.work.spend(shot.owner, len(near) // LOOKS_A_STEP)
        for from_x, target, from_y, moved_x, moved_y in sorted(near, key=itemgetter(1)):
            if not self._lets_pass(target, shot):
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

    def _beside(self, shot: Projectile, x: float, reach: float) -> list[Sweep]:
        """All that come within `reach` of the columns from the shot to `x` in this tick, and perhaps a few more."""
        sweeps, furthest = self._sweeps.get(shot.lag) or self._sweep_all(shot.lag)
        reach += furthest
        if shot.x < x:
            return sweeps[bisect(sweeps, (shot.x - reach,)) : bisect(sweeps, (x + reach,))]
        return sweeps[bisect(sweeps, (x - reach,)) : bisect(sweeps, (shot.x + reach,))]

    def _sweep_all(self, lag: int) -> Sweeps:
        """Short of work, it makes do with those of another lag."""
        is_shared = self._sweeps and not self._tick.work.grants("lags", len(all_targets()))
        sweeps = self._sweeps[lag] = next(iter(self._sweeps.values())) if is_shared else _sweeps(lag)
        return sweeps

    def _lets_pass(self, target: Target, shot: Projectile) -> bool:
        """Shots pass their owner, and team-mates too unless friendly fire is on."""
        if target.player is None:
            return is_of_its_side(target.owner, shot)
        if target.player == shot.owner:
            return True
        return not self._tick.arena.rules.mode.friendly_fire and not are_enemies(shot.owner, target.player)


def _sweeps(lag: int) -> Sweeps:
    sweeps = []
    furthest = 0.0
    for target in all_targets():
        place = target.place
        if isinstance(place, Thing):
            sweeps.append((place.x, target, place.y, 0.0, 0.0))
            continue
        start, end = path_as_seen(place, lag)
        x = start.x
        y = start.y
        moved_x = end.x - x
        moved_y = end.y - y
        across = abs(moved_x)
        if across + abs(moved_y) >= LEAP_SLACK and has_leapt(start, end):
            sweeps.append((end.x, target, end.y, 0.0, 0.0))
            continue
        sweeps.append((x, target, y, moved_x, moved_y))
        if across > furthest:
            furthest = across
    sweeps.sort()
    return sweeps, furthest


@kept_until_change(Health, Body, Thing, Player, Owner)
def all_targets() -> list[Target]:
    numbers = {entity: player.number for entity, player in query(Player)}
    places: dict[int, Body | Thing] = {**dict(query(Thing)), **dict(query(Body))}
    owners = dict(query(Owner))
    return [
        Target(rank, entity, numbers.get(entity), places[entity], owners.get(entity))
        for rank, (entity, _) in enumerate(query(Health))
        if entity in places
    ]
