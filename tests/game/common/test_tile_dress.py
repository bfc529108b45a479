import pytest

from components.specs.map import MapSpec
from components.specs.tile import TileSpec
from components.tiles import TILE_KINDS, TileKind
from game.common.tile_dress import dress_of, dressed_kinds, gate_marks
from systems.layout import read_layout


@pytest.mark.parametrize(
    ("keys", "dress"),
    [
        ({}, "plain"),
        ({"blocks": True}, "plain"),
        ({"blocks": True, "colour": "#ff0000"}, "slab"),
        ({"blocks": True, "kills": True, "carry": 3}, "plain"),
        ({"blocks": True, "tuning": {"ground_friction": 0.05}}, "ice"),
        ({"blocks": True, "tuning": {"run_speed": 4}}, "mud"),
        ({"blocks": True, "push_x": -100}, "belt"),
        ({"floor": True, "carry": 3}, "belt"),
        ({"launch_x": 30}, "pad"),
        ({"blocks": True, "launch_y": 30}, "pad"),
        ({"teleports": True}, "gate"),
        ({"buoyancy": 1, "kills": True}, "liquid"),
        ({"push_y": 50}, "wind"),
        ({"drag": 0.1, "look": "liquid"}, "liquid"),
        ({"launch_y": 30, "look": "plain"}, "plain"),
    ],
)
def test_a_tile_is_dressed_by_what_it_does_whatever_its_name(keys, dress):
    assert dress_of(TileKind.of("water", TileSpec(**keys))) == dress


def test_plain_ground_has_no_dress():
    assert {dress_of(kind) for kind in TILE_KINDS} == {"plain"}


def marks_on(tiles):
    legend = {"1": "door", "2": "door"}
    terrain = read_layout(MapSpec(tiles=tiles, legend=legend, tile_kinds={"door": TileSpec(teleports=True)})).terrain
    (doors,) = dressed_kinds(terrain)
    return sorted(gate_marks(terrain, doors), key=lambda mark: mark.area.x)


def test_the_ends_of_a_teleporter_match_each_other_and_no_other():
    one, two, far_two, far_one = marks_on("1.2.2.1")
    assert (one.colour, one.number) == (far_one.colour, far_one.number)
    assert (two.colour, two.number) == (far_two.colour, far_two.number)
    assert one.colour != two.colour
    assert one.number != two.number
    assert one.leads_to == (6.5, 0.5)


def test_an_end_with_no_partner_is_marked_as_leading_nowhere():
    assert [mark.number for mark in marks_on("..1..")] == [0]
