"""Spawns among kinds of tile that the game does not ship."""

import pytest

from components.specs.movement import TuningSpec
from systems.spawn_points.flaws import find_flaws
from tests.rigs.made_up_tiles import layout_for


def flaws(picture):
    return list(find_flaws(layout_for(picture), TuningSpec()).values())


@pytest.mark.parametrize(
    ("beneath", "expected"), [("!", ["over_deadly"]), ("W", ["over_nothing"]), ("A", []), ("I", [])]
)
def test_a_spawn_is_judged_by_what_is_beneath_it(beneath, expected):
    assert flaws(f"S\n.\n{beneath}") == expected


@pytest.mark.parametrize(("beside", "expected"), [(".", ["trapped"]), ("A", [])], ids=["bare", "with a pad"])
def test_a_deep_pit_is_a_trap_unless_a_pad_may_lead_out(beside, expected):
    shaft = "X..XXXXXXXXXXXXXXXXX\n" * 40
    assert flaws(f".........S..........\n{shaft}XS{beside}XXXXXXXXXXXXXXXXX\nXXXXXXXXXXXXXXXXXXXX") == expected
