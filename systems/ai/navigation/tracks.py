"""The way through the air that each edge of a graph takes, for drawing."""

from collections.abc import Iterator

from components.units import Point
from systems.ai.navigation.builder import new_workbench
from systems.ai.navigation.graph import NavGraph
from systems.ai.navigation.survey import WALK, survey


def tracks(graph: NavGraph) -> Iterator[tuple[int, list[Point]]]:
    """Each edge's kinds of move, as the bits in plans.py, and its path."""
    stage, notebook = new_workbench(graph.layout, graph.tuning, graph.sites._replace(nodes=graph.nodes.copy()))
    edges = graph.findings.edges.copy()
    places = graph.nodes[["x", "y"]].tolist()
    path = stage.bodies[["x", "y"]]
    for index, (source, target, move, uses) in enumerate(edges[["source", "target", "move", "uses"]].tolist()):
        if move == WALK:
            yield uses, [places[source], places[target]]
        else:
            survey(stage, notebook, edges[index : index + 1], True, False)
            yield uses, path[2 : stage.cursors["tick"][0] + 2].tolist()
