import itertools
import math

import pytest

from game.common import graphs, survey_notes
from game.common.graphs import graph_for, graph_for_draft
from systems.ai.navigation.frontier import Frontier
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
    build = graphs.learn

    def counted_build(*arguments):
        made.append(build(*arguments))
        return made[-1]

    monkeypatch.setattr(graphs, "IN_MEMORY", 0)
    monkeypatch.setattr(graphs, "learn", counted_build)
    monkeypatch.setattr(survey_notes, "_of_draft", {})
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


def hall(spike=0):
    """Long enough for most of it to be far from its spike, which is so many tiles up."""
    rows = ["." * 300] * 8 + [".S" + "." * 296 + "+.", "X" * 300]
    rows[7 - spike] = "." * 290 + "^" + "." * 9
    return "\n".join(rows)


def share_played(learned):
    return learned.played / len(learned.notes.edges)


@pytest.mark.parametrize("first", [graph_for, graph_for_draft])
@pytest.mark.parametrize("second", [graph_for, graph_for_draft])
def test_an_edit_is_learned_from_the_notes_of_the_version_before(builds, first, second):
    first(rules_for(hall()))
    edited = second(rules_for(hall(spike=2)))
    assert share_played(builds[0]) == 1
    assert 0 < share_played(builds[1]) < 0.2
    assert edited.edges.tobytes() == graph_for(rules_for(hall(spike=2)), cache=False).edges.tobytes()


def test_each_map_keeps_one_file_of_notes(builds, home):
    graph_for(rules_for(hall()))
    graph_for(rules_for(ROOMS))
    graph_for(rules_for(hall(spike=2)))
    assert share_played(builds[-1]) < 0.2
    assert len(list(home.rglob("*.notes"))) == 2


def test_a_draft_leaves_nothing_on_disk(builds, home):
    graph_for_draft(rules_for(hall()))
    assert not list(home.rglob("navigation/*"))


@pytest.mark.parametrize("find", [graph_for, graph_for_draft])
def test_notes_do_not_hold_under_another_tuning(builds, find):
    find(rules_for(hall()))
    find(rules_for(hall(), tuning={"gravity": 38}))
    assert share_played(builds[1]) == 1


def test_damaged_notes_are_not_used(builds, home):
    graph_for(rules_for(hall()))
    (file,) = home.rglob("*.notes")
    file.write_bytes(file.read_bytes()[:-1] + b"?")
    graph_for(rules_for(hall(spike=2)))
    assert share_played(builds[1]) == 1


@pytest.mark.parametrize("picture", ["S", "S\n^", "#S#", "###\n#S#\n###"])
def test_a_map_with_next_to_no_ground_still_has_a_graph(picture):
    graph = graph_for(rules_for(picture))
    assert graph.seconds_between(graph.layout.spawns[0], (50, 50)) == math.inf
    assert len(graph.spots) <= 1


def test_a_map_of_many_sealed_rooms_is_not_searched_once_for_each(monkeypatch):
    searches = []
    closure = Frontier._closure

    def counted_closure(*arguments):
        searches.append(arguments)
        return closure(*arguments)

    monkeypatch.setattr(Frontier, "_closure", counted_closure)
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
