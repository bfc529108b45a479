"""Trips from a spawn to an item: the test of whether a bot can get about a map."""

import heapq
import math
import random
from collections.abc import Callable
from functools import lru_cache
from itertools import product
from typing import NamedTuple, Self

from components.config import MatchConfig, Rules, Seat
from components.gunnery import Gunnery
from components.layout import Layout
from components.snapshot import Snapshot
from components.specs.bot import BotSpec
from components.specs.mode import ModeSpec
from components.units import TICK, TOUCH_RADIUS, Point, ticks
from game.common.weights import read_weights
from game.match import Match
from systems.ai.imitation.pilot import pilot_for
from systems.ai.motor.hands import Hands
from systems.ai.navigation.graph import NavGraph
from systems.ai.traits import with_own_traits

BASE_SECONDS = 10.0
SECONDS_A_TILE = 0.25
STEPS = [(dx, dy, math.hypot(dx, dy)) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
TRAVELLING = Gunnery(hurry=True)

Tile = tuple[int, int]  # column and row


class Trip(NamedTuple):
    start: Point
    goal: Point
    arrived: bool
    seconds: float
    path: list[Point]


def draw_trips(layout: Layout, count: int, seed: int) -> list[tuple[Point, Point]]:
    """From all pairs of a spawn and a pickup or flag, each as often as any other."""
    pairs = list(product([spawn.position for spawn in layout.spawns], layout.item_positions))
    chance = random.Random(seed)
    drawn: list[tuple[Point, Point]] = []
    while pairs and len(drawn) < count:
        drawn += chance.sample(pairs, min(len(pairs), count - len(drawn)))
    return drawn


def _tile_of(place: Point) -> Tile:
    x, y = place
    return int(x), int(y)


@lru_cache(maxsize=64)
def _distances_to_items(layout: Layout, start: Point) -> dict[Tile, float]:
    """By the shortest way through open tiles, straight or diagonally, and through teleporters."""
    is_open = layout.terrain.open.tolist()
    exits = layout.terrain.exits
    width = layout.width
    height = layout.height
    queue = [(0.0, _tile_of(start))]
    found = {}
    while queue:
        distance, tile = heapq.heappop(queue)
        if tile in found:
            continue
        found[tile] = distance
        if tile in exits:
            heapq.heappush(queue, (distance, exits[tile]))
        column, row = tile
        for dx, dy, length in STEPS:
            x = column + dx
            y = row + dy
            if 0 <= x < width and 0 <= y < height and is_open[y][x] and (x, y) not in found:
                heapq.heappush(queue, (distance + length, (x, y)))
    items = map(_tile_of, layout.item_positions)
    return {item: found[item] for item in items if item in found}


def _seconds_allowed(layout: Layout, start: Point, goal: Point) -> float:
    distance = _distances_to_items(layout, start).get(_tile_of(goal), 0)
    return BASE_SECONDS + SECONDS_A_TILE * distance


class Traveller:
    """One bot's navigation and hands, alone in a real match. Of the mode, only its tuning and weapons count."""

    def __init__(self, rules: Rules, graph: NavGraph, spec: BotSpec, name: str = "") -> None:
        endless = rules.model_copy(update={"mode": ModeSpec(countdown=0, time_limit=0, weapons=rules.mode.weapons)})
        self.match = Match(MatchConfig(endless, ()))
        self.graph = graph
        self.spec = spec
        self.seat = Seat(name, bot=name)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.match.close()

    def travel(self, start: Point, goal: Point, seed: int, watch: Callable[[Snapshot], None] | None = None) -> Trip:
        match = self.match
        spec = with_own_traits(self.spec, seed)
        navigator = pilot_for(self.graph, spec, Hands(spec.hands, seed), seed, read_weights())
        player = match.add_player(self.seat)
        match.place(player, *start)
        motion = match.snapshot.fighters[player].motion
        path = [start]
        arrived = False
        for _ in range(ticks(_seconds_allowed(self.graph.layout, start, goal))):
            if not navigator.go_to(motion, *goal) and motion.on_ground:
                break
            command = navigator.command(motion, TRAVELLING)
            snapshot = match.step({player: command})
            if watch:
                watch(snapshot)
            if player not in snapshot.fighters:
                break
            motion = snapshot.fighters[player].motion
            path.append(motion.position)
            arrived = math.dist(motion.position, goal) <= TOUCH_RADIUS
            if arrived:
                break
        match.remove_player(player)
        seconds = round((len(path) - 1) * TICK, 2)
        return Trip(start, goal, arrived, seconds, path)
