import itertools
import math

import pytest

from game.common import graphs
from game.common.graphs import graph_for
from systems.ai.navigation.builder import GraphBuilder
from tests.rigs.arena import rules_for

ROOMS = (
    """
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    ........................................X........X
    .S....................................+.X...a....X
    XXXXXXXXXXXXXXXXXXXX...XXXXXXXXXXXXXXXXXXXXXXXXXXX
"""
    + "XXXXXXXXXXXXXXXXXXXX...XXXXXXXXXXXXXXXXXXXXXXXXXXX\n" * 30
    + "X" * 50
)


@pytest.fixture
def builds(monkeypatch):
    """Every build from now on, with nothing remembered in memory."""
    made = []
    build = graphs.build_findings

    def counted_build(*arguments):
        made.append(arguments)
        return build(*arguments)

    monkeypatch.setattr(graphs, "IN_MEMORY", 0)
    monkeypatch.setattr(graphs, "build_findings", counted_build)
    graphs._recent.clear()
    return made


def test_the_graph_knows_what_is_sealed_off_and_what_has_no_way_out():
    graph = graph_for(rules_for(ROOMS))
    (spawn,) = graph.layout.spawns
    health, armour = graph.layout.things
    assert 1 < graph.seconds_between(spawn, health) < 4
    assert graph.seconds_between(spawn, armour) == math.inf
    assert graph.dead_ends
    assert all(20 < x < 23 and y < 2 for x, y in graph.dead_ends)
    assert graph.out_of_reach
    assert all(x > 40 for x, _ in graph.out_of_reach)


def test_a_graph_is_built_again_only_when_the_map_or_the_tuning_changes(builds):
    first = graph_for(rules_for(ROOMS))
    second = graph_for(rules_for(ROOMS, health=50))
    assert len(builds) == 1
    assert first.edges.tobytes() == second.edges.tobytes()
    graph_for(rules_for(ROOMS, tuning={"gravity": 20}))
    graph_for(rules_for(ROOMS.replace(".S..", ".S.#")))
    assert len(builds) == 3


def test_a_graph_is_built_again_when_the_movement_code_changes(builds, monkeypatch):
    graph_for(rules_for(ROOMS))
    monkeypatch.setattr(graphs, "source_key", lambda *_, **__: "changed")
    graph_for(rules_for(ROOMS))
    assert len(builds) == 2


@pytest.mark.parametrize(
    "damage", [lambda b: b"", lambda b: b[: len(b) // 2], lambda b: b[:900] + bytes([b[900] ^ 1]) + b[901:]]
)
def test_a_damaged_cache_is_rebuilt(builds, home, damage):
    first = graph_for(rules_for(ROOMS))
    (file,) = home.rglob("*.graph")
    file.write_bytes(damage(file.read_bytes()))
    assert graph_for(rules_for(ROOMS)).edges.tobytes() == first.edges.tobytes()
    graph_for(rules_for(ROOMS))
    assert len(builds) == 2


@pytest.mark.parametrize("picture", ["S", "S\n^", "#S#", "###\n#S#\n###"])
def test_a_map_with_next_to_no_ground_still_has_a_graph(picture):
    graph = graph_for(rules_for(picture))
    assert graph.seconds_between(graph.layout.spawns[0], (50, 50)) == math.inf
    assert len(graph.spots) <= 1


def test_a_map_of_many_sealed_rooms_is_not_searched_once_for_each(monkeypatch):
    searches = []
    closure = GraphBuilder._closure

    def counted_closure(*arguments):
        searches.append(arguments)
        return closure(*arguments)

    monkeypatch.setattr(GraphBuilder, "_closure", counted_closure)
    graph = graph_for(rules_for(".S.X" * 150 + "\n" + "X" * 600, {"hook_length": 0}), cache=False)
    assert len({x // 4 for x, _ in graph.spots}) == 150
    assert len(searches) < 150


def test_a_build_reports_a_share_that_rises_in_small_steps(builds, content):
    shares = [0]
    graph_for(content.rules("foundry"), progress=shares.append)
    steps = [later - earlier for earlier, later in itertools.pairwise(shares)]
    assert min(steps) >= 0
    assert max(steps) < 0.35
    assert 0.9 < shares[-1] <= 1
