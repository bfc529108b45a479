import numpy as np
import pytest
from pydantic import ValidationError

from components.specs.trails import TrailSpec
from game.common.graphs import graph_for
from systems.ai.trails import add_path, as_trail, edge_scales
from tests.rigs.arena import rules_for
from tests.rigs.bots import BotMatch, bot_spec

BRIDGE = "\n".join(
    [
        *["." * 80] * 4,
        "....." + "X" * 70 + ".....",
        *["." * 9 + "X" * 62 + "." * 9] * 3,
        "XXX" + "." * 74 + "XXX",
        *["." * 80] * 2,
        ".S" + "." * 76 + "+.",
        "X" * 80,
    ]
)
OVER_THE_TOP = np.array([(1.5, 1.5), (4, 5), (2, 9), (7, 9.5), (76, 9.5), (76, 1.5), (78.5, 1.5)])


def trail_along(corners, picture=BRIDGE):
    steps = np.linspace(0, len(corners) - 1, 2000)
    traffic = {}
    path = np.stack([np.interp(steps, range(len(corners)), axis) for axis in corners.T], axis=1)
    add_path(traffic, graph_for(rules_for(picture)).layout, path)
    return as_trail("", traffic)


def goes_over_the_top(trails, seed):
    scene = BotMatch(BRIDGE, {0: bot_spec("regular", ["fetch_health"], trails=trails)}, seed=seed)
    scene.hurt(0, 50)
    scene.until(lambda: scene.fighter.x > 40, 20)
    return scene.fighter.y > 8


def share_over_the_top(*trails):
    return np.mean([goes_over_the_top(trails, seed) for seed in range(12)])


def test_a_bot_takes_the_longer_way_that_its_player_took():
    assert share_over_the_top() + 0.35 < share_over_the_top(trail_along(OVER_THE_TOP))


def test_a_trail_is_for_one_map_and_one_direction():
    assert share_over_the_top(trail_along(OVER_THE_TOP).model_copy(update={"map": "Another"})) == share_over_the_top()
    assert share_over_the_top(trail_along(OVER_THE_TOP[::-1])) < 0.4


def test_the_part_of_a_trail_on_changed_ground_is_dropped():
    graph = graph_for(rules_for(BRIDGE.replace("X" * 70 + ".....", "X" * 45 + "#" * 25 + ".....", 1)))
    scales = edge_scales([trail_along(OVER_THE_TOP)], "", graph)
    edges = graph.edges
    start = graph.nodes[edges["source"]]
    end = graph.nodes[edges["target"]]
    along = (start["y"] > 9) & (end["y"] == start["y"]) & (end["x"] > start["x"])
    assert scales[along & (start["x"] > 12) & (end["x"] < 40)].max() < 1.1
    assert scales[along & (start["x"] > 52) & (end["x"] < 72)].min() == 3


@pytest.mark.parametrize("squares", ["1 2 abcd 1 2 3", "-1 2 abcd 1 2 3 4", "1 2 abcd 1 2 3 4 1 2 abcd 1 2 3 4"])
def test_a_garbled_trail_is_refused(squares):
    with pytest.raises(ValidationError):
        TrailSpec(squares=squares)


def test_a_trail_outside_the_map_changes_nothing():
    trail = TrailSpec(squares="999 999 abcd 1 2 3 4 \r\n\n")
    assert (edge_scales([trail], "", graph_for(rules_for(BRIDGE))) == 1).all()
