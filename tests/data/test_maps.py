"""The maps that come with the game."""

import math

import pytest

from game.common import paths
from game.common.graphs import graph_for
from game.content import load_content
from game.content.map_advice import advice
from game.editor.draft import Draft

MAPS = sorted(file.stem for file in (paths.DATA / "maps").glob("*.yaml"))


@pytest.mark.parametrize("name", ["ramparts", "divide", "foundry"])
def test_a_flag_map_is_its_own_mirror_image_with_the_colours_swapped(name):
    draft = Draft.of(load_content().rules(name, "ctf").map)
    assert draft.symmetrical() == draft


@pytest.mark.parametrize("name", MAPS)
def test_a_map_draws_no_warning_and_all_its_items_can_be_had_without_hook_or_dash(name):
    rules = load_content().rules(name)
    graph = graph_for(rules)
    layout = graph.layout
    assert not list(advice(graph, rules))
    for item in (*layout.things, *layout.flags):
        slowest = max(graph.seconds_between(spawn.position, item.position, ("hook", "dash")) for spawn in layout.spawns)
        assert math.isfinite(slowest), item
