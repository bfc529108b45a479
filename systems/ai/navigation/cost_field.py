"""One bot's cost to go from each node, and its memory of moves that let it down."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from components.layout import Area
from components.specs.moves import MovesSpec
from components.units import Point
from systems.ai.navigation.graph import NavGraph
from systems.ai.navigation.plans import uses_mask
from systems.ai.navigation.search import FIELD, new_scratch, search, search_everywhere, seed_goal
from systems.ai.navigation.sites import DRIFTING, NOWHERE, PAD, SUBMERGED
from systems.ai.navigation.survey import WALK
from systems.movement.records import Records

CORRIDOR = 1.5  # seconds worse than the best route, up to which other routes are still worked out
FAILED_MOVE_CHARGE = 1.0
STALL_CHARGE = 0.25
GROUND_LIKING = 2.0  # with no goal, climbing to firm ground is worth twice the time that it takes
SAME_SIDE = 0.4  # seconds nearer the goal, within which a node is not yet past an obstacle
TRIED_ALONG = np.arange(1, 7) / 6  # shares of an edge
CROSSING_CHARGE = 3.0  # for an edge that touches a box which it is to go round
SHUN_RADIUS = 5.0  # wide, since an edge is taken as a straight line
# Seconds, for stopping there.
TRAP_CHARGE = 5.0
HANGING_CHARGE = 20.0  # also on a pad or in a gate
DRIFTING_CHARGE = 3.0  # on a belt or afloat; twice that under the surface


def _field_to_firm_ground(graph: NavGraph, costs: NDArray[np.float32], scratch: NDArray[np.int32]) -> Records:
    """For a bot with no goal: it may stop anywhere, but would rather not hang, drift or be in a trap."""
    field = np.zeros(len(graph.nodes), FIELD)
    footing = graph.nodes["footing"]
    hanging = (graph.nodes["ledge"] == NOWHERE) | (footing >= PAD)
    drifting = (footing == DRIFTING) + 2 * (footing == SUBMERGED)
    field["cost"] = TRAP_CHARGE * graph.nodes["trap"] + HANGING_CHARGE * hanging + DRIFTING_CHARGE * drifting
    field["edge"] = NOWHERE
    field["next"] = NOWHERE
    field["move"] = WALK
    search_everywhere(graph.edge_table, costs * np.float32(GROUND_LIKING), field, scratch)
    return field


class CostField:
    def __init__(self, graph: NavGraph, moves: MovesSpec) -> None:
        self._graph = graph
        self._scales: NDArray[np.floating] | None = None
        self._tolls: NDArray[np.float32] | None = None  # by edge
        self._scratch = new_scratch(len(graph.nodes))
        self.take_up(moves)
        self.field = self._resting_field.copy()
        self._cost_to_go = self.field["cost"]

    def take_up(self, moves: MovesSpec) -> None:
        """Works out every edge's cost afresh. The field stays as it is until it is next pointed or rested."""
        self._forbidden = uses_mask(moves.forbid)
        self._usual_costs = self._graph.costs(moves)
        self._resting_field = _field_to_firm_ground(self._graph, self._usual_costs, self._scratch)
        if self._scales is not None:
            self._usual_costs *= self._scales
        if self._tolls is not None:
            self._usual_costs += self._tolls
        self._costs = self._usual_costs.copy()  # by edge, with the charges for what has failed
        self._stall_charges: dict[int, float] = {}  # by node

    def rest(self) -> None:
        """Any firm ground will do."""
        self.field.view(np.int32)[:] = self._resting_field.view(np.int32)  # far quicker than field by field

    def point_to(self, goal: Point, origin: int) -> bool:
        """Returns whether there is a route from the origin."""
        if origin == NOWHERE:
            return False
        x, y = goal
        seed_goal(self._graph.edge_table, self.field, x, y, self._forbidden)
        for node, charge in self._stall_charges.items():
            self._cost_to_go[node] += charge
        search(self._graph.edge_table, self._costs, self.field, origin, CORRIDOR, self._scratch)
        return self._cost_to_go.item(origin) < math.inf

    def distrust(self, node: int) -> None:
        """Charges for the move that the route takes from a node, and a little for every other way out of it."""
        while self.field["move"][node] == WALK and self.field["next"][node] != NOWHERE:
            node = int(self.field["next"][node])
        edge = self.field["edge"][node]
        if edge != NOWHERE:
            self._costs[edge] += FAILED_MOVE_CHARGE
        self._costs[self._graph.edge_table.sources == node] += STALL_CHARGE
        self._stall_charges[node] = self._stall_charges.get(node, 0.0) + FAILED_MOVE_CHARGE

    def shun(self, spot: Point, node: int, charge: float) -> None:
        """Charges for every edge that passes near a spot on its way from the side of `node` to that of the goal."""
        sources = self._graph.edges["source"]
        targets = self._graph.edges["target"]
        nodes = self._graph.nodes
        places = nodes["x"] + 1j * nodes["y"]
        starts = places[sources] - complex(*spot)
        spans = places[targets] - places[sources]
        nearest_share = np.clip(-(starts * spans.conj()).real / np.maximum(abs(spans) ** 2, 1e-6), 0, 1)
        passes_near = abs(starts + nearest_share * spans) < SHUN_RADIUS
        level = self._cost_to_go[node] - SAME_SIDE
        crosses = (self._cost_to_go[sources] >= level) & (self._cost_to_go[targets] < level)
        self._costs[passes_near & crosses] += charge

    def forgive(self) -> None:
        if self._stall_charges:
            self._stall_charges.clear()
            self._costs[:] = self._usual_costs

    def prefer(self, scales: NDArray[np.floating]) -> None:
        """Scales the cost of each of the graph's edges for good, such as to favour the routes that a person took."""
        self._scales = scales
        self._usual_costs *= scales
        self._costs *= scales

    def charge_for_crossing(self, boxes: Sequence[Area]) -> None:
        """In place of any given before. An edge is taken as a straight line, tried at even steps up to its end."""
        nodes = self._graph.nodes
        sources = self._graph.edges["source"]
        targets = self._graph.edges["target"]
        crosses = np.zeros(len(targets), np.bool_)
        for share in TRIED_ALONG if boxes else ():
            x = nodes["x"][sources] * (1 - share) + nodes["x"][targets] * share
            y = nodes["y"][sources] * (1 - share) + nodes["y"][targets] * share
            for box in boxes:
                crosses |= (abs(x - box.x) <= box.half_width) & (abs(y - box.y) <= box.half_height)
        tolls = crosses * np.float32(CROSSING_CHARGE)
        change = tolls if self._tolls is None else tolls - self._tolls
        self._usual_costs += change
        self._costs += change
        self._tolls = tolls

    def route(self, node: int) -> list[Point]:
        places = []
        while node != NOWHERE:
            places.append(self._graph.place(node))
            node = self.field["next"].item(node)
        return places
