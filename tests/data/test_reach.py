"""Bots can get about the maps that come with the game."""

import pytest

from game.common.graphs import graph_for
from game.content import load_content


@pytest.mark.parametrize("name", load_content().arenas())
def test_every_item_on_our_maps_can_be_reached_from_every_spawn(content, name):
    graph = graph_for(content.rules(name))
    for spawn in graph.layout.spawns:
        for item in graph.layout.item_positions:
            assert graph.seconds_between(spawn.position, item) < 30
