"""The way through the air that each edge of a graph takes, for drawing."""

from collections.abc import Iterator

from components.units import Point
from systems.ai.navigation.cover import NO_TRACES
from systems.ai.navigation.graph import NavGraph
from systems.ai.navigation.survey import WALK, Surveyor


def tracks(graph: NavGraph) -> Iterator[tuple[int, list[Point]]]:
    """Each edge's kinds of move, as the bits in plans.py, and its path."""
    surveyor = Surveyor(graph.layout.terrain, graph.tuning, graph.sites, NO_TRACES)
    for source, target, move, uses in graph.findings.edges[["source", "target", "move", "uses"]].tolist():
        if move == WALK:
            yield uses, [graph.place(source), graph.place(target)]
        else:
            yield uses, surveyor.path(source, move)
