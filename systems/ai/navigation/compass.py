"""One bot's cost to go from each node, and its memory of moves that let it down."""

import math

import numpy as np
from numpy.typing import NDArray

from components.specs.moves import MovesSpec
from components.units import Point
from systems.ai.navigation.graph import NavGraph
from systems.ai.navigation.plans import uses_mask
from systems.ai.navigation.search import FIELD, search, seed_goal
from systems.ai.navigation.sites import NOWHERE
from systems.ai.navigation.survey import WALK

CORRIDOR = 1.5  # seconds worse than the best route, up to which other routes are still worked out
FAILED_MOVE_CHARGE = 1.0
STALL_CHARGE = 0.25
GROUND_LIKING = 2.0  # with no goal, climbing to firm ground is worth twice the time that it takes
SAME_SIDE = 0.4  # seconds nearer the goal, within which a node is not yet past an obstacle
SHUN_RADIUS = 5.0  # wide, since an edge is taken as a straight line
FLIGHT_GREED = 1.5  # above 1, a fleeing bot will pass the threat for a much better refuge
TRAP_CHARGE = 5.0
HANGING_CHARGE = 20.0


class Compass:
    def __init__(self, graph: NavGraph, moves: MovesSpec) -> None:
        self._graph = graph
        self._forbid = moves.forbid
        self._forbidden = uses_mask(moves.forbid)
        self._usual = graph.costs(moves)
        self._costs = self._usual.copy()
        self._stalls: dict[int, float] = {}
        self._scratch = np.empty((3, len(graph.nodes)), np.int32)
        self.field = np.zeros(len(graph.nodes), FIELD)
        self.cost = self.field["cost"]
        self._at_ease = np.zeros(len(graph.nodes), FIELD)
        self._at_ease["cost"] = TRAP_CHARGE * graph.nodes["trap"] + HANGING_CHARGE * (graph.nodes["ledge"] < 0)
        self._at_ease["edge"] = self._at_ease["next"] = NOWHERE
        self._at_ease["move"] = WALK
        if len(graph.nodes):
            search(graph.network, self._usual * np.float32(GROUND_LIKING), self._at_ease, 0, math.inf, self._scratch)
        self.rest()

    def rest(self) -> None:
        """Any firm ground will do."""
        self.field.view(np.int32)[:] = self._at_ease.view(np.int32)

    def point_to(self, goal: Point, origin: int) -> bool:
        """Returns whether there is a route from the origin."""
        if origin == NOWHERE:
            return False
        seed_goal(self._graph.network, self.field, goal[0], goal[1], self._forbidden)
        for node, charge in self._stalls.items():
            self.cost[node] += charge
        search(self._graph.network, self._costs, self.field, origin, CORRIDOR, self._scratch)
        return self.cost.item(origin) < math.inf

    def point_away(self, threat: Point) -> None:
        """Toward wherever is farthest from the threat, for the time it takes to get there."""
        if not len(self.field):  # the search reads its origin's node, and checks no index
            return
        distance = self._graph.travel_times(int(threat[0]), int(threat[1]), self._forbid)
        farthest = distance[np.isfinite(distance)].max(initial=0)
        self.rest()
        self.field["edge"] = self.field["next"] = NOWHERE
        self.field["move"] = WALK
        self.cost += FLIGHT_GREED * (farthest - np.minimum(distance, farthest))
        search(self._graph.network, self._costs, self.field, 0, math.inf, self._scratch)

    def distrust(self, node: int) -> None:
        """Charges for the move that the route takes from a node, and a little for every other way out of it."""
        while self.field["move"][node] == WALK and self.field["next"][node] != NOWHERE:
            node = int(self.field["next"][node])
        if (edge := self.field["edge"][node]) != NOWHERE:
            self._costs[edge] += FAILED_MOVE_CHARGE
        self._costs[self._graph.network.sources == node] += STALL_CHARGE
        self._stalls[node] = self._stalls.get(node, 0.0) + FAILED_MOVE_CHARGE

    def shun(self, spot: Point, node: int, charge: float) -> None:
        """Charges for every edge that passes near a spot on its way from the side of `node` to that of the goal."""
        edges = self._graph.edges
        nodes = self._graph.nodes
        places = nodes["x"] + 1j * nodes["y"]
        starts = places[edges["source"]] - complex(*spot)
        spans = places[edges["target"]] - places[edges["source"]]
        along = np.clip(-(starts * spans.conj()).real / np.maximum(abs(spans) ** 2, 1e-6), 0, 1)
        passes = abs(starts + along * spans) < SHUN_RADIUS
        level = self.cost[node] - SAME_SIDE
        self._costs[passes & (self.cost[edges["source"]] >= level) & (self.cost[edges["target"]] < level)] += charge

    def forgive(self) -> None:
        if self._stalls:
            self._stalls.clear()
            self._costs[:] = self._usual

    def prefer(self, scales: NDArray[np.floating]) -> None:
        """Scales the cost of each of the graph's edges for good, such as to favour the routes that a person took."""
        self._usual *= scales
        self._costs *= scales

    def route(self, node: int) -> list[Point]:
        places = []
        while node != NOWHERE:
            places.append(self._graph.place(node))
            node = self.field["next"].item(node)
        return places
