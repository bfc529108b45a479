import pytest

from components.tiles import code_of
from components.world.thing import Thing
from game.content import load_content
from systems.world import query
from tests.rigs.arena import DrawnMatch
from tests.rigs.auditor import Auditor, BrokenRuleError
from tests.rigs.soak import soak_match


@pytest.mark.parametrize("seed", range(6))
def test_mixed_bots_under_odd_rules_break_none_of_them(seed):
    assert soak_match(load_content(), seed, seconds=10).phase == "over"


def test_the_auditor_notices_a_fighter_in_a_wall():
    scene = DrawnMatch(".S.\n###")
    scene.match.arena.physics.terrain.tiles[1, 1] = code_of("solid")
    with pytest.raises(BrokenRuleError, match="in a wall"):
        Auditor(scene.match).check(scene.match.snapshot)


def test_the_auditor_notices_a_thing_that_has_left_the_map():
    scene = DrawnMatch(".S.+\n####")
    scene.match.select()
    for _, thing in query(Thing):
        thing.y = 500.0
    with pytest.raises(BrokenRuleError, match="above or below"):
        Auditor(scene.match).check(scene.match.step())


def test_the_auditor_notices_what_a_client_would_refuse():
    scene = DrawnMatch(".S.\n###")
    with pytest.raises(BrokenRuleError, match="would refuse"):
        Auditor(scene.match).check(scene.snapshot._replace(winners=(9,)))
