"""Navigation among kinds of tile that the game does not ship."""

import math

import pytest

from components.specs.movement import TuningSpec
from systems.ai.navigation.builder import build_findings
from systems.ai.navigation.graph import NavGraph
from systems.movement import records
from tests.rigs.made_up_tiles import layout_for
from tests.rigs.navigated_body import NavigatedBody

SKY = ".\n" * 14


def graph_of(picture, **tuning):
    layout = layout_for(picture)
    spec = TuningSpec(**tuning)
    return NavGraph(layout, spec, build_findings(layout, spec))


def seconds_to_item(graph):
    (spawn,) = graph.layout.spawns
    (item,) = graph.layout.things
    return graph.seconds_between(spawn.position, item.position)


def cliff(at_its_foot):
    """Too high for jumps and a dash, and no hook holds on it."""
    return SKY * 2 + "..............+.\n" + "..........XXXXXX\n" * 22 + f".S.....{at_its_foot}..XXXXXX\n" + "X" * 16


def corridor(floor):
    """Too low to jump in."""
    return "X" * 30 + "\n.S" + "." * 26 + "+.\n" + "XXXXX" + floor * 20 + "XXXXX"


def test_a_cliff_with_no_pad_cannot_be_climbed():
    assert seconds_to_item(graph_of(cliff("."))) == math.inf


@pytest.mark.parametrize("seed", range(3))
def test_a_pad_takes_a_bot_up_a_cliff(seed):
    assert NavigatedBody(graph_of(cliff("A")), seed).travel(seconds=10)


@pytest.mark.parametrize("seed", range(3))
def test_a_bot_leaps_a_floor_that_kills(seed):
    bot = NavigatedBody(graph_of(SKY + ".S...............+.\nXXXXXXX!!!!!XXXXXXX"), seed)
    assert bot.travel(seconds=5)
    assert not bot.count(records.PERISHED)


def test_there_is_no_place_to_hang_from_a_wall_that_kills():
    assert graph_of("###\n" + SKY + ".S.\nXXX").sites.hangs > 0
    assert graph_of("!!!\n" + SKY + ".S.\nXXX").sites.hangs == 0


def test_a_bot_swings_over_a_chasm_from_tiles_that_do_not_block():
    picture = "%" * 70 + "\n" + ".\n" * 7 + ".S" + "." * 66 + "+.\n" + "XXXXX" + "." * 60 + "XXXXX\n" + SKY
    assert NavigatedBody(graph_of(picture)).travel()


def test_a_walk_through_mud_is_known_to_be_slow():
    assert seconds_to_item(graph_of(corridor("X"), dashes=0, jump_speed=0, air_jumps=0)) == pytest.approx(1.7, abs=0.2)
    assert seconds_to_item(graph_of(corridor("M"), dashes=0, jump_speed=0, air_jumps=0)) == pytest.approx(5.3, abs=0.6)


def test_a_bot_walks_against_a_slow_belt():
    assert NavigatedBody(graph_of(corridor("<"), dashes=0, jump_speed=0, air_jumps=0)).travel(seconds=5)


def test_a_belt_that_is_too_strong_is_known_to_bar_the_way():
    assert seconds_to_item(graph_of(corridor("«"), dashes=0, jump_speed=0, air_jumps=0)) == math.inf


@pytest.mark.parametrize("seed", range(3))
def test_a_bot_stops_on_ice_without_sliding_off_its_end(seed):
    bot = NavigatedBody(graph_of(SKY + ".S.................+....................\n" + "I" * 22), seed)
    assert bot.travel(seconds=5)
    for _ in range(150):
        bot.tick()
    assert min(motion.y for motion in bot.trail) > 1
    assert bot.motion.on_ground
