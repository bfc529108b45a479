import pytest

from components.specs.map import MapSpec
from components.tiles import Terrain, TileKind
from game.content import load_content
from game.editor.reach import hook_holds, outlines
from systems.layout import read_layout


@pytest.fixture
def tuning():
    return load_content().get("tuning", "default")


def height(outline):
    return max(y for _, y in outline)


def length(outline):
    return max(x for x, _ in outline)


def test_each_move_reaches_beyond_the_one_before(tuning):
    jump, air_jump, dash = outlines(tuning).values()
    assert height(jump) == pytest.approx(5.7, abs=0.4)
    assert height(air_jump) == pytest.approx(10.6, abs=0.4)
    assert height(dash) > height(air_jump) + 3
    assert length(air_jump) > length(jump) + 10
    assert length(dash) > length(air_jump) + 4


def test_the_outlines_follow_the_maps_tuning(tuning):
    light = outlines(tuning.model_copy(update={"gravity": tuning.gravity / 2, "air_jumps": 0, "dashes": 0}))
    assert list(light) == ["Jump"]
    assert height(light["Jump"]) == pytest.approx(2 * height(outlines(tuning)["Jump"]), rel=0.05)


def test_the_hook_is_shown_to_hold_on_solid_ground_alone(tuning):
    tiles = read_layout(MapSpec(tiles="#####\n.....\n.....\n.....\nXXXXX")).tiles
    holds = hook_holds(Terrain(tiles), tuning, 2.5, 2.5)
    assert {round(y, 3) for (_, y), held in holds if held} == {4}
    assert any(round(y, 3) == 1 for (_, y), held in holds if not held)
    assert not hook_holds(Terrain(tiles), tuning, 2.5, 0.5)


def test_the_outline_from_a_pad_is_that_of_its_throw(tuning):
    pad = TileKind("pad", launch_x=20, launch_y=39)
    jump = outlines(tuning, pad)["Jump"]
    assert height(jump) == pytest.approx(20, abs=1.5)
    assert length(jump) > -min(x for x, _ in jump)
