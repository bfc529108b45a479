"""The maps that come with the game."""

import math

import pytest

from components.config import MatchConfig
from components.events import Did
from components.units import ticks
from game.common.graphs import graph_for
from game.content import load_content
from game.content.map_advice import advice
from game.editor.draft import Draft
from game.match import Match
from systems.layout import read_layout

MAPS = load_content().without_mods().arenas()


def meanings(draft):
    return [[draft.legend[symbol] for symbol in row] for row in draft.rows]


@pytest.mark.parametrize("name", ["ramparts", "divide", "foundry", "reef", "midtown"])
def test_a_flag_map_is_its_own_mirror_image_with_the_colours_swapped(name):
    draft = Draft.of(load_content().rules(name, "ctf").map)
    assert meanings(draft.symmetrical()) == meanings(draft)


def test_the_teleporters_of_a_flag_map_lead_each_side_the_same_way():
    layout = read_layout(load_content().map("midtown"))
    exits = layout.terrain.exits
    last = layout.width - 1
    assert exits
    assert {(last - x, y): (last - to_x, to_y) for (x, y), (to_x, to_y) in exits.items()} == exits


@pytest.mark.parametrize("name", MAPS)
def test_a_map_draws_no_warning_and_all_its_items_can_be_had_without_hook_or_dash(name):
    rules = load_content().rules(name)
    graph = graph_for(rules)
    layout = graph.layout
    assert not list(advice(graph, rules))
    for item in (*layout.things, *layout.flags):
        slowest = max(graph.seconds_between(spawn.position, item.position, ("hook", "dash")) for spawn in layout.spawns)
        assert math.isfinite(slowest), item


@pytest.mark.parametrize(
    ("name", "mode", "shortcuts"),
    [
        ("pinball", "dm", {"pad", "teleport"}),
        ("sanctum", "dm", {"pad", "teleport"}),
        ("reef", "ctf", {"pad"}),
        ("midtown", "ctf", {"pad", "teleport"}),
    ],
)
def test_bots_take_a_maps_pads_and_teleporters_in_a_match(name, mode, shortcuts):
    content = load_content()
    seats = (content.seat("regular"),) * 4
    untaken = set(shortcuts)
    with Match(MatchConfig(content.rules(name, mode).with_mode(score_limit=0), seats), seed=1) as match:
        for _ in range(ticks(100)):
            untaken -= {event.feat for event in match.step({}).events if isinstance(event, Did)}
            if not untaken:
                break
    assert not untaken
