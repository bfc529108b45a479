"""Finds the things that a fighter may be touching, without a look at every one."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from itertools import product
from math import inf
from typing import NamedTuple

from components.body import Motion
from components.units import TOUCH_RADIUS, Point
from components.world.body import Body
from components.world.flag import Carried, Dropped
from components.world.player import Player
from components.world.thing import Thing
from systems.tick import Tick
from systems.world import kept_until_change, query

Tile = tuple[int, int]
StillAndMoving = tuple[dict[int, Point], list[tuple[int, Thing]]]  # each by its entity

TOUCH_WORK = 8  # in the steps of systems/workload.py, for each thing that is near a fighter


class Meeting(NamedTuple):
    """The thing and the fighter are entities."""

    thing: int
    fighter: int
    player: Player
    motion: Motion


class NearbyThings:
    """Those that have a component. What stays put is filed by each tile from which a fighter might touch it."""

    def __init__(self, kind: type) -> None:
        self._by_tile: defaultdict[Tile, set[int]] = defaultdict(set)
        self._still: dict[int, Point] = {}
        self._moving: list[tuple[float, float, int]] = []  # from left to right
        self._find = _finder_of(kind)

    def meetings(self, tick: Tick) -> list[Meeting]:
        """Each fighter in turn, with the things that are near them, oldest first."""
        self._catch_up()
        meetings = []
        for fighter, (player, body) in query(Player, Body):
            motion = body.motion
            near = self._by_tile.get((int(motion.x), int(motion.y)))
            if self._moving:
                near = self._moving_near(motion).union(near or ())
            if near:
                for thing in tick.work.share_of(("touches", fighter), sorted(near), TOUCH_WORK):
                    meetings.append(Meeting(thing, fighter, player, motion))
        return meetings

    def _catch_up(self) -> None:
        still, moving = self._find()
        if moving or self._moving:
            self._moving = sorted([(thing.x, thing.y, entity) for entity, thing in moving])
        if still is not self._still:
            self._file(still)

    def _moving_near(self, motion: Motion) -> set[int]:
        first = bisect(self._moving, (motion.x - TOUCH_RADIUS,))
        last = bisect(self._moving, (motion.x + TOUCH_RADIUS, inf))
        return {entity for _, y, entity in self._moving[first:last] if abs(y - motion.y) <= TOUCH_RADIUS}

    def _file(self, still: dict[int, Point]) -> None:
        """Only those that have come or gone."""
        if still != self._still:
            for entity, place in self._still.items() - still.items():
                for tile in _tiles_within_touch(*place):
                    self._by_tile[tile].remove(entity)
            for entity, place in still.items() - self._still.items():
                for tile in _tiles_within_touch(*place):
                    self._by_tile[tile].add(entity)
        self._still = still


@cache
def _finder_of(kind: type) -> Callable[[], StillAndMoving]:
    return kept_until_change(Thing, kind, Body, Carried, Dropped)(lambda: _still_and_moving(kind))


def _still_and_moving(kind: type) -> StillAndMoving:
    """What is carried is neither."""
    wanted = dict(query(kind)).keys() - dict(query(Carried))
    may_move = dict(query(Body)) | dict(query(Dropped))
    things = [(entity, thing) for entity, thing in query(Thing) if entity in wanted]
    still = {entity: (thing.x, thing.y) for entity, thing in things if entity not in may_move}
    return still, [(entity, thing) for entity, thing in things if entity in may_move]


def _tiles_within_touch(x: float, y: float) -> Iterator[Tile]:
    columns = range(int(x - TOUCH_RADIUS), int(x + TOUCH_RADIUS) + 1)
    rows = range(int(y - TOUCH_RADIUS), int(y + TOUCH_RADIUS) + 1)
    return product(columns, rows)
