import pytest

from components.tiles import code_of
from game.content import load_content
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
