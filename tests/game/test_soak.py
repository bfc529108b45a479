import pytest

from components.tiles import code_of
from components.world.thing import Thing
from game.content import load_content
from systems.world import query
from tests.rigs.arena import DrawnMatch
from tests.rigs.auditor import Auditor, BrokenRuleError
from tests.rigs.census import LOOKS_EVERY, Census
from tests.rigs.soak import soak_match


@pytest.mark.parametrize("seed", range(6))
def test_bots_and_people_under_odd_rules_break_none_of_them(seed):
    content = load_content()
    assert soak_match(content, seed, 10, Census(content)).phase == "over"


def test_the_census_counts_what_is_met_and_names_what_is_not():
    scene = DrawnMatch(".S.\nIII", legend={"I": "ice"})
    census = Census(load_content())
    scene.fighter.hold(fire=True)
    for _ in range(LOOKS_EVERY):
        scene.wait()
        census.take(scene.match)
    assert census.met["tiles"] == {"air": 1, "ice": 1}
    assert "behaviours/bullet" not in census.never_met()
    assert "tiles/water" in census.never_met()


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
