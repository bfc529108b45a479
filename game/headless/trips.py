"""Trips from a spawn to an item: the test of whether a bot can get about a map."""

import heapq
import math
import random
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, Self

from components.config import MatchConfig, Rules, Seat
from components.gunnery import Gunnery
from components.layout import DEADLY, Layout
from components.snapshot import Snapshot
from components.specs.bot import BotSpec
from components.units import TICK, TOUCH_RADIUS, Point, ticks
from game.match import Match
from systems.ai.motor.hands import Hands
from systems.ai.motor.traits import own_hands, own_moves
from systems.ai.navigation.graph import NavGraph
from systems.ai.navigation.navigator import Navigator

BASE_SECONDS = 10.0
SECONDS_A_TILE = 0.25
STEPS = [(dx, dy, math.hypot(dx, dy)) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
TRAVELLING = Gunnery(hurry=True)


class Trip(NamedTuple):
    start: Point
    goal: Point
    arrived: bool
    seconds: float
    path: list[Point]


def draw_trips(layout: Layout, count: int, seed: int) -> list[tuple[Point, Point]]:
    """From all pairs of a spawn and a pickup or flag, each as often as any other."""
    pairs = [(spawn[:2], item[:2]) for spawn in layout.spawns for item in (*layout.things, *layout.flags)]
    chance = random.Random(seed)
    drawn = list[tuple[Point, Point]]()
    while pairs and len(drawn) < count:
        drawn += chance.sample(pairs, min(len(pairs), count - len(drawn)))
    return drawn


@lru_cache(maxsize=64)
def _distances_from(layout: Layout, start: Point) -> dict[tuple[int, int], float]:
    """Shortest 8-connected distances through air, to the items."""
    is_open = (layout.tiles < DEADLY).tolist()
    width = layout.width
    height = layout.height
    queue = [(0.0, int(start[0]), int(start[1]))]
    found = {}
    while queue:
        distance, x, y = heapq.heappop(queue)
        if (x, y) not in found:
            found[x, y] = distance
            for dx, dy, length in STEPS:
                if (
                    0 <= x + dx < width
                    and 0 <= y + dy < height
                    and is_open[y + dy][x + dx]
                    and (x + dx, y + dy) not in found
                ):
                    heapq.heappush(queue, (distance + length, x + dx, y + dy))
    items = ((int(x), int(y)) for x, y, _ in (*layout.things, *layout.flags))
    return {item: found[item] for item in items if item in found}


def time_allowed(layout: Layout, start: Point, goal: Point) -> float:
    return BASE_SECONDS + SECONDS_A_TILE * _distances_from(layout, start).get((int(goal[0]), int(goal[1])), 0)


class Traveller:
    """One bot's navigation and hands, alone in a real match."""

    def __init__(self, rules: Rules, graph: NavGraph, spec: BotSpec, name: str = "") -> None:
        self.match = Match(MatchConfig(rules.with_mode(countdown=0, time_limit=0, score_limit=0, goal="kills"), ()))
        self.graph = graph
        self.spec = spec
        self.seat = Seat(name, bot=name)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.match.close()

    def travel(self, start: Point, goal: Point, seed: int, watch: Callable[[Snapshot], None] | None = None) -> Trip:
        spec = self.spec
        match = self.match
        hands = Hands(own_hands(spec.hands, spec.variation, seed), seed)
        navigator = Navigator(self.graph, own_moves(spec.moves, spec.variation, seed), seed, hands.aim_lead)
        player = match.add_player(self.seat)
        match.place(player, *start)
        motion = match.snapshot.fighters[player].motion
        path = [start]
        arrived = False
        for _ in range(ticks(time_allowed(self.graph.layout, start, goal))):
            if not navigator.go_to(motion, *goal) and motion.on_ground:
                break
            command = hands.command(motion, navigator.steer(motion, hands.jump_wait), TRAVELLING)
            snapshot = match.step({player: command})
            if watch:
                watch(snapshot)
            if player not in snapshot.fighters:
                break
            motion = snapshot.fighters[player].motion
            path.append((motion.x, motion.y))
            if arrived := math.dist(path[-1], goal) <= TOUCH_RADIUS:
                break
        match.remove_player(player)
        return Trip(start, goal, arrived, round((len(path) - 1) * TICK, 2), path)
