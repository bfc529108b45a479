"""Words that read or change things, sides and the clock mean on an imagined board what they do in a match."""

import pytest

from systems.prospects.appraiser import Appraiser
from systems.prospects.knowledge import knowledge_of
from systems.prospects.outlook import Lookout
from tests.rigs.arena import field
from tests.rigs.modes import RuledMatch

SIDES = field(".r...r......b...b.......................", sky=8)
PAD = {"pad": {"width": 4, "height": 4}}
RED = 0
BLUE = 2


def match(rules, **settings):
    scene = RuledMatch(rules, SIDES, zones=PAD, teams=True, **settings)
    scene.wait(0.1)
    return scene


def aims(scene, player, name):
    """For a zone or a kind of thing."""
    prospects = Lookout(Appraiser(scene.match.arena.rules)).look(knowledge_of(scene.snapshot, player))
    return {each.aim: each.worth for each in prospects if name == (each.deed.name or each.deed.zone)}


def stand_near(scene, player, kind, tiles):
    [thing] = scene.things(kind).values()
    scene.fighters[player].stand(thing.x - tiles, thing.y)
    scene.wait(0.1)


@pytest.mark.parametrize(("action", "aim"), [("score", "stay"), ("hurt(20)", "avoid")])
def test_beside(action, aim):
    near = {"each": "second", "for": "beside(core, 3)", "do": action}
    scene = match({"build": ("round_start", "make(core, at=pad)"), "near": near})
    stand_near(scene, RED, "core", tiles=6)
    assert aims(scene, RED, "core").keys() == {aim}


def test_things_inside_a_zone_send_a_carrier_there():
    goal = {"when": "things(ball, inside=pad) > 0", "do": ["score_for(red)", "everyone.send_home"]}
    scene = match({"serve": ("round_start", "someone(number == 1).leave(ball, 0)"), "goal": goal})
    assert aims(scene, RED, "pad") == {"enter": pytest.approx(1, abs=0.4)}


def test_things_inside_a_zone_make_a_load_worth_fetching():
    goal = {"when": "things(ball, inside=pad) > 0", "do": ["score_for(red)", "everyone.send_home"]}
    scene = match({"serve": ("round_start", "someone(number == 4).leave(ball, 0)"), "goal": goal})
    scene.fighters[3].fall_out()
    scene.wait(0.5)
    assert aims(scene, RED, "ball").keys() == {"touch"}


def test_score_for_pays_the_side_that_it_names():
    scene = match({"hold": {"each": "second", "for": "inside(pad)", "do": "score_for(red)"}})
    assert aims(scene, RED, "pad") == {"stay": pytest.approx(1)}
    assert aims(scene, BLUE, "pad") == {"avoid": pytest.approx(1)}


def test_set_clock_is_worth_having_to_those_whom_time_serves():
    rules = {"hurry": ("entry(pad)", "set_clock(10)"), "siege_holds": ("time_up", "end_round(red)")}
    scene = match(rules, round_time=200)
    assert aims(scene, RED, "pad").keys() == {"enter"}
    assert aims(scene, BLUE, "pad").keys() == {"avoid"}


def test_what_pays_changes_with_the_colours_at_half_time():
    rules = {"hold": {"each": "second", "for": "red and inside(pad)", "do": "score"}}
    scene = match(rules, round_time=0.5, round_break=0.1, swap_sides_every=1)
    assert aims(scene, RED, "pad").keys() == {"stay"}
    scene.until(lambda: scene.round.number == 2)
    assert aims(scene, RED, "pad").keys() == {"guard"}
