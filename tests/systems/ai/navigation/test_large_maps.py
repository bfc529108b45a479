"""On a very large map each node tries only some moves. These maps are small, and are learned as if they were not."""

import pytest

from components.specs.movement import TuningSpec
from systems.ai.navigation import sampling
from systems.ai.navigation.builder import build_findings, learn
from systems.ai.navigation.graph import NavGraph
from systems.layout import read_layout
from tests.rigs.generated_maps import generated_map
from tests.rigs.generated_tile_maps import TILE_MAPS, generated_tile_map
from tests.rigs.made_up_tiles import layout_for

MAPS = [generated_map(kind, 3) for kind in ("caves", "islands", "hook_only", "dash_only")]
MAPS += [generated_tile_map(kind, 3) for kind in TILE_MAPS]


def items_reached(layout):
    graph = NavGraph(layout, TuningSpec(), build_findings(layout, TuningSpec()))
    return {(x, y) for x, y in layout.item_positions if graph.reachable[int(y), int(x)]}


@pytest.mark.parametrize("spec", MAPS, ids=lambda spec: spec.name)
def test_the_least_thorough_survey_still_reaches_every_item(spec, monkeypatch):
    layout = read_layout(spec)
    thoroughly = items_reached(layout)
    monkeypatch.setattr(sampling, "SMALL_MAP", 0)
    monkeypatch.setattr(sampling, "THOROUGH_UP_TO", 0)
    monkeypatch.setattr(sampling, "CROWD", 0)
    assert thoroughly
    assert items_reached(layout) >= thoroughly


def test_nothing_is_tried_harder_for_a_room_that_is_sealed():
    notes = learn(layout_for("......X...\n.S..+.X.+.\nXXXXXXXXXX"), TuningSpec()).notes
    assert len(notes.edges) == len(notes.nodes) * (100 + sampling.IMPROVISED_PER_NODE)
