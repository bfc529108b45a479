"""How long it takes to get from one node of the graph to all the others, and back."""

import numpy as np
from numpy.typing import NDArray

from components.specs.moves import MovesSpec
from systems.ai.navigation.graph import Forbidden, NavGraph
from systems.ai.navigation.search import FIELD, EdgeTable, new_scratch, search_everywhere

Floats = NDArray[np.floating]

ON_FOOT: Forbidden = ("hook", "dash")


class TravelTimes:
    """In seconds, by node, and infinite where there is no way."""

    def __init__(self, graph: NavGraph, forbid: Forbidden = ()) -> None:
        table = graph.edge_table
        by_source = np.argsort(table.sources, kind="stable")
        # The search runs against the edges, so on the graph turned round it runs along them.
        self._turned = table._replace(
            into=np.searchsorted(table.sources[by_source], np.arange(len(graph.nodes) + 1)).astype(np.int32),
            sources=graph.edges["target"][by_source],
            moves=table.moves[by_source],
        )
        self._table = table
        self._costs = graph.costs(MovesSpec(forbid=forbid))
        self._turned_costs = self._costs[by_source]

    def out_from(self, node: int) -> Floats:
        return _search(self._turned, self._turned_costs, node)

    def back_to(self, node: int) -> Floats:
        return _search(self._table, self._costs, node)


def _search(table: EdgeTable, costs: NDArray[np.float32], node: int) -> Floats:
    field = np.zeros(len(table.nodes), FIELD)
    field["cost"] = np.inf
    field["cost"][node] = 0
    search_everywhere(table, costs, field, new_scratch(len(field)))
    return field["cost"].astype(np.float64)
