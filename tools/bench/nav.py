"""Learning a map, and finding the way across it."""

import random
import time

import numpy as np

from components.specs.moves import MovesSpec
from game.common.graphs import graph_for
from systems.ai.navigation.cost_field import CostField
from systems.ai.navigation.graph import NavGraph
from tools.bench.figures import Figure, Findings
from tools.bench.maps import BenchMap, largest
from tools.bench.run import BenchRun
from tools.bench.timed_commands import time_godash


def _route_milliseconds(graph: NavGraph, routes: int) -> float:
    """The 99th percentile, between places drawn at random."""
    costs = CostField(graph, MovesSpec())
    chance = random.Random(0)
    times = []
    for _ in range(routes):
        start = chance.choice(graph.spots)
        goal = chance.choice(graph.spots)
        began = time.thread_time()
        costs.point_to(goal, graph.node_near(*start))
        times.append(time.thread_time() - began)
    return 1000 * float(np.percentile(times, 99))


def _learning(label: str, map: BenchMap) -> list[Figure]:
    """As for a match: with what is in the cache, and saving to it."""
    rules = map.rules()
    began = time.perf_counter()
    cpu_began = time.process_time()
    graph_for(rules)
    seconds = time.perf_counter() - began
    cpu_seconds = time.process_time() - cpu_began
    return [Figure(label, seconds, "s"), Figure(f"{label}, CPU", cpu_seconds, "s")]


def figures(run: BenchRun) -> Findings:
    for map in run.maps:
        build_seconds = time_godash("nav", map.source, "--trips", 0).result["build_seconds"]
        yield Figure(f"{map}: build", build_seconds, "s")
        graph = graph_for(map.rules())
        if graph.spots:
            slow = _route_milliseconds(graph, run.count(1000))
            yield Figure(f"{map}: a route, 99th percentile", slow, "ms")
    trips = run.count(200)
    whole = time_godash("nav", run.shipped.source, "--trips", trips)
    yield Figure(f"The whole command, {trips} trips", whole.seconds, "s")
    whole_map = largest(run.folder, run.seed)
    yield from _learning(f"{whole_map}: learning", whole_map)
    yield from _learning(f"{whole_map}: learning an edit", largest(run.folder, run.seed, edited=True))
