"""The place on the graph's route that the network is sent toward: a second or so ahead."""

from math import dist

from components.units import Point
from systems.ai.imitation.pits import Pits
from systems.ai.navigation.graph import NavGraph
from systems.ai.navigation.headroom import aloft
from systems.ai.navigation.sites import FIRST_PASSING, NOWHERE
from systems.movement.records import Records

AHEAD = 32.0  # tiles, at most
TOO_NEAR = 16.0  # tiles, at which it moves on however long the next leg is


class Waypoint:
    def __init__(self, graph: NavGraph, field: Records, pits: Pits) -> None:
        self._graph = graph
        self._pits = pits
        self._footings = graph.nodes["footing"]
        self._next = field["next"]
        self._costs = field["cost"]
        self._node = NOWHERE  # for the goal itself
        self._lifted: dict[int, Point] = {}  # by node
        self.is_before_hard_leg = False  # whether the route goes on by a pad, a teleporter, a swim or a bare pit

    @property
    def is_goal(self) -> bool:
        return self._node == NOWHERE

    @property
    def seconds_beyond(self) -> float:
        return 0.0 if self.is_goal else self._costs.item(self._node)

    def place(self, goal: Point) -> Point:
        node = self._node
        if self.is_goal:
            return goal
        if self.is_before_hard_leg:
            return self._graph.place(node)
        if node not in self._lifted:
            self._lifted[node] = aloft(self._graph.layout.terrain, self._graph.place(node))
        return self._lifted[node]

    def start(self, origin: int, position: Point, goal: Point) -> None:
        self._node = origin
        self.move_on(dist(position, self.place(goal)), goal)

    def move_on(self, distance: float, goal: Point) -> None:
        """`distance` is the tiles to where it is now."""
        self.is_before_hard_leg = False
        while not self.is_goal:
            node = self._next.item(self._node)
            start = self._graph.place(self._node)
            end = goal if node == NOWHERE else self._graph.place(node)
            if self._pits.make_hard(start, end) or self._is_passing(self._node) or self._is_passing(node):
                self.is_before_hard_leg = True
                return
            leg = dist(self.place(goal), end)
            if distance > TOO_NEAR and distance + leg > AHEAD:
                return
            self._node = node
            distance += leg

    def _is_passing(self, node: int) -> bool:
        return node != NOWHERE and self._footings.item(node) >= FIRST_PASSING
