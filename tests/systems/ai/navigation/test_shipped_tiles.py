"""Navigation among pads, teleporters, ice, water and conveyors."""

import math

import pytest

from game.common.graphs import graph_for
from game.headless.trips import Traveller, draw_trips
from systems.movement import records
from tests.rigs.arena import TILE_LEGEND, field, rules_for
from tests.rigs.generated_tile_maps import TILE_MAPS, generated_tile_map
from tests.rigs.navigated_body import NavigatedBody


def graph_of(picture, legend=None, **settings):
    return graph_for(rules_for(picture, legend=TILE_LEGEND | (legend or {}), **settings), cache=False)


def idle(bot, seconds):
    for _ in range(seconds * 50):
        bot.tick()


@pytest.mark.parametrize("kind", TILE_MAPS)
@pytest.mark.parametrize("bot", ["regular", "classic"])
def test_trips_arrive_on_a_generated_map(content, kind, bot):
    rules = content.rules(generated_tile_map(kind, seed=1))
    graph = graph_for(rules, cache=False)
    with Traveller(rules, graph, content.bot(bot)) as traveller:
        trips = [traveller.travel(start, goal, seed=0) for start, goal in draw_trips(graph.layout, 3, seed=0)]
    assert [trip.arrived for trip in trips] == [True] * 3


def test_a_teleporter_is_taken_when_it_is_the_quicker_way():
    bot = NavigatedBody(graph_of(field(".1....S" + "." * 100 + "+..1.", floor="X" * 112)))
    assert bot.travel(seconds=2)
    assert bot.count(records.TELEPORTED) == 1


def test_a_teleporter_in_the_way_is_jumped():
    sky = ["." * 20 + "X"] * 8
    bot = NavigatedBody(graph_of(field(*sky, ".S......1.......+...X...1...", floor="X" * 28, sky=0)))
    assert bot.travel(seconds=2)
    assert bot.count(records.TELEPORTED) == 0


def test_a_gate_that_leads_only_to_death_is_no_way_there():
    graph = graph_of("XXXXXXXXXXXXXX\n.S..1.X1^^^.+.\nXXXXXXX^XXXXXX")
    assert graph.seconds_between((1.5, 1.5), (12.5, 1.5)) == math.inf


def test_a_modders_cannon_takes_a_bot_over_a_chasm():
    picture = field(".S...o" + "." * 80 + "....+.....", floor="X" * 7 + "." * 75 + "X" * 14, sky=25)
    cannon = {"launch_x": 50, "launch_y": 35}
    assert NavigatedBody(graph_of(picture, {"o": "cannon"}, tiles={"cannon": cannon})).travel(seconds=6)


def test_a_bot_swims_up_through_a_liquid_in_which_it_sinks():
    picture = field("....+.", *["X~~~XX"] * 30, "X~S~XX", floor="X" * 6, sky=3)
    assert NavigatedBody(graph_of(picture, tiles={"water": {"drag": 0.2, "swim_speed": 6}})).travel(seconds=12)


def test_a_bot_with_no_goal_steps_off_a_belt_that_would_drop_it():
    bot = NavigatedBody(graph_of(field("." * 14 + "S", floor="XXXX" + ">" * 16 + "." * 10)))
    idle(bot, seconds=6)
    assert bot.motion.x < 4.5
    assert bot.motion.on_ground


def test_a_bot_with_no_goal_swims_ashore():
    bot = NavigatedBody(graph_of(field("." * 9 + "S", *["XXXX" + "~" * 12] * 5, floor="X" * 16)))
    idle(bot, seconds=5)
    assert bot.motion.on_ground


def test_a_bot_with_no_goal_does_not_bounce_for_ever():
    bot = NavigatedBody(graph_of(field(".....S", ".", ".....J", floor="X" * 12, sky=30)))
    idle(bot, seconds=6)
    assert bot.motion.on_ground


def test_no_move_is_thought_to_end_behind_a_thin_wall(content):
    spec = generated_tile_map("sealed_rooms", seed=508)
    gateless = spec.model_copy(update={"legend": spec.legend | dict.fromkeys("12", "air")})
    graph = graph_for(content.rules(gateless), cache=False)
    assert graph.seconds_between(graph.layout.spawns[0].position, graph.layout.things[0].position) == math.inf


@pytest.mark.parametrize("seed", [625, 631])
def test_the_network_leaves_a_flight_from_pad_to_pad_to_the_planner(content, seed):
    rules = content.rules(generated_tile_map("pad_chasms", seed))
    graph = graph_for(rules, cache=False)
    with Traveller(rules, graph, content.bot("regular")) as traveller:
        trips = [traveller.travel(*ends, number) for number, ends in enumerate(draw_trips(graph.layout, 6, seed))]
    assert [trip.arrived for trip in trips] == [True] * 6
